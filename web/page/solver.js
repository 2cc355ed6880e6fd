// Solve my puzzle: numbers are typed into the play page's figure, and the engine's parts are shown in its message.

import { byId } from "../../src/render/page/elements.js";
import { isCollected, readTerms } from "../../src/render/page/expressions.js";
import { Message, ladder } from "../../src/render/page/message.js";
import { hasLetters, readNumber } from "../../src/render/page/numbers.js";
import { examplesOf } from "../../src/render/page/pad.js";
import { readTyped } from "../../src/render/page/typing.js";
import { say } from "../../src/render/page/words.js";
import { Cells } from "./cells.js";
import { Desk, sentence } from "./desk.js";
import { Engine, asJson } from "./engine.js";
import { fieldsOf } from "./fields.js";
import { Picker } from "./picker.js";
import { OpenPuzzle, isNumber } from "./puzzle.js";
import { BY_NAME } from "./typed.js";
import { NO_RULES, OWN, sourceOf } from "./work.js";
/** @import { Store } from "./store.js" */

const PLAIN = { fractions: false, mixed: false, comma: false };

export class Solver {
  /** @type {{ want?: string, parts?: Part[] }} What to ask or to say once a change is shown. */
  next = {};
  lastWant = "board";
  /** @type {(Bare & { key: string }) | null} For the source and the language that the key spells. */
  figure = null;
  /** The work that is shown. Coming back to it does not disturb a count that is under way. */
  shown = "";
  /** It reads what this page cannot, one text after another. */
  reader = new Engine();
  readings = Promise.resolve();

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, { families }) {
    this.store = store;
    this.families = families;
    this.desk = new Desk(byId("solve"));
    this.desk.onFailure = () => this.showBare();
    this.message = new Message(() => this.draw());
    this.cells = new Cells((text) => this.enter(text), () => this.draw(), () => this.leaveMessage());
    this.picker = new Picker(byId("solve"), "radio", families, (figure, _tried) => this.change({ figure, _tried }));
    for (const field of fieldsOf("solve", "chosen")) field.addEventListener("input", () => this.change({ numbers: field.value }));
    for (const button of byId("solve").querySelectorAll("[data-want]")) {
      button.addEventListener("click", () => {
        const want = button.getAttribute("data-want") ?? "";
        const higher = want === "hint" && this.message.remark?.higher;
        if (higher) this.climb(higher);
        else this.ask(want);
      });
    }
    fieldsOf("solve", "ask")[0].addEventListener("keydown", (event) => /** @type {KeyboardEvent} */ (event).key === "Enter" && this.ask("ask"));
    byId("other-reading").addEventListener("click", () => this.change({ numbers: byId("other-reading").dataset.numbers ?? "" }, { want: this.lastWant }));
    byId("clear").addEventListener("click", () => this.clear());
    byId("use-grid").addEventListener("click", () => this.paste(this.work()._grid));
    addEventListener("paste", (event) => byId("board").contains(document.activeElement) && this.paste(event.clipboardData?.getData("text") ?? ""));
  }

  work = () => this.store.work("solve");

  /** @type {() => Source} */
  source = () => sourceOf(this.work().figure, this.store.file("solve"), this.work().times);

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
    const { want = "board", parts } = this.next;
    this.next = {};
    this.picker.show(work.figure, work._tried);
    byId("filed").hidden = work.figure !== OWN || work._brought !== "";
    const shown = JSON.stringify([work, this.source(), document.documentElement.lang]);
    const isAsLeft = shown === this.shown && want === "board" && !parts;
    this.shown = shown;
    if (isAsLeft) this.draw();
    else this.ask(want, parts);
  }

  puzzle = () => new OpenPuzzle(this.work(), this.store.file("solve"), this.figure?.cells ?? []);

  /** @returns {boolean} */
  isAnswering = () => this.work().typing === "entries";

  clear() {
    const { known, entries } = this.puzzle();
    const emptied = (/** @type {typeof known} */ typed) => typed.with(typed.cells.map((_, cell) => [cell, ""]));
    this.change({ ...NO_RULES, known: emptied(known), entries: emptied(entries), ask: "" });
  }

  /**
   * @param {string} text
   * @returns {boolean} Whether the chosen cell took it at once. If it never does, it says why.
   */
  enter(text) {
    const { chosen, drawn } = this.cells;
    const plain = text.replace(/,/g, ".");
    const isExpression = hasLetters(text) && readTerms(plain) !== null;
    if (this.isAnswering() && isNumber(this.puzzle().known.cells[chosen])) {
      this.ask("board", [{ text: say("app-is-known") }]);
    } else if (text === "" || isExpression || readTyped(text, drawn?.layout.notation ?? PLAIN)) {
      if (drawn) this.put([[chosen, plain]], this.isAnswering() && isExpression && !isCollected(text) ? [{ text: say("app-uncollected") }] : []);
      return true;
    } else {
      byId("board").setAttribute("data-busy", "");
      this.readings = this.readings.then(() => this.read(text, chosen, this.work().figure));
    }
    return false;
  }

  /**
   * @param {string} text
   * @param {number} cell
   * @param {string} figure
   */
  async read(text, cell, figure) {
    const ending = await this.reader.run({ job: "cell", text });
    const value = ending && "bytes" in ending ? asJson(ending.bytes) : null;
    const unread = hasLetters(text) ? say("page-no-expression", { text, letters: "x, y, a…" }) : say("page-no-number", { text, examples: examplesOf([..."./"], PLAIN) });
    if (figure === this.work().figure && value !== null) this.put([[cell, value]]);
    else this.ask("board", [{ text: unread }]);
    byId("board").removeAttribute("data-busy");
  }

  /**
   * @param {[number, string][]} changes They are answers or known numbers, as the person has chosen.
   * @param {Part[]} [parts]
   */
  put(changes, parts = []) {
    const { known, entries } = this.puzzle();
    const isClue = (/** @type {number} */ cell) => isNumber(known.cells[cell]);
    if (!this.isAnswering()) {
      const erased = changes.filter(([cell, text]) => text === "" && known.cells[cell] === "");
      return this.change({ known: known.with(changes), entries: entries.with(erased) }, { parts });
    }
    const faulty = changes.filter(([cell, text]) => isClue(cell) && text !== "" && !isSameNumber(text, known.cells[cell])).map(([cell]) => cell);
    const broken = { text: say("app-breaks-clues", { cells: faulty.map((cell) => known.names[cell]).join(", ") }), faulty };
    this.change({ entries: entries.with(changes.filter(([cell]) => !isClue(cell))) }, { parts: faulty.length > 0 ? [broken] : parts });
  }

  /** @param {string} text */
  paste(text) {
    this.cells.typing.drop();
    const sizes = this.families.find(({ name }) => name === this.work().figure.split(":")[0])?.sizes ?? [];
    const others = this.isAnswering() ? undefined : sizes.map(({ figure }) => figure);
    this.desk.ask({ job: "paste", source: this.source(), text, others }, (/** @type {Pasted} */ pasted) => {
      const cells = pasted.isRow ? this.cells.rowFor(pasted.known.length) : [...pasted.known.keys()];
      if (!cells) this.ask("board", [{ text: say("app-no-row", { count: pasted.known.length }) }]);
      else if (pasted.isRow || this.isAnswering()) this.put(cells.map((cell, nth) => [cell, pasted.known[nth]]));
      else this.take(pasted);
    });
  }

  /** @param {Pasted} pasted A whole puzzle. On another figure it starts afresh. */
  take({ figure, known, sum, takesAny, notes }) {
    const work = this.work();
    const isOther = Boolean(figure) && figure !== work.figure;
    const own = { known: this.puzzle().known.with([...known.entries()]), entries: work.figure === OWN ? BY_NAME : "" };
    const changes = isOther ? { ...NO_RULES, figure: `${figure}`, times: work.times, known: known.join(","), entries: "" } : own;
    // A note on a square speaks of the numbers that were assumed, so it is not true of those that were chosen.
    const parts = isOther || work.numbers === "assumed" || takesAny === undefined ? notes.map((note) => ({ text: sentence(note) })) : [];
    this.change({ ...changes, _any: takesAny ? "yes" : "", ...(sum && { sum }) }, { parts });
  }

  /** @returns {string | undefined} The sum that hints have proved, while nothing that it rests on has changed. */
  provedSum() {
    /** @type {{ sum?: string, premises?: string, answers?: string[] }} */
    const { sum, premises, answers = [] } = JSON.parse(this.work()._proved || "{}");
    const now = this.puzzle().answers;
    return premises === this.puzzle().premises() && answers.every((answer, cell) => answer === "" || answer === now[cell]) ? sum : undefined;
  }

  /**
   * @param {string} want
   * @param {Part[]} [otherwise] To say, if the engine has no parts.
   */
  ask(want, otherwise = []) {
    const work = this.work();
    const key = JSON.stringify([this.source(), document.documentElement.lang]);
    this.lastWant = want;
    if (this.figure?.key !== key) return this.load(key, () => this.ask(want, otherwise));
    const puzzle = this.puzzle();
    const { known, entries } = puzzle;
    if (work.figure === OWN && !known.isByName) return this.store.restate("solve", { known: known.byName(), entries: entries.byName() });
    this.tell(otherwise);
    if (work.numbers === "list" && work.list.trim() === "") {
      this.showBare();
      return this.desk.refuse(say("app-no-list"), fieldsOf("solve", "list")[0]);
    }
    const source = { ...puzzle.source, sum: (want === "hint" && this.provedSum()) || puzzle.source.sum };
    this.desk.ask({ ...puzzle.job(want), source, question: work.ask }, (/** @type {Solved} */ solved) => {
      // The numbers of a link that names none are chosen once, as they always were, and then stay.
      if (work.numbers === "") return this.store.restate("solve", { numbers: "assumed", _any: solved.takesAny && !solved.isAssumed ? "yes" : "" });
      this.cells.lay(solved.board);
      showNumbers(work, solved);
      if (want === "hint") this.climb(ladder([0, 1, 2].map((nth) => solved.parts.filter(({ rung = 0 }) => rung === nth))));
      else if (want === "board") this.draw();
      else this.tell(solved.parts);
      if (want !== "board") byId("talk").scrollIntoView({ block: "nearest" });
    });
  }

  /**
   * @param {string} key
   * @param {() => void} then
   */
  load(key, then) {
    this.figure = null;
    this.cells.clear();
    this.showBare();
    if (this.source().file?.trim() === "") return this.desk.refuse(say("app-no-figure"));
    this.desk.ask({ job: "figure", ...this.source() }, (/** @type {Bare} */ bare) => {
      this.figure = { ...bare, key };
      this.showBare();
      then();
    });
  }

  /** Shows the figure and what is typed into it, and nothing of rules that do not hold. */
  showBare() {
    if (this.figure) this.cells.lay({ ...this.figure.board, rule: "", sum: null });
    showNumbers(this.work(), null);
    this.tell([]);
  }

  /** @param {Remark} remark A hint's next rung. What the last one finds is entered, so that the next hint goes on from there. */
  climb(remark) {
    const last = remark.parts[remark.parts.length - 1];
    if (!last.fills?.length) {
      this.message.set(remark);
      return this.draw();
    }
    const { entries, answers } = this.puzzle();
    const sum = last.sum ?? this.provedSum();
    const _proved = sum ? JSON.stringify({ sum, premises: this.puzzle().premises(), answers }) : "";
    this.change({ entries: entries.with(last.fills), _proved }, { parts: remark.parts });
  }

  /** @param {Part[]} parts */
  tell(parts) {
    this.message.set(parts.length > 0 ? { parts } : null);
    this.draw();
  }

  leaveMessage() {
    this.message.isLeft = true;
    this.draw();
  }

  draw() {
    const { known, answers } = this.puzzle();
    const part = this.message.part();
    const how = say(this.cells.typing.text === "" ? (this.work().typing === "known" ? "app-type-known" : "app-type-entries") : "page-press-ok");
    this.message.draw(`${this.cells.drawn?.layout.rule ?? ""}\n${how}`.trim(), []);
    this.cells.draw(known.cells, part?.placed ?? answers, part);
  }
}

/** @type {(one: string, other: string) => boolean} */
function isSameNumber(one, other) {
  const [first, second] = [readNumber(one), readNumber(other)];
  return first?.top === second?.top && first?.bottom === second?.bottom;
}

/**
 * @param {Work} work
 * @param {Solved | null} solved
 */
function showNumbers({ numbers, _any }, solved) {
  const { takesAny = false, isAssumed = false, usual = say("app-figures-own"), notes = [] } = solved ?? {};
  const assumed = solved && (takesAny ? "any" : "usual");
  for (const field of fieldsOf("solve", "chosen")) Object.assign(field, { checked: field.value === (numbers === "assumed" ? assumed : numbers) });
  byId("usual").textContent = usual;
  byId("read-as").textContent = notes.map(sentence).join(" ");
  byId("assumption").hidden = !solved || numbers !== "assumed" || (!isAssumed && _any === "");
  byId("assumed").textContent = takesAny ? say("app-assumed-any") : say("app-assumed", { numbers: usual });
  byId("other-reading").textContent = takesAny ? say("app-use-usual", { numbers: usual }) : say("app-use-any");
  byId("other-reading").dataset.numbers = takesAny ? "usual" : "any";
}
