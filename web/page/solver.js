// Solve my puzzle: numbers are typed into the play page's figure, and the engine's parts are shown in its message.

import { byId } from "../../src/render/page/elements.js";
import { Message } from "../../src/render/page/message.js";
import { readTyped } from "../../src/render/page/typing.js";
import { say } from "../../src/render/page/words.js";
import { Cells, isLetter } from "./cells.js";
import { Desk, sentence } from "./desk.js";
import { fieldsOf } from "./fields.js";
import { Picker } from "./picker.js";
import { sourceOf } from "./work.js";
/** @import { Store } from "./store.js" */

/** Another figure starts with these. */
const AFRESH = { known: "", entries: "", typing: "known", sum: "", ask: "" };
const PLAIN = { fractions: false, mixed: false, comma: false };

/** @type {(text: string, cell: number, entry: string) => string} */
function withCell(text, cell, entry) {
  const cells = text.split(",");
  cells[cell] = entry;
  return cells.join(",").replace(/,+$/, "");
}

/** `numbers` is what the person chose, or else `assumed`, `assumed-any`, or nothing in a link that leaves it to the clues. */
export class Solver {
  /** @type {{ want?: string, parts?: Part[] }} What to ask or to say once a change is shown. */
  next = {};
  lastWant = "board";
  /** @type {{ sum: string, work: Work } | null} The sum that a hint has proved, and the work that it left. */
  proved = null;

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, { families }) {
    this.store = store;
    this.desk = new Desk(byId("solve"));
    this.message = new Message(() => this.draw());
    this.cells = new Cells((text) => this.enter(text), () => this.draw());
    this.picker = new Picker(byId("solve"), "radio", families, ([figure]) => this.change({ ...AFRESH, figure, numbers: "assumed", _file: "" }));
    for (const field of fieldsOf("solve", "chosen")) field.addEventListener("input", () => this.change({ numbers: field.value }));
    for (const button of byId("solve").querySelectorAll("[data-want]")) {
      button.addEventListener("click", () => this.ask(button.getAttribute("data-want") ?? ""));
    }
    fieldsOf("solve", "ask")[0].addEventListener("keydown", (event) => /** @type {KeyboardEvent} */ (event).key === "Enter" && this.ask("ask"));
    byId("other-reading").addEventListener("click", () => this.change({ numbers: byId("other-reading").dataset.numbers ?? "" }, { want: this.lastWant }));
    byId("clear").addEventListener("click", () => this.change({ known: "", entries: "", typing: "known" }));
    byId("use-grid").addEventListener("click", () => this.paste(this.work()._grid));
    addEventListener("paste", (event) => byId("board").contains(document.activeElement) && this.paste(event.clipboardData?.getData("text") ?? ""));
  }

  work = () => this.store.work("solve");

  /** @type {() => Source} */
  source = () => sourceOf(this.work().figure, this.store.work("own").file);

  /**
   * @param {Work} changes
   * @param {Solver["next"]} [next]
   */
  change(changes, next = {}) {
    this.next = next;
    this.store.edit("solve", changes);
  }

  /** @param {Work} work */
  show(work) {
    const [{ want = "board", parts }, { file }] = [this.next, this.source()];
    this.next = {};
    this.picker.show([work.figure]);
    if (file?.trim() === "") return this.desk.refuse(say("app-no-figure"));
    if (file === undefined || file === work._file) return this.ask(want, parts);
    // A puzzle file that is new here brings its own clues and rules.
    this.desk.ask({ job: "sketch", ...this.source() }, (/** @type {Sketch} */ { cells }) => {
      const changes = { ...AFRESH, known: cells.map(({ clue, letter }) => clue ?? letter).join(","), numbers: "assumed", _file: file };
      if (work._file === "") this.store.amend("solve", changes);
      else this.store.edit("solve", changes);
    });
  }

  /**
   * @param {string} text
   * @returns {boolean} Whether the chosen cell took it. If not, it says why.
   */
  enter(text) {
    const [{ known, entries, typing }, { chosen, drawn }] = [this.work(), this.cells];
    const isKnown = typing === "entries" && /\d/.test(known.split(",")[chosen] ?? "");
    const isUnknown = typing === "known" && isLetter(text);
    if (isKnown || (text !== "" && !isUnknown && !readTyped(text, drawn?.layout.notation ?? PLAIN))) {
      this.ask("board", [{ text: isKnown ? say("app-is-known") : say("page-no-number", { text }) }]);
      return false;
    }
    const entry = text.replace(",", ".");
    if (typing === "entries") this.change({ entries: withCell(entries, chosen, entry) });
    else this.change({ known: withCell(known, chosen, entry), entries: withCell(entries, chosen, "") });
    return true;
  }

  /** @param {string} text */
  paste(text) {
    this.cells.draft.finish();
    if (/^[\d.,/-]+$/.test(text.trim()) && text.split(",").length <= 2) return void this.enter(text.trim());
    this.desk.ask({ job: "paste", source: this.source(), text }, (/** @type {Pasted} */ { figure, known, sum, takesAny, notes }) => {
      const { numbers } = this.work();
      const isAssumed = numbers.startsWith("assumed");
      const changes = { ...AFRESH, known: known.join(","), sum: sum ?? "", figure: figure ?? this.work().figure };
      // A note on a square speaks of the numbers that were assumed, so it is not true of those that were chosen.
      const parts = isAssumed || takesAny === undefined ? notes.map((note) => ({ text: sentence(note) })) : [];
      this.change({ ...changes, numbers: isAssumed ? (takesAny ? "assumed-any" : "assumed") : numbers }, { parts });
    });
  }

  /** @returns {string | undefined} The sum that hints have proved, while nothing that it rests on has changed. */
  provedSum() {
    const [work, then] = [this.work(), this.proved?.work ?? {}];
    const entries = work.entries.split(",");
    const isKept = ["figure", "known", "numbers", "list", "reuse", "totals", "sum", "_file"].every((key) => work[key] === then[key]);
    return isKept && then.entries.split(",").every((entry, cell) => entry === "" || entry === entries[cell]) ? this.proved?.sum : undefined;
  }

  /**
   * @param {string} want
   * @param {Part[]} [otherwise] To say, if the engine has no parts.
   */
  ask(want, otherwise = []) {
    const work = this.work();
    this.lastWant = want;
    this.tell(otherwise);
    if (work.numbers === "list" && work.list.trim() === "") return this.desk.refuse(say("app-no-list"), fieldsOf("solve", "list")[0]);
    const listed = work.numbers === "list" ? { numbers: work.list, reuse: work.reuse !== "" || undefined, any_totals: work.totals !== "" || undefined } : {};
    const numbers = work.numbers.endsWith("any") ? { numbers: "any" } : listed;
    const source = { ...this.source(), ...numbers, sum: (want === "hint" && this.provedSum()) || work.sum.trim() || undefined };
    const cells = { known: work.known.split(","), entries: work.entries.split(",") };
    const job = { job: "solve", source, unlisted: { usual: "usual", "": "fitting" }[work.numbers], ...cells, want, question: work.ask };
    this.desk.ask(job, (/** @type {Solved} */ solved) => {
      // The numbers of a link that names none are chosen once, as they always were, and then stay.
      if (work.numbers === "") return this.store.amend("solve", { numbers: solved.takesAny && !solved.isAssumed ? "assumed-any" : "assumed" });
      this.cells.lay(solved.board);
      showNumbers(work.numbers, solved);
      if (solved.parts.at(-1)?.fills?.length) this.takeHint(solved.parts);
      else if (want === "board") this.draw();
      else this.tell(solved.parts);
      if (want !== "board") byId("talk").scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {Part[]} parts What they find is entered, so that the next hint goes on from there. */
  takeHint(parts) {
    const [work, last] = [this.work(), parts[parts.length - 1]];
    const sum = last.sum ?? this.provedSum();
    let { entries } = work;
    for (const [cell, value] of last.fills ?? []) entries = withCell(entries, cell, value);
    this.proved = sum ? { sum, work: { ...work, entries } } : null;
    const shown = parts.map((part) => (part === last ? part : { ...part, placed: work.entries.split(",") }));
    this.change({ entries }, { parts: shown });
  }

  /** @param {Part[]} parts */
  tell(parts) {
    this.message.set(parts.length > 0 ? { parts } : null);
    this.draw();
  }

  draw() {
    const [{ known, entries, typing }, part] = [this.work(), this.message.part()];
    const how = say(this.cells.draft.text === "" ? (typing === "known" ? "app-type-known" : "app-type-entries") : "page-press-ok");
    this.message.draw(`${this.cells.drawn?.layout.rule ?? ""}\n${how}`, []);
    this.cells.draw(known.split(","), part?.placed ?? entries.split(","), part);
  }
}

/**
 * @param {string} mode
 * @param {Solved} solved
 */
function showNumbers(mode, { takesAny, isAssumed, usual, notes }) {
  const shown = mode.startsWith("assumed") ? (takesAny ? "any" : "usual") : mode;
  for (const field of fieldsOf("solve", "chosen")) Object.assign(field, { checked: field.value === shown });
  byId("usual").textContent = usual;
  byId("read-as").textContent = notes.map(sentence).join(" ");
  byId("assumption").hidden = !isAssumed && mode !== "assumed-any";
  byId("assumed").textContent = takesAny ? say("app-assumed-any") : say("app-assumed", { numbers: usual });
  byId("other-reading").textContent = takesAny ? say("app-use-usual", { numbers: usual }) : say("app-use-any");
  byId("other-reading").dataset.numbers = takesAny ? "usual" : "any";
}
