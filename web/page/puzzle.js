// A puzzle under “Solve my puzzle”, as one value: its figure, numbers, sum, clues and letters. A person's answers are
// kept beside it, and nothing that is done to them changes it.

import { hasLetters } from "../../src/render/page/numbers.js";
import { Typed } from "./typed.js";
import { sourceOf } from "./work.js";

/** @type {(text: string) => boolean} */
export const isNumber = (text) => text !== "" && !hasLetters(text);

export class OpenPuzzle {
  /**
   * @param {Work} work Its `numbers` is what the person chose, or else `assumed`, or nothing in a link that leaves it to the clues.
   * @param {string} file
   * @param {SketchCell[]} cells
   */
  constructor(work, file, cells) {
    const { figure, numbers, list, reuse, totals, times, sum, _any } = work;
    const names = cells.map(({ name }) => name);
    const listed = numbers === "list" ? { numbers: list, reuse: reuse !== "" || undefined, any_totals: totals !== "" || undefined } : {};
    const takesAny = numbers === "any" || (numbers === "assumed" && _any !== "");
    /** @type {Source} */
    this.source = { ...sourceOf(figure, file, times), ...(takesAny ? { numbers: "any" } : listed), sum: sum.trim() || undefined };
    this.unlisted = { usual: "usual", "": "fitting" }[numbers];
    this.known = new Typed(work.known, names, cells.map(({ clue, letter }) => clue ?? letter ?? ""));
    this.entries = new Typed(work.entries, names, cells.map(() => ""));
    /** The entries that no known number hides. */
    this.answers = this.entries.cells.map((entry, cell) => (isNumber(this.known.cells[cell]) ? "" : entry));
  }

  /** @returns {string} All that a hint rests on, besides the answers. */
  premises = () => JSON.stringify([this.source, this.unlisted, this.known.cells]);

  /** @type {(want: string) => Job} */
  job = (want) => ({ job: "solve", source: this.source, unlisted: this.unlisted, known: this.known.cells, entries: this.answers, want });
}
