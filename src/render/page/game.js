// One puzzle in play: its entries, their history, and what the lines make.

import { madeBy } from "./expressions.js";
import { hasLetters } from "./numbers.js";

const MAX_HISTORY = 200;

export class Game {
  /**
   * @param {Figure} figure
   * @param {Puzzle} puzzle
   */
  constructor(figure, puzzle) {
    this.figure = figure;
    this.puzzle = puzzle;
    this.entries = [...puzzle.clues];
    /** @type {Entry[][]} The entries before each move. */
    this.history = [];
    /** @type {Entry[][]} Those that Undo took back. */
    this.future = [];
    /** @type {Entry[][]} The solutions that the player has reached. */
    this.found = [];
    /** The last move reached a solution that is not different from an earlier one. */
    this.isRepeat = false;
    /** A hint has proved the hidden sum. */
    this.knowsSum = false;
    /** @type {Record<number, string>} Expressions that are right but are no answer yet, as they were typed, by cell. */
    this.working = {};
  }

  /**
   * @param {Entry[]} entries
   * @returns {Game} The same puzzle with other entries, to show or to try.
   */
  with(entries) {
    return Object.assign(new Game(this.figure, this.puzzle), { entries, knowsSum: this.knowsSum });
  }

  /** @param {Entry[]} entries */
  moveTo(entries) {
    if (`${entries}` === `${this.entries}`) return;
    this.history = [...this.history, this.entries].slice(-MAX_HISTORY);
    this.future = [];
    this.entries = entries;
    const before = this.shapesFound().size;
    if (this.isWon()) this.remember(entries);
    this.isRepeat = this.isWon() && this.puzzle.solutions.length > 1 && this.shapesFound().size === before;
  }

  /** @param {Entry[]} solution */
  remember(solution) {
    if (!this.found.some((known) => `${known}` === `${solution}`)) this.found.push(solution);
  }

  /**
   * @param {number} cell
   * @param {Entry} entry
   */
  put(cell, entry) {
    delete this.working[cell];
    if (this.puzzle.clues[cell] === null) this.moveTo(this.entries.map((old, at) => (at === cell ? entry : old)));
  }

  reset() {
    this.working = {};
    this.moveTo([...this.puzzle.clues]);
  }

  undo() {
    this.travel(this.history, this.future);
  }

  redo() {
    this.travel(this.future, this.history);
  }

  /**
   * @param {Entry[][]} from
   * @param {Entry[][]} to
   */
  travel(from, to) {
    const entries = from.pop();
    if (entries) to.push(this.entries);
    this.entries = entries ?? this.entries;
    this.isRepeat = false;
  }

  /** @type {(line: number) => boolean} */
  sharesSum = (line) => this.puzzle.totals[line] === null && this.figure.lines[line].totalCell === null;

  /**
   * @param {Entry[]} entries
   * @returns {string[]} What each full line that shares the sum makes.
   */
  sumsIn(entries) {
    const full = this.figure.lines.filter(({ cells }, line) => this.sharesSum(line) && cells.every((cell) => entries[cell] !== null));
    return full.map(({ cells }) => madeBy(cells.map((cell) => entries[cell]), this.puzzle));
  }

  /** @returns {Entry} The sum, if it is shown or a hint has proved it. */
  toldSum() {
    if (this.knowsSum) return this.sumsIn(this.solution(0))[0];
    return this.puzzle.hidesSum ? null : this.puzzle.sum;
  }

  /** @returns {Entry} The sum to hold lines to, once it is certain. Lines that agree with each other may both be wrong. */
  sum() {
    const certain = this.toldSum() ?? this.sumsIn(this.puzzle.clues)[0];
    const sums = new Set(this.sumsIn(this.entries));
    const [first = null] = sums;
    const isSettled = !this.entries.includes(null) && sums.size === 1 && this.repeated().length === 0;
    return certain ?? (isSettled && first === (this.puzzle.sum ?? first) ? first : null);
  }

  /** @returns {LineState[]} */
  lines() {
    const sum = this.sum();
    return this.figure.lines.map(({ cells, totalCell }, line) => {
      const entries = cells.map((cell) => this.entries[cell]);
      const [made, isEmpty] = [madeBy(entries, this.puzzle), entries.every((entry) => entry === null)];
      const total = this.sharesSum(line) ? sum : (this.puzzle.totals[line] ?? this.entries[totalCell ?? 0]);
      if (entries.includes(null) || total === null) return { made, isEmpty, state: entries.includes(null) ? "open" : "full" };
      // While a letter is still to be found, a line that has it may be just the equation for it.
      const isEquation = hasLetters(made + total) && !this.puzzle.algebra?.keepsLetters;
      return { made, isEmpty, state: made === total ? "right" : isEquation ? "full" : "off" };
    });
  }

  /**
   * @param {string} entry
   * @returns {number} How many more times the number may be used.
   */
  copiesLeft(entry) {
    const copies = this.puzzle.takesAny ? Infinity : (this.puzzle.numbers.find(([number]) => number === entry)?.[1] ?? 0);
    return copies - this.entries.filter((other) => other === entry).length;
  }

  /** @returns {number[]} The cells whose number is used too often. */
  repeated() {
    const { addends } = this.puzzle;
    if (addends.length === 0) return this.entries.flatMap((entry, cell) => (entry !== null && this.copiesLeft(entry) < 0 ? [cell] : []));
    const held = this.entries.map((entry, cell) => (this.figure.lines.some(({ cells, totalCell }) => totalCell === cell && cells.length > 1) ? null : entry));
    const times = (/** @type {Entry[]} */ list, /** @type {Entry} */ entry) => list.filter((other) => other === entry).length;
    return held.flatMap((entry, cell) => (entry !== null && times(held, entry) > times(addends, entry) ? [cell] : []));
  }

  /** @returns {boolean} Every cell is filled, no number is repeated and all lines agree. */
  isBalanced() {
    if (this.entries.includes(null) || this.repeated().length > 0) return false;
    return new Set(this.sumsIn(this.entries)).size <= 1 && this.lines().every((line) => line.state !== "off");
  }

  /** @returns {boolean} The rules decide this, not the list of solutions, so any valid solution wins. Only with algebra does the list. */
  isWon() {
    if (this.puzzle.algebra) return this.puzzle.solutions.some((_, index) => `${this.solution(index)}` === `${this.entries}`);
    return this.isBalanced() && (this.puzzle.sum === null || this.sumsIn(this.entries)[0] === this.puzzle.sum);
  }

  /**
   * @param {number} index
   * @returns {string[]} One of the embedded solutions.
   */
  solution(index) {
    return this.puzzle.solutions[index].map((number) => this.puzzle.numbers[number][0]);
  }

  /** @returns {Set<number>} The different solutions that the player has reached. */
  shapesFound() {
    const { solutions, shapes, numbers } = this.puzzle;
    const position = (/** @type {Entry[]} */ found) => solutions.findIndex((known) => known.every((number, cell) => numbers[number][0] === found[cell]));
    return new Set(this.found.map(position).filter((at) => at >= 0).map((at) => shapes[at]));
  }
}
