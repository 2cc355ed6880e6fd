// What the page says about a game. It only looks things up in the embedded solutions and hints.

import { ladder } from "./message.js";
import { printed } from "./numbers.js";
import { say } from "./words.js";
/** @import { Game } from "./game.js" */

/** @type {(text: string, more?: Omit<Part, "text">) => Remark} */
const saying = (text, more) => ({ parts: [{ text, ...more }] });

/**
 * @param {Game} game
 * @returns {Remark | null} What to say once every cell is filled.
 */
export function ending(game) {
  if (game.isWon() && game.isRepeat) return saying(`${say(game.puzzle.isCountedByDrawing ? "page-again-turned" : "page-again-rearranged")} ${tally(game)}`);
  if (game.isWon()) return saying(`${say("page-solved")} ${game.puzzle.solutions.length > 1 ? tally(game) : ""}`);
  if (game.isBalanced()) return saying(game.puzzle.algebra ? say("page-letters-differ") : say("page-other-sum"));
  return game.entries.includes(null) ? null : plainFault(game);
}

/**
 * @param {Game} game
 * @returns {Remark | null} A fault that shows without knowing any solution.
 */
function plainFault(game) {
  const faulty = game.repeated();
  const entry = game.entries[faulty[0]];
  if (entry) {
    const [number, { addends }] = [printed(entry, game.puzzle.notation), game.puzzle];
    const isForeign = addends.length > 0 && !addends.includes(entry);
    return saying(isForeign ? say("page-not-listed", { text: number }) : say("page-too-often", { number }), { faulty });
  }
  const lines = game.lines();
  const off = lines.findIndex((line) => line.state === "off");
  if (off >= 0) return saying(say("page-line-wrong", { line: game.figure.lines[off].name }), { lines: [off] });
  const full = lines.flatMap(({ state }, line) => (state === "full" && game.sharesSum(line) ? [line] : []));
  return new Set(game.sumsIn(game.entries)).size > 1 ? saying(say("page-lines-differ"), { lines: full }) : null;
}

/**
 * @param {Game} game
 * @param {Set<number>} [avoided] Solutions of these shapes are left out, unless no others remain.
 * @returns {{ solution: string[], wrong: number[] }} The solution that most entries agree with, and those that do not.
 */
function nearest(game, avoided = new Set()) {
  const all = game.puzzle.solutions.map((_, index) => index);
  const fresh = all.filter((index) => !avoided.has(game.puzzle.shapes[index]));
  const compared = (fresh.length > 0 ? fresh : all).map((index) => {
    const solution = game.solution(index);
    return { solution, wrong: game.entries.flatMap((entry, cell) => (entry === null || entry === solution[cell] ? [] : [cell])) };
  });
  return compared.reduce((best, next) => (next.wrong.length < best.wrong.length ? next : best));
}

/**
 * @param {Game} game
 * @returns {Remark} The answer to "Am I right so far?".
 */
export function verdict(game) {
  const plain = ending(game) ?? plainFault(game);
  if (plain) return plain;
  if (game.puzzle.solutions.length === 0) {
    return saying(say("page-lines-only"));
  }
  const isRight = nearest(game).wrong.length === 0;
  return saying(isRight ? say("page-right-so-far") : say("page-dead-end"));
}

/**
 * @param {Game} game
 * @returns {Remark} A wrong entry, or the way from the pupil's entries to the next empty cell.
 */
export function hint(game) {
  const { solutions, notation } = game.puzzle;
  if (game.isWon() || solutions.length === 0) return verdict(game);
  const { solution, wrong } = nearest(game, game.shapesFound());
  const name = (/** @type {number} */ cell) => game.figure.cells[cell].name;
  if (wrong.length > 0) return blame(game, wrong);
  const next = game.entries.indexOf(null);
  const text = say(solutions.length === 1 ? "page-only-has" : "page-one-has", { number: printed(solution[next], notation), cell: name(next) });
  const nudge = say("page-nudge", { cell: name(next) });
  return reasoning(game) ?? ladder([[{ text: nudge, cells: [next] }], [{ text, cells: [next] }]], next);
}

/**
 * @param {Game} game
 * @param {number[]} astray The entries that keep it from the nearest new solution.
 * @returns {Remark} Which to take out, and why.
 */
function blame(game, astray) {
  const { solutions, shapes, numbers, notation } = game.puzzle;
  const found = game.shapesFound();
  const fresh = solutions.filter((_, index) => !found.has(shapes[index]));
  const [misfit] = nearest(game).wrong;
  const spent = astray.find((cell) => fresh.every((solution) => numbers[solution[cell]][0] !== game.entries[cell]));
  const cell = spent ?? misfit ?? astray[0];
  const isEverRight = solutions.some((solution) => numbers[solution[cell]][0] === game.entries[cell]);
  const about = { number: printed(game.entries[cell] ?? "", notation), cell: game.figure.cells[cell].name };
  let text = say(misfit === undefined ? "page-entries-found" : "page-entry-misfit", about);
  if (cell === spent && fresh.length > 0 && isEverRight) text = say("page-entry-found", about);
  if (!isEverRight) text = say("page-entry-wrong", about);
  return { parts: [{ text, faulty: [cell] }], next: cell };
}

/**
 * @param {Game} game Its entries are all right.
 * @returns {Remark | null} A line with one gap, or else the hint that takes most of the entries into account.
 */
function reasoning(game) {
  const isEmpty = (/** @type {number} */ cell) => game.entries[cell] === null;
  const usable = game.puzzle.hints.filter(({ needs }) => !needs.some(isEmpty));
  const ofSum = usable.find(({ gives }) => gives.length === 0);
  const helpful = usable.filter(({ gives, needsSum }) => gives.some(isEmpty) && (ofSum || !needsSum));
  const best = helpful.find(({ isEasy }) => isEasy) ?? helpful.sort((a, b) => b.needs.length - a.needs.length)[0];
  if (!best) return null;
  const proof = best.needsSum && !game.knowsSum ? ofSum : undefined;
  const method = best.method.map((part) => ({ ...part, provesSum: Boolean(proof) }));
  const number = best.number.map((part) => ({ ...part, provesSum: Boolean(proof) }));
  return ladder([[(proof ?? best).nudge], [...(proof?.method ?? []), ...method], number], best.gives.find(isEmpty));
}

/**
 * @param {Game} game
 * @returns {string} The listed numbers that are still to be placed, once play has begun.
 */
export function unused(game) {
  const { takesAny, numbers, notation, clues } = game.puzzle;
  if (takesAny || `${game.entries}` === `${clues}`) return "";
  const left = numbers.filter(([number]) => game.copiesLeft(number) > 0).map(([number]) => printed(number, notation));
  return left.length > 0 ? say("page-unused", { numbers: left.join(notation.comma ? "; " : ", ") }) : "";
}

/**
 * @param {Game} game
 * @returns {string} How the search for different solutions stands.
 */
export function tally(game) {
  const { solutions, shapes } = game.puzzle;
  if (solutions.length === 0) return say("page-no-solutions");
  return solutions.length === 1 ? "" : say("page-tally", { found: game.shapesFound().size, all: new Set(shapes).size });
}
