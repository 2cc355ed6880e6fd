// Solve my puzzle: numbers are typed into the play page's figure, and the engine's parts are shown in its message.

import { ARROWS, Board } from "../../src/render/page/board.js";
import { addButton, byId, measure } from "../../src/render/page/elements.js";
import { Game } from "../../src/render/page/game.js";
import { Message } from "../../src/render/page/message.js";
import { plain, readNumber } from "../../src/render/page/numbers.js";
import { Pad } from "../../src/render/page/pad.js";
import { say } from "../../src/render/page/words.js";
import { fieldOf } from "./address.js";
import { Desk, sentence } from "./desk.js";
import { OWN, Picker, sourceOf } from "./picker.js";

const MAX_CHARACTERS = 16;

export class Solver {
  /** @type {{ layout: Layout, board: Board, key: string } | null} */
  drawn = null;
  chosen = 0;
  /** @type {string | null} What is being typed into the chosen cell. */
  draft = null;
  /** @type {string | null} The puzzle file that the known numbers came from. */
  file = null;

  /**
   * @param {Catalogue} catalogue
   * @param {() => void} onChange
   */
  constructor({ families }, onChange) {
    this.form = /** @type {HTMLFormElement} */ (byId("solve"));
    this.onChange = onChange;
    this.desk = new Desk(this.form);
    this.message = new Message(() => this.draw());
    this.picker = new Picker(this.form, "radio", families, () => this.start());
    const notation = { fractions: false, mixed: false, comma: false };
    new Pad({ takesAny: true, numbers: [], notation }, { onNumber: () => {}, onCharacter: (character) => this.type(character) });
    addButton(byId("numbers"), "⌫", () => this.enter("")).setAttribute("aria-label", say("page-erase"));
    this.form.addEventListener("input", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      if (name === "_numbers") this.field("numbers").value = value;
      this.draft = null;
      if (name) this.ask("board");
    });
    for (const button of this.form.querySelectorAll("[data-want]")) {
      button.addEventListener("click", () => this.ask(button.getAttribute("data-want") ?? ""));
    }
    byId("clear").addEventListener("click", () => this.load([]));
    byId("use-grid").addEventListener("click", () => this.paste(this.field("grid").value));
    this.form.addEventListener("keydown", (event) => this.press(event));
    byId("board").addEventListener("paste", (event) => this.paste(event.clipboardData?.getData("text") ?? ""));
    addEventListener("resize", () => this.drawn?.board.fit());
  }

  /** @type {(name: string) => HTMLInputElement} */
  field = (name) => fieldOf(this.form, name);

  /** @type {(layer: string) => string[]} What is typed in each cell, as a known number or as an entry. */
  cells = (layer) => this.field(layer).value.split(",");

  /** @type {() => Source} */
  source = () => sourceOf(this.field("figure").value);

  show() {
    this.picker.set(this.picker.picked().slice(0, 1));
    const { file = null } = this.source();
    const isEdited = file !== null && this.file !== null && file !== this.file;
    [this.file, this.draft] = [file, null];
    if (isEdited) this.start();
    else this.ask("board");
  }

  /** Starts afresh on the figure that is picked. A puzzle file brings its clues. */
  start() {
    this.file = this.source().file ?? null;
    this.field("known").value = this.field("entries").value = this.field("sum").value = "";
    this.field("numbers").value = "assumed";
    if (this.field("figure").value !== OWN) return this.load([]);
    this.desk.ask({ job: "draw", ...this.source() }, (/** @type {Drawn} */ { clues }) => this.load(clues));
  }

  /**
   * @param {Entry[]} known
   * @param {string[]} [notes]
   */
  load(known, notes) {
    [this.field("known").value, this.field("entries").value, this.field("typing").value] = [known.join(","), "", "known"];
    this.draft = null;
    this.ask("board", notes);
  }

  /** @param {string} text */
  paste(text) {
    this.desk.ask({ job: "paste", source: this.source(), text }, (/** @type {Pasted} */ { figure, known, takesAny, notes }) => {
      if (figure) this.picker.set([figure]);
      this.field("numbers").value = takesAny ? "any" : "assumed";
      this.load(known, notes);
    });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const [arrow, isOnBoard] = [ARROWS[event.key], byId("board").contains(document.activeElement)];
    const isOnKeypad = byId("numbers").contains(document.activeElement);
    if (!this.drawn || !(isOnBoard || isOnKeypad) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      this.choose(this.drawn.board.neighbour(this.chosen, arrow));
    } else if (event.key === "Backspace" || event.key === "Delete") {
      this.enter("");
    } else if (/^[\d.,/-]$/.test(event.key)) {
      this.type(event.key.replace(",", "."));
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {number} cell */
  choose(cell) {
    [this.chosen, this.draft] = [cell, null];
    this.draw();
    this.drawn?.board.cells[cell].focus();
  }

  /** @param {string} character */
  type(character) {
    this.enter(((this.draft ?? "") + character).slice(0, MAX_CHARACTERS));
  }

  /** @param {string} text It replaces what the chosen cell holds, once it is a number. */
  enter(text) {
    const layer = this.field("typing").value;
    if (layer === "entries" && this.cells("known")[this.chosen]) {
      this.message.set({ parts: [{ text: say("app-is-known") }] });
      return this.draw();
    }
    for (const each of new Set([layer, "entries"])) {
      const cells = this.cells(each);
      cells[this.chosen] = each === layer && readNumber(text) ? text : "";
      this.field(each).value = cells.join(",").replace(/,+$/, "");
    }
    this.draft = text || null;
    this.ask("board");
  }

  /**
   * @param {string} want
   * @param {string[]} [notes] To say, if the engine has no parts.
   */
  ask(want, notes = []) {
    const [mode, list] = [this.field("numbers").value, this.field("list").value.trim()];
    byId("solve-list").hidden = mode !== "list";
    if (want !== "board") this.draft = null;
    this.message.set(null);
    this.draw();
    this.onChange();
    if (mode === "list" && list === "") return this.desk.refuse(say("app-no-list"));
    const numbers = mode === "list" ? { numbers: list, reuse: this.field("reuse").checked || undefined } : { numbers: mode === "any" ? mode : undefined };
    const source = { ...this.source(), ...numbers, sum: this.field("sum").value.trim() || undefined };
    const unlisted = { usual: "usual", "": "fitting" }[mode];
    this.desk.ask({ job: "solve", source, unlisted, known: this.cells("known"), entries: this.cells("entries"), want }, (/** @type {Solved} */ solved) => {
      this.lay(solved.board);
      // A link that names no numbers has now had them chosen as it always has, and they change no more by themselves.
      if (mode === "") this.field("numbers").value = solved.takesAny && !solved.isAssumed ? "any" : "assumed";
      const shown = solved.takesAny ? "any" : "usual";
      this.field("_numbers").value = ["", "assumed"].includes(mode) ? shown : mode;
      byId("usual").textContent = solved.usual;
      const assumed = solved.isAssumed || (mode === "" && solved.takesAny) ? [say(solved.takesAny ? "app-assumed-any" : "app-assumed")] : [];
      byId("assumed").textContent = [...assumed, ...solved.notes].map(sentence).join(" ");
      const parts = solved.parts.length > 0 ? solved.parts : notes.map((note) => ({ text: sentence(note) }));
      this.message.set(parts.length > 0 ? { parts } : null);
      this.draw();
      if (want !== "board") byId("talk").scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {Layout} layout The figure is built again only if it is another, so that the focus stays. */
  lay(layout) {
    const key = JSON.stringify([layout.figure, layout.drawing]);
    let board = this.drawn?.board;
    if (!board || key !== this.drawn?.key) {
      const drawing = document.createElement("template");
      drawing.innerHTML = [layout.drawing.under, layout.drawing.over, ...layout.drawing.pens].join("");
      board = new Board(layout.figure, drawing, (cell) => this.choose(cell));
      [this.chosen] = board.order;
    }
    measure(byId("board"), { "number-size": layout.numberSize });
    this.drawn = { layout, board, key };
  }

  draw() {
    if (!this.drawn) return;
    const [{ layout, board }, part] = [this.drawn, this.message.part()];
    const notation = { ...layout.notation, fractions: layout.notation.fractions || this.field("entries").value.includes("/") };
    const exact = (/** @type {Entry | undefined} */ text) => {
      const value = readNumber(text ?? "");
      return value && plain(value, notation);
    };
    const [known, entries] = [this.cells("known"), part?.placed ?? this.cells("entries")];
    const clues = layout.figure.cells.map((_, cell) => exact(known[cell]));
    const given = { notation, clues, sum: exact(layout.sum), totals: layout.totals.map(exact) };
    const game = new Game(layout.figure, { ...UNPLAYED, ...given });
    game.entries = clues.map((clue, cell) => clue ?? exact(entries[cell]));
    this.message.draw(`${layout.rule}\n${say(this.field("typing").value === "known" ? "app-type-known" : "app-type-entries")}`, []);
    board.draw(game, this.chosen, part, this.draft);
    board.fit();
  }
}

/** The rest of a play page's puzzle. The figure only adds up lines here, and the engine judges. */
const UNPLAYED = {
  id: "",
  figure: 0,
  rule: "",
  dots: null,
  version: null,
  takesAny: true,
  numbers: [],
  numberSize: 0,
  hidesSum: false,
  solutions: [],
  shapes: [],
  isCountedByDrawing: false,
  hints: [],
};
