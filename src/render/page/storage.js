// Saved progress, format version 2. Each puzzle of a sheet has a record under its place's key, and a page has one for the
// puzzle that is open. Numbers are stored as they are written, so that they outlive any one page.
//
// Version 1 had the same records, under each puzzle's id alone, and `history` and `future` may be absent from them.
// They are only ever read, since older pages still use them.

import { plainEntry } from "./expressions.js";
/** @import { Game } from "./game.js" */

const VERSION = 2;

/**
 * @param {string} key
 * @param {number} [version]
 * @returns {Record<string, unknown> | null} Nothing if storage is blocked, or holds something else.
 */
function recall(key, version = VERSION) {
  try {
    const saved = JSON.parse(localStorage.getItem(`number-wheel:${key}`) ?? "{}");
    return saved.version === version ? saved : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} value
 * @returns {boolean} Whether it was saved.
 */
function remember(key, value) {
  try {
    localStorage.setItem(`number-wheel:${key}`, JSON.stringify({ ...value, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

/** @type {(games: Game[]) => string} */
const pageKey = (games) => `page:${games[0].puzzle.place.key}:${games.length}`;

/** @type {(games: Game[], index: number) => boolean} */
export const saveOpen = (games, index) => remember(pageKey(games), { index });

/**
 * @param {Game[]} games
 * @returns {number | null} The index of the one that was open, if any was.
 */
export function restorePage(games) {
  const old = takeOver(games);
  const page = recall(pageKey(games)) ?? old;
  games.forEach(restore);
  return page?.index === undefined ? null : Number(page.index);
}

/**
 * What version 1 saved goes to the first page that has the puzzle, and to any that was itself played with version 1.
 * @param {Game[]} games
 * @returns {Record<string, unknown> | null} Version 1's record of this page.
 */
function takeOver(games) {
  const page = recall(`batch:${games[0].puzzle.id}:${games.length}`, 1);
  const heirs = games.filter(({ puzzle }) => !recall(puzzle.place.key) && (page || !recall(`taken:${puzzle.id}`)));
  for (const { puzzle } of heirs) {
    const old = recall(puzzle.id, 1);
    if (old && remember(puzzle.place.key, old)) remember(`taken:${puzzle.id}`, {});
  }
  return page;
}

/** @param {Game[]} games */
export function clear(games) {
  remember(pageKey(games), {});
  for (const game of games) {
    if (recall(game.puzzle.place.key)) remember(game.puzzle.place.key, {});
    restore(game);
  }
}

/**
 * @param {Game} game
 * @param {unknown} saved
 * @returns {Entry[][]} Lists of entries, with whatever is not one of the numbers left empty.
 */
function boardsIn(game, saved) {
  const entry = (/** @type {unknown} */ label) => {
    const text = typeof label === "string" ? plainEntry(label, game.puzzle.notation) : null;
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
  for (const solution of boardsIn(game, recall(game.puzzle.place.key)?.found)) if (!solution.includes(null)) game.remember(solution);
}

/**
 * @param {Game} game
 * @returns {boolean} Whether it was saved.
 */
export function save(game) {
  mergeFound(game);
  const { entries, found, history, future, knowsSum, working } = game;
  return remember(game.puzzle.place.key, { entries, found, history, future, knowsSum, working });
}

/** @param {Game} game */
export function restore(game) {
  const { entries, history, future, knowsSum, working } = recall(game.puzzle.place.key) ?? {};
  game.entries = boardsIn(game, [entries])[0] ?? [...game.puzzle.clues];
  game.history = boardsIn(game, history);
  game.future = boardsIn(game, future);
  game.knowsSum = knowsSum === true && game.puzzle.solutions.length > 0;
  game.working = Object.fromEntries(Object.entries(working ?? {}).filter(([, text]) => typeof text === "string"));
  game.found = [];
  mergeFound(game);
}
