// A number that is typed into a cell one character at a time.

import { plain, readNumber } from "./numbers.js";
/** @import { Game } from "./game.js" */

/** After this many milliseconds, a character that cannot carry the number on starts a new one. */
const PAUSE = 1200;
const MAX_TYPED = 20;

export class Typing {
  /**
   * @param {Game} game
   * @param {number} cell
   */
  constructor(game, cell) {
    this.game = game;
    this.cell = cell;
    this.text = "";
    this.lastTime = 0;
    /** The whole number is one move, so each character first takes back what the last one entered. */
    this.before = { entries: game.entries, history: game.history, future: game.future };
  }

  /**
   * @param {string} text
   * @returns {Entry} What the text enters, if it is a number that the puzzle has.
   */
  entryFor(text) {
    const { takesAny, numbers, notation } = this.game.puzzle;
    const value = readNumber(text);
    const entry = value && plain(value, notation);
    return takesAny || numbers.some(([number]) => number === entry) ? entry : null;
  }

  /**
   * @param {string} text
   * @returns {boolean} Could more characters make it one?
   */
  mayGoOn(text) {
    const { takesAny, numbers, notation } = this.game.puzzle;
    const isUnderWay = /^-?(\d*\.?\d*|(\d+ )?\d*|(\d+ )?\d+\/\d*)$/.test(text);
    if (takesAny || (notation.mixed && /^-?\d+( \d*\/?\d*)?$/.test(text) && this.entryFor(text) === null)) return isUnderWay;
    return numbers.some(([number]) => number.startsWith(text.replace(/^(-?)\./, "$10.")));
  }

  /**
   * @param {string} character
   * @param {number} time
   */
  add(character, time) {
    const longer = this.text + character;
    const fits = this.entryFor(longer) !== null || this.mayGoOn(longer);
    this.show(fits || time - this.lastTime < PAUSE ? longer.slice(0, MAX_TYPED) : character);
    this.lastTime = time;
  }

  /** @param {string} text */
  show(text) {
    this.text = text;
    Object.assign(this.game, this.before);
    const entry = this.entryFor(text);
    if (entry !== null) this.game.put(this.cell, entry);
  }

  /** @returns {"entered" | "under way" | "refused"} */
  state() {
    if (this.entryFor(this.text) !== null) return "entered";
    return this.mayGoOn(this.text) ? "under way" : "refused";
  }
}
