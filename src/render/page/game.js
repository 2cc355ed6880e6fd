// One puzzle in play: its entries, their history, and what the lines make.

/* exported Game */
"use strict";

class Game {
  /**
   * @param {Page} page
   * @param {Puzzle} puzzle
   */
  constructor(page, puzzle) {
    this.page = page;
    this.puzzle = puzzle;
    this.entries = [...puzzle.clues];
    /** @type {Entry[][]} */
    this.history = [];
    /**
     * The solutions that the player has reached.
     * @type {Entry[][]}
     */
    this.found = [];
  }

  /**
   * @param {number} cell
   * @param {Entry} entry
   * @param {boolean} [amends] It finishes the last move, as the second digit of a number does.
   */
  put(cell, entry, amends = false) {
    if (this.puzzle.clues[cell] !== null) return;
    if (amends) this.undo();
    this.history.push([...this.entries]);
    this.entries[cell] = entry;
    const isNew = !this.found.some((known) => `${known}` === `${this.entries}`);
    if (isNew && this.isWon()) this.found.push([...this.entries]);
  }

  undo() {
    this.entries = this.history.pop() ?? this.entries;
  }

  reset() {
    this.history.push(this.entries);
    this.entries = [...this.puzzle.clues];
  }

  /**
   * Each line's total so far. A full line is right or off once there is a sum to hold it to:
   * the puzzle's, or else the one that most full lines have.
   * @returns {{ total: bigint, isEmpty: boolean, state: "open" | "full" | "right" | "off" }[]}
   */
  lines() {
    const lines = this.page.lines.map(({ cells }) => {
      const filled = cells.map((cell) => this.entries[cell]).filter((entry) => entry !== null);
      const total = filled.reduce((sum, entry) => sum + BigInt(this.puzzle.numbers[entry].units), 0n);
      return { total, isEmpty: filled.length === 0, isFull: filled.length === cells.length };
    });
    const totals = lines.filter((line) => line.isFull).map((line) => line.total);
    const votes = (/** @type {bigint} */ total) => totals.filter((other) => other === total).length;
    const commonest = totals.length > 1 ? [...totals].sort((a, b) => votes(b) - votes(a))[0] : null;
    const sum = this.puzzle.sum === null || this.puzzle.hidesSum ? commonest : BigInt(this.puzzle.sum);
    return lines.map(({ total, isEmpty, isFull }) => {
      if (!isFull || sum === null) return { total, isEmpty, state: isFull ? "full" : "open" };
      return { total, isEmpty, state: total === sum ? "right" : "off" };
    });
  }

  /**
   * @param {number} entry
   * @returns {number} How many more times the number may be used.
   */
  copiesLeft(entry) {
    return this.puzzle.numbers[entry].copies - this.entries.filter((other) => other === entry).length;
  }

  /** @returns {number[]} The cells whose number is used too often. */
  repeated() {
    return this.entries.flatMap((entry, cell) => (entry !== null && this.copiesLeft(entry) < 0 ? [cell] : []));
  }

  /** @returns {boolean} Every cell is filled, no number is repeated and all lines agree. */
  isBalanced() {
    return !this.entries.includes(null) && this.repeated().length === 0 && this.lines().every((line) => line.state !== "off");
  }

  /** @returns {boolean} The rules decide this, not the list of solutions, so any valid solution wins. */
  isWon() {
    return this.isBalanced() && (this.puzzle.sum === null || this.lines()[0].total === BigInt(this.puzzle.sum));
  }

  /** @returns {number} How many different solutions the player has reached. */
  differentFound() {
    const { solutions, shapes } = this.puzzle;
    const position = (/** @type {Entry[]} */ found) => solutions.findIndex((known) => known.every((entry, cell) => entry === found[cell]));
    return new Set(this.found.map(position).filter((at) => at >= 0).map((at) => shapes[at])).size;
  }
}
