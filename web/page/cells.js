// The figure under “Solve my puzzle”: the play page's board, with a keypad and a keyboard to type into it.

import { ARROWS, Board } from "../../src/render/page/board.js";
import { byId, measure } from "../../src/render/page/elements.js";
import { Game } from "../../src/render/page/game.js";
import { plain, readNumber } from "../../src/render/page/numbers.js";
import { showKeypad } from "../../src/render/page/pad.js";
import { Draft } from "../../src/render/page/typing.js";
import { say } from "../../src/render/page/words.js";

/** The rest of a play page's puzzle. The figure only adds up lines here, and the engine judges. */
const UNPLAYED = {
  id: "", figure: 0, rule: "", dots: null, version: null, takesAny: true, addends: [], numbers: [], numberSize: 0, hidesSum: false,
  solutions: [], shapes: [], isCountedByDrawing: false, hints: [],
};

/** @type {(text: string) => boolean} One letter stands for an unknown. */
export const isLetter = (text) => /^\p{L}$/u.test(text);

export class Cells {
  /** @type {{ layout: Layout, board: Board, key: string } | null} */
  drawn = null;
  chosen = 0;
  draft = new Draft();
  keypadLanguage = "";

  /**
   * @param {(text: string) => boolean} onEntry For the chosen cell. It returns whether that was taken.
   * @param {() => void} onDraw
   */
  constructor(onEntry, onDraw) {
    this.onEntry = onEntry;
    this.onDraw = onDraw;
    byId("solve").addEventListener("keydown", (event) => this.press(event));
    // Firefox presses a button when the space bar comes up, even if its going down was taken as typing.
    byId("board").addEventListener("keyup", (event) => event.key === " " && this.draft.text !== "" && event.preventDefault());
    // Any other control first completes the number. If that is refused, a button does no more, so that the refusal is read.
    const isElsewhere = (/** @type {Event} */ { target }) => target instanceof Element && !target.closest("#board, #numbers");
    addEventListener("click", (event) => isElsewhere(event) && !this.finish() && event.stopPropagation(), { capture: true });
    addEventListener("focusin", (event) => isElsewhere(event) && !(event.target instanceof HTMLButtonElement) && this.finish());
    for (const type of ["pagehide", "popstate"]) addEventListener(type, () => this.finish());
    addEventListener("resize", () => this.drawn?.board.fit());
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const [{ key }, isOnBoard] = [event, byId("board").contains(document.activeElement)];
    const [arrow, isOnKeypad] = [ARROWS[key], byId("numbers").contains(document.activeElement)];
    if (!this.drawn || !(isOnBoard || isOnKeypad) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isOnKeypad && ["Enter", " ", "Tab"].includes(key)) return;
    if (arrow) this.choose(this.drawn.board.neighbour(this.chosen, arrow));
    else if (key === "Backspace") this.backspace();
    else if (key === "Delete") this.erase();
    else if (this.draft.text !== "" && (key === "Enter" || (key === "Tab" && !event.shiftKey))) this.moveOn();
    else if (this.draft.takes(key) || isLetter(key)) this.type(key);
    else return;
    event.preventDefault();
  }

  /** @param {string} character */
  type(character) {
    this.draft.add(character);
    this.onDraw();
  }

  backspace() {
    if (this.draft.backspace()) this.onDraw();
    else this.erase();
  }

  erase() {
    this.draft.finish();
    this.onEntry("");
  }

  /** @returns {boolean} Whether what was typed, if anything, was taken. */
  finish() {
    const text = this.draft.finish();
    return text === "" || this.onEntry(text);
  }

  moveOn() {
    if (this.finish() && this.drawn) this.choose(this.drawn.board.neighbour(this.chosen, [1, 0]));
  }

  /** @param {number} cell */
  choose(cell) {
    this.finish();
    this.chosen = cell;
    this.onDraw();
    this.drawn?.board.cells[cell].focus();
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

  /**
   * @param {Entry[]} known
   * @param {Entry[]} entries
   * @param {Part | null} part
   */
  draw(known, entries, part) {
    if (this.keypadLanguage !== document.documentElement.lang) {
      this.keypadLanguage = document.documentElement.lang;
      const listeners = { onCharacter: this.type.bind(this), onBackspace: () => this.backspace(), onEnter: () => this.moveOn() };
      showKeypad([..."-./ "], say("page-decimal") === ",", listeners);
    }
    if (!this.drawn) return;
    const { layout, board } = this.drawn;
    const notation = { ...layout.notation, fractions: layout.notation.fractions || entries.join().includes("/") };
    const exact = (/** @type {Entry | undefined} */ text) => {
      const value = readNumber(text ?? "");
      return value && plain(value, notation);
    };
    const clues = layout.figure.cells.map((_, cell) => exact(known[cell]));
    const game = new Game(layout.figure, { ...UNPLAYED, notation, clues, sum: exact(layout.sum), totals: layout.totals.map(exact) });
    game.entries = clues.map((clue, cell) => clue ?? exact(entries[cell]));
    board.draw(game, this.chosen, part, this.draft.text || null);
    board.fit();
  }
}
