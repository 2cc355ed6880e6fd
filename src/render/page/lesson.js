// A worked example. It is a lesson of its own: it takes the number that it asks for, and no entry can change it.

import { hint } from "./coach.js";
import { say } from "./words.js";
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {string} ending
 * @returns {Remark} Its hints one after another, each with what those before it have found, and the cell that it is about.
 */
export function worked(game, ending) {
  const trial = game.with([...game.puzzle.clues]);
  const solution = game.solution(0);
  trial.knowsSum = false;
  /** @type {Part[]} */
  const parts = [{ text: say("page-example", { rule: game.puzzle.rule }), placed: trial.entries }];
  while (trial.entries.includes(null)) {
    const { higher: method, next = trial.entries.indexOf(null) } = hint(trial);
    const said = [...(method?.parts ?? []), ...(method?.higher?.parts ?? [])];
    parts[0].asks ??= next;
    parts.push(...said.map((part) => ({ ...part, placed: trial.entries, asks: next })));
    trial.put(next, solution[next]);
    trial.knowsSum ||= said.some((part) => part.provesSum);
  }
  return { parts: [...parts, { text: ending, placed: trial.entries }] };
}

/**
 * @param {Game} game
 * @param {Part[]} parts The one that is shown, and those after it.
 * @param {number} cell
 * @param {Entry} entry
 * @returns {number | string} By how many parts the lesson goes on, or why it does not.
 */
export function answered(game, parts, cell, entry) {
  const { asks } = parts[0];
  if (asks === undefined || entry === null) return 0;
  if (cell !== asks) return say("page-example-elsewhere", { cell: game.figure.cells[asks].name });
  if (entry !== game.solution(0)[cell]) return say("page-example-again");
  return parts.findIndex(({ placed }) => placed?.[cell] !== null);
}
