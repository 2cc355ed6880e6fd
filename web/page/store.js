// The app's one state. The screen, the address and the saved draft all follow it, and nothing else holds typed work.

import { OWN, USES, changed, fromLink, shown, withoutEmptied } from "./work.js";

/** Besides those in use, this many works are kept for Back and Forward. */
const MAX_WORKS = 40;
const MAX_UNDO = 50;
/** The characters that one tab's Undo may hold, so that the draft stays within what browsers store. */
const MAX_UNDO_SIZE = 450_000;

const OWN_FIGURE = { figure: OWN, _brought: "" };

/** @type {(one: Work, other: Work) => boolean} */
const isSame = (one, other) => Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);

/**
 * @param {Record<UseName, Work>} works
 * @param {string} language
 * @returns {State}
 */
export function newState(works, language) {
  const ids = { handout: "handout", solve: "solve", own: "own", assignment: "assignment" };
  const nothing = () => ({ handout: [], solve: [], own: [], assignment: [] });
  return { use: "handout", language, ids, works: { ...works }, past: nothing(), future: nothing() };
}

export class Store {
  /** @type {(isNewPlace: boolean) => void} Back returns from a new place. */
  onChange = () => {};
  /** Edits in a row that have the same name are undone as one. */
  run = "";
  /** @type {Set<UseName>} The tabs that the person has changed since they were saved. */
  edited = new Set();

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @type {(use: UseName) => Work} */
  stored = (use) => this.state.works[this.state.ids[use]];

  /** @type {(use?: UseName) => Work} */
  work = (use = this.state.use) => shown(this.stored(use), this.stored("own")._drawing);

  /** @type {(use?: UseName) => string} The puzzle file that a tab works with. */
  file = (use = this.state.use) => this.stored(use)._brought || withoutEmptied(this.stored("own").file, use === "solve" ? this.ownPuzzle() : {});

  /** @type {(use: UseName, changes: Work) => Work} */
  changed = (use, changes) => changed(this.stored(use), changes, this.stored("own")._drawing);

  /**
   * @param {UseName} use
   * @param {Work} changes
   * @param {string} [run] What is being typed into, if anything.
   */
  edit(use, changes, run = "") {
    if (run === "" || `${use} ${run}` !== this.run) this.keepForUndo(use, this.changed(use, changes));
    this.run = run && `${use} ${run}`;
    this.edited.add(use);
    this.restate(use, changes);
  }

  /**
   * Says the same as an older link did, in today's form. It is no edit.
   * @param {UseName} use
   * @param {Work} changes
   */
  restate(use, changes) {
    this.state.works[this.state.ids[use]] = this.changed(use, changes);
    this.onChange(false);
  }

  /** @returns {Work} What is entered under “Solve my puzzle” for the own figure, whichever figure is picked there. */
  ownPuzzle = () => shown({ ...this.stored("solve"), ...OWN_FIGURE }, this.stored("own")._drawing);

  /** @param {Work} changes They follow from a change to the own figure's file, and so are no edit of their own. */
  restateOwnPuzzle(changes) {
    const { figure, _brought } = this.stored("solve");
    this.state.works[this.state.ids.solve] = { ...this.changed("solve", { ...changes, ...OWN_FIGURE }), figure, _brought };
    this.edited.add("solve");
  }

  /**
   * Goes to a tab.
   * @param {UseName} use
   * @param {Work} [changes] They make a new work, so that Back finds the old one as it was.
   */
  open(use, changes) {
    this.visit(changes ? this.placeFor(use, this.changed(use, changes)) : { use, ids: this.state.ids }, true);
  }

  /**
   * Shows a link's work. Until that is edited, the next visit still starts from the person's own.
   * @param {UseName} use
   * @param {Work} work
   */
  followLink(use, work) {
    this.move(this.placeFor(use, fromLink(use, work, this.state.language, this.stored("own")._drawing)));
    this.onChange(false);
  }

  /** @type {(use: UseName, work: Work) => Place} */
  placeFor(use, work) {
    const id = `${use} ${Math.random()}`;
    this.state.works[id] = work;
    return { use, ids: { ...this.state.ids, [use]: id } };
  }

  /**
   * @param {Place} place
   * @param {boolean} [isNewPlace]
   */
  visit(place, isNewPlace = false) {
    for (const use of USES) if (place.ids[use] !== this.state.ids[use]) this.edited.add(use);
    this.move(place);
    this.onChange(isNewPlace);
  }

  /** @param {Place} place */
  move({ use, ids }) {
    const { works } = this.state;
    for (const each of USES) this.keepForUndo(each, works[ids[each]]);
    Object.assign(this.state, { use, ids });
    const idle = Object.keys(works).filter((id) => !Object.values(ids).includes(id));
    for (const id of idle.slice(0, -MAX_WORKS)) delete works[id];
    this.run = "";
  }

  /** @type {(place: Place | null) => boolean} */
  knows = (place) => Boolean(place?.ids) && Object.values(place?.ids ?? {}).every((id) => id in this.state.works);

  /** @param {string} language */
  speak(language) {
    this.state.language = language;
    this.onChange(false);
  }

  /** @type {(use: UseName) => Work} With its id, so that Undo puts it back in its own place and over no other. */
  marked = (use) => ({ ...this.stored(use), _id: this.state.ids[use] });

  /**
   * @param {UseName} use
   * @param {Work} next
   */
  keepForUndo(use, next) {
    if (isSame(this.stored(use), next)) return;
    const past = [...this.state.past[use], this.marked(use)].slice(-MAX_UNDO);
    while (past.length > 1 && JSON.stringify(past).length > MAX_UNDO_SIZE) past.shift();
    this.state.past[use] = past;
    this.state.future[use] = [];
  }

  /** @param {"past" | "future"} way Undo goes to the past, and Redo to the future. */
  travel(way) {
    const { use, ids } = this.state;
    const next = this.state[way][use].pop();
    if (!next) return;
    const { _id = ids[use], ...work } = next;
    this.state[way === "past" ? "future" : "past"][use].push(this.marked(use));
    this.state.works[_id] = work;
    this.state.ids = { ...ids, [use]: _id };
    this.run = "";
    this.edited.add(use);
    this.onChange(_id !== ids[use]);
  }
}
