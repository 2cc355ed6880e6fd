// What the page says about a game. It only looks things up in the embedded solutions and hints.

/* global printed */
/* exported ending, hint, tally, verdict */
"use strict";

/** @type {(text: string, more?: Omit<Part, "text">) => Remark} */
const saying = (text, more) => ({ parts: [{ text, ...more }] });

/**
 * @param {Game} game
 * @returns {Remark | null} What to say once every cell is filled.
 */
function ending(game) {
  if (game.isWon() && game.isRepeat) {
    const how = game.puzzle.isCountedByDrawing ? "turned or flipped over" : "rearranged so that each line keeps its numbers";
    return saying(`✓ Solved! But this is one that you found before, perhaps ${how}, so it does not count again. ${tally(game)}`);
  }
  if (game.isWon()) return saying(`✓ Solved! Every line adds up as it should. ${game.puzzle.solutions.length > 1 ? tally(game) : ""}`);
  if (game.isBalanced()) return saying("The lines agree, but this is not yet the sum that the puzzle asks for.");
  return game.entries.includes(null) ? null : plainFault(game);
}

/**
 * @param {Game} game
 * @returns {Remark | null} A fault that shows without knowing any solution.
 */
function plainFault(game) {
  const faulty = game.repeated();
  const entry = game.entries[faulty[0]];
  if (entry) return saying(`✗ Not yet: ${printed(entry, game.puzzle.notation)} is used too often.`, { faulty });
  const lines = game.lines();
  const off = lines.findIndex((line) => line.state === "off");
  if (off >= 0) return saying(`✗ Not yet. ${game.figure.lines[off].name} does not add up.`, { lines: [off] });
  const full = lines.flatMap(({ state }, line) => (state === "full" && game.sharesSum(line) ? [line] : []));
  return new Set(game.sumsIn(game.entries)).size > 1 ? saying("✗ Not yet: the full lines do not all make the same.", { lines: full }) : null;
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
function verdict(game) {
  const plain = ending(game) ?? plainFault(game);
  if (plain) return plain;
  if (game.puzzle.solutions.length === 0) {
    return saying("No line is wrong so far. This page checks lines only, so it cannot tell whether you can finish from here.");
  }
  const isRight = nearest(game).wrong.length === 0;
  return saying(isRight ? "✓ Yes, you are right so far." : "✗ Not quite: you cannot finish from here. A hint will show what to change.");
}

/**
 * @param {Game} game
 * @returns {Remark} A wrong entry, or the way from the pupil's entries to the next empty cell.
 */
function hint(game) {
  const { solutions, notation } = game.puzzle;
  if (game.isWon() || solutions.length === 0) return verdict(game);
  const { solution, wrong } = nearest(game, game.shapesFound());
  const name = (/** @type {number} */ cell) => game.figure.cells[cell].name;
  if (wrong.length > 0) {
    const [cell] = wrong;
    const misfit = nearest(game).wrong.length > 0 ? "does not fit with the rest" : "leads only to a solution that you have found";
    const text = `✗ The ${printed(game.entries[cell] ?? "", notation)} in ${name(cell)} ${solutions.length === 1 ? "is wrong" : misfit}. Take it out.`;
    return { parts: [{ text, faulty: [cell] }], next: cell };
  }
  const next = game.entries.indexOf(null);
  const kind = solutions.length === 1 ? "The solution has" : "There is a solution with";
  return reasoning(game) ?? { parts: [{ text: `${kind} ${printed(solution[next], notation)} in ${name(next)}.`, cells: [next] }], next };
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
  return best ? { parts: [...(best.needsSum && ofSum ? ofSum.parts : []), ...best.parts], next: best.gives.find(isEmpty) } : null;
}

/**
 * @param {Game} game
 * @returns {string} How the search for different solutions stands.
 */
function tally(game) {
  const { solutions, shapes } = game.puzzle;
  if (solutions.length === 0) return "This page does not hold the puzzle's solutions, so it checks lines only.";
  return solutions.length === 1 ? "" : `Different solutions found: ${game.shapesFound().size} of ${new Set(shapes).size}.`;
}
