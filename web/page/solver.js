// Solve my puzzle: numbers are typed into the play page's figure, and the engine's parts are shown in its message.

import { byId } from "../../src/render/page/elements.js";
import { isCollected, readTerms } from "../../src/render/page/expressions.js";
import { hasLetters } from "../../src/render/page/numbers.js";
import { Message, ladder } from "../../src/render/page/message.js";
import { readTyped } from "../../src/render/page/typing.js";
import { say } from "../../src/render/page/words.js";
import { Cells } from "./cells.js";
import { Desk, sentence } from "./desk.js";
import { fieldsOf } from "./fields.js";
import { Picker } from "./picker.js";
import { BY_NAME, Typed } from "./typed.js";
import { OWN, sourceOf } from "./work.js";
/** @import { Store } from "./store.js" */

const PLAIN = { fractions: false, mixed: false, comma: false };

/** @type {(text: string) => boolean} */
const isNumber = (text) => text !== "" && !hasLetters(text);

/** `numbers` is what the person chose, or else `assumed`, or nothing in a link that leaves it to the clues. */
export class Solver {
  /** @type {{ want?: string, parts?: Part[] }} What to ask or to say once a change is shown. */
  next = {};
  lastWant = "board";
  /** @type {(Bare & { key: string }) | null} For the source and the language that the key spells. */
  figure = null;

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, { families }) {
    this.store = store;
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
    byId("clear").addEventListener("click", () => this.change(emptied(this.work().figure)));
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
    this.ask(want, parts);
  }

  /** @returns {{ known: Typed, entries: Typed, answers: string[] }} The answers are the entries that no known number hides. */
  typed() {
    const cells = this.figure?.cells ?? [];
    const names = cells.map(({ name }) => name);
    const known = new Typed(this.work().known, names, cells.map(({ clue, letter }) => clue ?? letter ?? ""));
    const entries = new Typed(this.work().entries, names, cells.map(() => ""));
    return { known, entries, answers: entries.cells.map((entry, cell) => (isNumber(known.cells[cell]) ? "" : entry)) };
  }

  /**
   * @param {string} text
   * @returns {boolean} Whether the chosen cell took it. If not, it says why.
   */
  enter(text) {
    const { chosen, drawn } = this.cells;
    const { known, entries } = this.typed();
    const isAnswer = this.work().typing === "entries";
    const isKnown = isAnswer && isNumber(known.cells[chosen]);
    const isExpression = hasLetters(text) && readTerms(text.replace(/,/g, ".")) !== null;
    if (isKnown || (text !== "" && !isExpression && !readTyped(text, drawn?.layout.notation ?? PLAIN))) {
      const unread = hasLetters(text) ? say("page-no-expression", { text, letters: "x, y, a…" }) : say("page-no-number", { text });
      this.ask("board", [{ text: isKnown ? say("app-is-known") : unread }]);
      return false;
    }
    /** @type {[number, string][]} */
    const change = [[chosen, text.replace(/,/g, ".")]];
    const erasesAnswer = text === "" && known.cells[chosen] === "";
    const parts = isAnswer && isExpression && !isCollected(text) ? [{ text: say("app-uncollected") }] : [];
    if (drawn) this.change(isAnswer || erasesAnswer ? { entries: entries.with(change) } : { known: known.with(change) }, { parts });
    return true;
  }

  /** @param {string} text */
  paste(text) {
    this.cells.typing.drop();
    if (/^[\d.,/-]+$/.test(text.trim()) && text.split(",").length <= 2) return void this.enter(text.trim());
    this.desk.ask({ job: "paste", source: this.source(), text }, (/** @type {Pasted} */ { figure: square, known, sum, takesAny, notes }) => {
      const { numbers, figure } = this.work();
      const { names, given } = this.typed().known;
      const cells = new Typed(known.join(","), names, given);
      const changes = { ...emptied(square ?? figure), known: !square && figure === OWN ? cells.byName() : cells.text, _any: takesAny ? "yes" : "" };
      // A note on a square speaks of the numbers that were assumed, so it is not true of those that were chosen.
      const parts = numbers === "assumed" || takesAny === undefined ? notes.map((note) => ({ text: sentence(note) })) : [];
      this.change({ ...changes, ...(square && { figure: square }), ...(sum && { sum }) }, { parts });
    });
  }

  /** @returns {Source} With the rules that were chosen. */
  ruled() {
    const { numbers, list, reuse, totals, sum, _any } = this.work();
    const listed = numbers === "list" ? { numbers: list, reuse: reuse !== "" || undefined, any_totals: totals !== "" || undefined } : {};
    const takesAny = numbers === "any" || (numbers === "assumed" && _any !== "");
    return { ...this.source(), ...(takesAny ? { numbers: "any" } : listed), sum: sum.trim() || undefined };
  }

  /** @returns {string} All that a hint rests on, besides the answers. */
  premises = () => JSON.stringify([this.ruled(), this.work().numbers, this.typed().known.cells]);

  /** @returns {string | undefined} The sum that hints have proved, while nothing that it rests on has changed. */
  provedSum() {
    /** @type {{ sum?: string, premises?: string, answers?: string[] }} */
    const { sum, premises, answers = [] } = JSON.parse(this.work()._proved || "{}");
    const now = this.typed().answers;
    return premises === this.premises() && answers.every((answer, cell) => answer === "" || answer === now[cell]) ? sum : undefined;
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
    const { known, entries, answers } = this.typed();
    if (work.figure === OWN && !known.isByName) return this.store.restate("solve", { known: known.byName(), entries: entries.byName() });
    this.tell(otherwise);
    if (work.numbers === "list" && work.list.trim() === "") {
      this.showBare();
      return this.desk.refuse(say("app-no-list"), fieldsOf("solve", "list")[0]);
    }
    const source = this.ruled();
    if (want === "hint") source.sum = this.provedSum() ?? source.sum;
    const unlisted = { usual: "usual", "": "fitting" }[work.numbers];
    const job = { job: "solve", source, unlisted, known: known.cells, entries: answers, want, question: work.ask };
    this.desk.ask(job, (/** @type {Solved} */ solved) => {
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
    const { entries, answers } = this.typed();
    const sum = last.sum ?? this.provedSum();
    const _proved = sum ? JSON.stringify({ sum, premises: this.premises(), answers }) : "";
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
    const { known, answers } = this.typed();
    const part = this.message.part();
    const how = say(this.cells.typing.text === "" ? (this.work().typing === "known" ? "app-type-known" : "app-type-entries") : "page-press-ok");
    this.message.draw(`${this.cells.drawn?.layout.rule ?? ""}\n${how}`.trim(), []);
    this.cells.draw(known.cells, part?.placed ?? answers, part);
  }
}

/** @type {(figure: string) => Work} An own figure keeps its file's clues. */
function emptied(figure) {
  const nothing = figure === OWN ? BY_NAME : "";
  return { known: nothing, entries: nothing, _any: "" };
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
