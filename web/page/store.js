// The app's one state. The screen, the address and the saved draft all follow it, and nothing else holds typed work.

/** Besides those in use, this many works are kept for Back and Forward. */
const MAX_WORKS = 40;
const MAX_UNDO = 50;
/** The characters that one tab's Undo may hold, so that the draft stays within what browsers store. */
const MAX_UNDO_SIZE = 450_000;

/** @type {(one: Work, other: Work) => boolean} */
const isSame = (one, other) => Object.keys(one).every((key) => one[key] === other[key]);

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

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @type {(use?: UseName) => Work} */
  work = (use = this.state.use) => this.state.works[this.state.ids[use]];

  /**
   * @param {UseName} use
   * @param {Work} changes
   * @param {string} [run] What is being typed into, if anything.
   */
  edit(use, changes, run = "") {
    const changed = { ...this.work(use), ...changes };
    if (run === "" || `${use} ${run}` !== this.run) this.keepForUndo(use, changed);
    this.run = run && `${use} ${run}`;
    this.amend(use, changed);
  }

  /**
   * Makes a change that follows from the last one, and is undone with it.
   * @param {UseName} use
   * @param {Work} changes
   */
  amend(use, changes) {
    this.state.works[this.state.ids[use]] = { ...this.work(use), ...changes };
    this.onChange(false);
  }

  /**
   * Goes to a tab.
   * @param {UseName} use
   * @param {Partial<Record<UseName, Work>>} [changes] They make new works, so that Back finds the old ones as they were.
   * @param {boolean} [isNewPlace]
   */
  open(use, changes = {}, isNewPlace = true) {
    const ids = { ...this.state.ids };
    for (const each of /** @type {UseName[]} */ (Object.keys(changes))) {
      ids[each] = `${each} ${Math.random()}`;
      this.state.works[ids[each]] = { ...this.work(each), ...changes[each] };
    }
    this.visit({ use, ids }, isNewPlace);
  }

  /**
   * @param {Place} place
   * @param {boolean} [isNewPlace]
   */
  visit({ use, ids }, isNewPlace = false) {
    const { works } = this.state;
    for (const each of /** @type {UseName[]} */ (Object.keys(ids))) this.keepForUndo(each, works[ids[each]]);
    Object.assign(this.state, { use, ids });
    const idle = Object.keys(works).filter((id) => !Object.values(ids).includes(id));
    for (const id of idle.slice(0, -MAX_WORKS)) delete works[id];
    this.run = "";
    this.onChange(isNewPlace);
  }

  /** @type {(place: Place | null) => boolean} */
  knows = (place) => Boolean(place?.ids) && Object.values(place?.ids ?? {}).every((id) => id in this.state.works);

  /** @param {string} language The sheet follows, unless it was given a language of its own. */
  speak(language) {
    const follows = this.work("handout").lang === this.state.language;
    this.state.language = language;
    this.amend("handout", follows ? { lang: language } : {});
  }

  /**
   * @param {UseName} use
   * @param {Work} next
   */
  keepForUndo(use, next) {
    if (isSame(this.work(use), next)) return;
    const past = [...this.state.past[use], this.work(use)].slice(-MAX_UNDO);
    while (past.length > 1 && JSON.stringify(past).length > MAX_UNDO_SIZE) past.shift();
    [this.state.past[use], this.state.future[use]] = [past, []];
  }

  /** @param {"past" | "future"} way Undo goes to the past, and Redo to the future. */
  travel(way) {
    const { use } = this.state;
    const work = this.state[way][use].pop();
    if (!work) return;
    this.state[way === "past" ? "future" : "past"][use].push(this.work());
    this.run = "";
    this.amend(use, work);
  }
}
