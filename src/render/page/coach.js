// What the page says about a game. It only looks things up in the embedded solutions and steps.

/* exported ending, verdict, hint, tally */
"use strict";

/**
 * @param {Game} game
 * @returns {Remark | null} What to say once every cell is filled.
 */
function ending(game) {
  if (game.isWon()) {
    const again = game.puzzle.solutions.length === 1 ? "" : " Press Reset to look for another solution.";
    return { texts: [`✓ Solved! Every line has the same sum.${again}`] };
  }
  if (game.isBalanced()) return { texts: ["The lines agree, but this is not yet the sum that the puzzle asks for."] };
  return game.entries.includes(null) ? null : plainFault(game);
}

/**
 * @param {Game} game
 * @returns {Remark | null} A fault that shows without knowing any solution.
 */
function plainFault(game) {
  const faulty = game.repeated();
  const entry = game.entries[faulty[0]];
  if (typeof entry === "number") return { texts: [`✗ Not yet: ${game.puzzle.numbers[entry].label} is used too often.`], faulty };
  const off = game.lines().findIndex((line) => line.state === "off");
  return off < 0 ? null : { texts: [`✗ Not yet: ${game.page.lines[off].name} has the wrong sum.`] };
}

/**
 * @param {Game} game
 * @returns {{ solution: number[], wrong: number[] }} The solution that most entries agree with, and those that do not.
 */
function nearest(game) {
  const compared = game.puzzle.solutions.map((solution) => ({
    solution,
    wrong: game.entries.flatMap((entry, cell) => (entry === null || entry === solution[cell] ? [] : [cell])),
  }));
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
    return { texts: ["No line is wrong so far. This page checks lines only, so it cannot tell whether you can finish from here."] };
  }
  const isRight = nearest(game).wrong.length === 0;
  return { texts: [isRight ? "✓ Yes, you are right so far." : "✗ Not quite: you cannot finish from here. A hint will show what to change."] };
}

/**
 * @param {Game} game
 * @returns {Remark} A wrong entry, or the way to the next empty cell.
 */
function hint(game) {
  const { solutions, steps, numbers } = game.puzzle;
  if (game.isWon() || solutions.length === 0) return verdict(game);
  const { solution, wrong } = nearest(game);
  const name = (/** @type {number} */ cell) => game.page.cells[cell].name;
  if (wrong.length > 0) {
    const [cell] = wrong;
    const why = solutions.length === 1 ? "is wrong" : "does not fit with the rest";
    return { texts: [`✗ The ${numbers[game.entries[cell] ?? 0].label} in ${name(cell)} ${why}. Take it out.`], faulty: [cell], next: cell };
  }
  const isEmpty = (/** @type {number} */ cell) => game.entries[cell] === null;
  const last = steps.findIndex((step) => step.cells.some(isEmpty));
  if (last < 0) {
    const next = game.entries.indexOf(null);
    return { texts: [`There is a solution with ${numbers[solution[next]].label} in ${name(next)}.`], next };
  }
  let first = last;
  while (first > 0 && steps[first - 1].cells.length === 0) first -= 1;
  return {
    texts: steps.slice(first, last + 1).map((step) => step.text),
    earlier: steps.slice(0, first).filter((step) => step.cells.length === 0).map((step) => step.text),
    next: steps[last].cells.find(isEmpty),
  };
}

/**
 * @param {Game} game
 * @returns {string} How the search for different solutions stands.
 */
function tally(game) {
  const { solutions, shapes } = game.puzzle;
  if (solutions.length === 0) return "This page does not hold the puzzle's solutions, so it checks lines only.";
  return solutions.length === 1 ? "" : `Different solutions found: ${game.differentFound()} of ${new Set(shapes).size}.`;
}
