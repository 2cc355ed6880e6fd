// The figure under “Solve my puzzle”: the play page's board, with a keypad and a keyboard to type into it.

import { ARROWS, Board } from "../../src/render/page/board.js";
import { addButton, byId, measure } from "../../src/render/page/elements.js";
import { Game } from "../../src/render/page/game.js";
import { plainEntry } from "../../src/render/page/expressions.js";
import { hasLetters } from "../../src/render/page/numbers.js";
import { showKeypad } from "../../src/render/page/pad.js";
import { Typing, isShortcut } from "../../src/render/page/typing.js";
import { say } from "../../src/render/page/words.js";

/** The rest of a play page's puzzle. The figure only adds up lines here, and the engine judges. */
const UNPLAYED = {
  id: "", place: { key: "", isExample: false, sheet: null, group: null }, figure: 0, rule: "", dots: null, question: null, isLarge: false, takesAny: true, allowsNegatives: true, addends: [], numbers: [], numberSize: 0, hidesSum: false,
  solutions: [], shapes: [], isCountedByDrawing: false, hints: [],
};

/** The keypad's further keys, once they are asked for. The puzzle's own letters come before these. */
const ALGEBRA_KEYS = "xyabn";

export class Cells {
  /** @type {{ layout: Layout, board: Board, key: string } | null} */
  drawn = null;
  chosen = 0;
  keypad = "";
  hasAlgebraKeys = false;

  /**
   * @param {(text: string) => boolean} enter For the chosen cell. It returns whether that was taken.
   * @param {() => void} draw
   * @param {() => void} onChoose
   */
  constructor(enter, draw, onChoose) {
    this.onChoose = onChoose;
    this.typing = new Typing({ enter, draw, mayType: () => this.drawn !== null, focus: () => this.focus() });
    byId("solve").addEventListener("keydown", (event) => this.press(event) && event.preventDefault());
    addEventListener("resize", () => this.drawn?.board.fit());
  }

  focus() {
    this.drawn?.board.cells[this.chosen].focus({ preventScroll: true });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key has done all that it should.
   */
  press(event) {
    const { key, shiftKey } = event;
    if (!this.drawn || !document.activeElement?.closest("#board, #numbers") || isShortcut(event)) return false;
    const arrow = ARROWS[key];
    if (arrow) {
      this.choose(this.drawn.board.neighbour(this.chosen, arrow));
      return true;
    }
    if (this.typing.press(key)) return true;
    if (!byId("board").contains(document.activeElement)) return false;
    // Tab goes through the cells, so there must be a short way out.
    if (key === "Escape") byId("hint").focus();
    return (key === "Enter" || key === "Tab") && (this.moveOn(shiftKey ? -1 : 1) || key === "Enter");
  }

  /**
   * @param {number} way
   * @returns {boolean} Whether the choice is still in the figure: it has moved, or stays with a number that was refused.
   */
  moveOn(way) {
    if (!this.typing.finish()) return true;
    const next = this.drawn?.board.neighbour(this.chosen, [way, 0]) ?? this.chosen;
    const moves = next !== this.chosen;
    if (moves) this.choose(next);
    return moves;
  }

  /** @param {number} cell */
  choose(cell) {
    this.typing.finish();
    this.chosen = cell;
    this.onChoose();
    this.drawn?.board.cells[cell].focus();
  }

  /**
   * @param {number} length
   * @returns {number[] | undefined} Where so many values go: the chosen row, or on from the chosen cell, or the nearest row of that length.
   */
  rowFor(length) {
    const { board } = this.drawn ?? {};
    if (!board) return undefined;
    const away = (/** @type {number} */ cell, /** @type {number} */ other) => Math.abs(board.at(cell)[1] - board.at(other)[1]);
    const rowOf = (/** @type {number} */ cell) => board.order.filter((other) => away(cell, other) < 0.1);
    const own = rowOf(this.chosen);
    const nearest = [...board.order].sort((one, other) => away(one, this.chosen) - away(other, this.chosen));
    return [own, own.slice(own.indexOf(this.chosen)).slice(0, length), ...nearest.map(rowOf)].find((row) => row.length === length);
  }

  /** There is no figure to show. */
  clear() {
    this.drawn = null;
    for (const id of ["board", "legend", "lines"]) byId(id).replaceChildren();
  }

  /** @param {Layout} layout The figure is built again only if it is another. */
  lay(layout) {
    const key = JSON.stringify([layout.figure, layout.drawing]);
    const hadFocus = byId("board").contains(document.activeElement);
    let board = this.drawn?.board;
    if (!board || key !== this.drawn?.key) {
      const drawing = document.createElement("template");
      drawing.innerHTML = [layout.drawing.under, layout.drawing.over, ...layout.drawing.pens].join("");
      board = new Board(layout.figure, drawing, (cell) => this.choose(cell));
      if (!this.drawn) [this.chosen] = board.order;
    }
    measure(byId("board"), { "number-size": layout.numberSize });
    this.drawn = { layout, board, key };
    if (hadFocus) this.focus();
  }

  /** @param {Entry[]} known */
  showKeys(known) {
    const own = [...known.join("")].filter(hasLetters);
    const letters = own.length > 0 || this.hasAlgebraKeys ? [...new Set([...own.sort(), ...ALGEBRA_KEYS])].slice(0, Math.max(7, own.length)) : [];
    const signs = [..."-./ ", ...(letters.length > 0 ? [..."+()", ...letters] : [])];
    const keypad = document.documentElement.lang + signs.join("");
    if (keypad === this.keypad) return;
    this.keypad = keypad;
    showKeypad(signs, say("page-decimal") === ",", this.typing, () => this.moveOn(1));
    if (letters.length > 0) return;
    const more = addButton(byId("numbers"), "𝑥+", () => {
      this.hasAlgebraKeys = true;
      this.showKeys(known);
      this.focus();
    });
    more.setAttribute("aria-label", `x+ ${say("app-letter-keys")}`);
  }

  /**
   * @param {Entry[]} known
   * @param {Entry[]} entries
   * @param {Part | null} part
   */
  draw(known, entries, part) {
    this.showKeys(known);
    if (!this.drawn) return;
    const { layout, board } = this.drawn;
    const notation = { ...layout.notation, fractions: layout.notation.fractions || entries.join().includes("/") };
    const exact = (/** @type {Entry | undefined} */ text) => plainEntry(text, notation);
    const clues = layout.figure.cells.map((_, cell) => (hasLetters(known[cell] ?? "") ? null : exact(known[cell])));
    const game = new Game(layout.figure, { ...UNPLAYED, times: layout.times, notation, clues, sum: exact(layout.sum), totals: layout.totals.map(exact) });
    // An expression shows as it was typed, since collecting it is the person's own work.
    game.entries = clues.map((clue, cell) => clue ?? (hasLetters(entries[cell] ?? "") ? entries[cell] : exact(entries[cell])));
    board.figure.cells.forEach((each, cell) => (each.letter = hasLetters(known[cell] ?? "") ? `${known[cell]}` : undefined));
    board.draw(game, this.chosen, part, this.typing.text || null);
    board.fit();
  }
}
