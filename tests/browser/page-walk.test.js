// Random keys and taps on the play page, against a model of what each cell should hold.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cellName, choose, entries, open, press } from "./driver.js";
import { picker } from "./walk.js";

const KEY_NAMES = { "-": "minus", ".": "decimal mark" };

/** The rules of `docs/sheets.md`, for a figure that takes any number. */
class Model {
  typed = "";
  past = [];
  future = [];

  constructor(clues) {
    this.clues = this.cells = clues;
    this.chosen = clues.indexOf("");
  }

  shown = () => this.cells.map((held, cell) => (cell === this.chosen && this.typed ? this.typed : held));

  put(entry) {
    if (this.clues[this.chosen] !== "" || this.cells[this.chosen] === entry) return;
    this.past.push(this.cells);
    this.future = [];
    this.cells = this.cells.with(this.chosen, entry);
  }

  type(character) {
    if (this.clues[this.chosen] === "") this.typed += character;
  }

  finish() {
    if (/^-?\d*\.?\d+$/.test(this.typed)) this.put(`${Number(this.typed)}`);
    this.typed = "";
  }

  /** What would take something back drops a half-typed number instead. */
  takeBack(otherwise) {
    if (this.typed === "") otherwise();
    this.typed = "";
  }

  travel(from, to) {
    if (from.length === 0) return;
    to.push(this.cells);
    this.cells = from.pop();
  }
}

for (const seed of [1, 2]) {
  test(`each cell holds what was typed into it, seed ${seed}`, async (t) => {
    const { page } = await open(t, "draw pyramid:3 --clues D=-0.5");
    const pick = picker(seed);
    const model = new Model(await entries(page));
    const character = () => pick([..."12340.-"]);
    const erase = () => model.takeBack(() => model.put(""));
    const backspace = () => (model.typed ? (model.typed = model.typed.slice(0, -1)) : model.put(""));
    const moves = {
      key: (typed = character()) => [page.keyboard.type(typed), model.type(typed)],
      keypad: (typed = character()) => [press(page, KEY_NAMES[typed] ?? typed, "#numbers"), model.type(typed)],
      ok: () => [press(page, "OK"), model.finish()],
      tap: (cell = pick([0, 1, 2, 3, 4, 5])) => [choose(page, cellName(cell)), model.finish(), (model.chosen = cell)],
      // Enter on a cell goes to the keypad, whose first key must not be pressed by the Enter after the number.
      keyboardAlone: () => {
        const keys = async () => {
          await page.$eval(".chosen", (cell) => cell.focus());
          for (const key of ["Enter", "0", ".", "4", "Enter"]) await page.keyboard.press(key);
        };
        return [keys(), model.finish(), [..."0.4"].forEach((typed) => model.type(typed)), model.finish()];
      },
      backspace: () => [page.keyboard.press("Backspace"), backspace()],
      escape: () => [page.keyboard.press("Escape"), model.takeBack(() => {})],
      erase: () => [press(page, "Erase"), erase()],
      delete: () => [page.keyboard.press("Delete"), erase()],
      undo: () => [press(page, "Undo"), model.takeBack(() => model.travel(model.past, model.future))],
      redo: () => [press(page, "Redo"), model.takeBack(() => model.travel(model.future, model.past))],
      check: () => [press(page, "Check"), model.finish()],
      reload: () => [page.reload(), (model.typed = ""), (model.chosen = Math.max(0, model.cells.indexOf("")))],
    };
    const made = [];
    for (let step = 0; step < 120; step++) {
      made.push(pick([...Object.keys(moves), "key", "key", "key", "keypad", "keypad", "tap"]));
      await moves[made.at(-1)]()[0];
      assert.deepEqual(await entries(page), model.shown(), made.slice(-8).join(", "));
    }
  });
}
