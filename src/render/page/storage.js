// Saved progress, format version 1. Numbers are stored as they are written, so that they outlive any one page.
// `history` and `future` may be absent.

import { plain, readNumber } from "./numbers.js";
/** @import { Game } from "./game.js" */

const VERSION = 1;

/**
 * @param {string} key
 * @returns {Record<string, unknown>} Nothing if storage is blocked, or holds something else.
 */
export function recall(key) {
  try {
    const saved = JSON.parse(localStorage.getItem(`number-wheel:${key}`) ?? "{}");
    return saved.version === VERSION ? saved : {};
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} value
 * @returns {boolean} Whether it was saved.
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`number-wheel:${key}`, JSON.stringify({ version: VERSION, ...value }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  try {
    localStorage.removeItem(`number-wheel:${key}`);
  } catch {
    // Where storage is blocked there is nothing to forget.
  }
}

/**
 * @param {Game} game
 * @param {unknown} saved
 * @returns {Entry[][]} Lists of entries, with whatever is not one of the numbers left empty.
 */
function boardsIn(game, saved) {
  const entry = (/** @type {unknown} */ label) => {
    const value = typeof label === "string" ? readNumber(label) : null;
    const text = value && plain(value, game.puzzle.notation);
    return game.puzzle.takesAny || game.puzzle.numbers.some(([number]) => number === text) ? text : null;
  };
  const boards = Array.isArray(saved) ? saved.filter(Array.isArray) : [];
  return boards.map((labels) => game.puzzle.clues.map((clue, cell) => clue ?? entry(labels[cell])));
}

/**
 * Another tab may have found solutions since this one last looked, and they are kept.
 * @param {Game} game
 */
function mergeFound(game) {
  for (const solution of boardsIn(game, recall(game.puzzle.id).found)) if (!solution.includes(null)) game.remember(solution);
}

/**
 * @param {Game} game
 * @returns {boolean} Whether it was saved.
 */
export function save(game) {
  mergeFound(game);
  const { entries, found, history, future } = game;
  return remember(game.puzzle.id, { entries, found, history, future });
}

/** @param {Game} game */
export function restore(game) {
  const { entries, history, future } = recall(game.puzzle.id);
  game.entries = boardsIn(game, [entries])[0] ?? [...game.puzzle.clues];
  [game.history, game.future, game.found] = [boardsIn(game, history), boardsIn(game, future), []];
  mergeFound(game);
}
