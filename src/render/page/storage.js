// Saved progress, format version 1. Numbers are stored as they are written, so that they outlive any one page.

/* exported recall, remember, save, restore */
"use strict";

const VERSION = 1;

/**
 * @param {string} key
 * @returns {Record<string, unknown>} Nothing if storage is blocked, or holds something else.
 */
function recall(key) {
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
function remember(key, value) {
  try {
    localStorage.setItem(`number-wheel:${key}`, JSON.stringify({ version: VERSION, ...value }));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Game} game
 * @returns {boolean} Whether it was saved.
 */
function save(game) {
  const written = (/** @type {Entry[]} */ entries) => entries.map((entry) => (entry === null ? null : game.puzzle.numbers[entry].label));
  return remember(game.puzzle.id, { entries: written(game.entries), found: game.found.map(written) });
}

/** @param {Game} game */
function restore(game) {
  const { id, clues, numbers } = game.puzzle;
  const read = (/** @type {unknown} */ labels) =>
    clues.map((clue, cell) => {
      const entry = numbers.findIndex((number) => Array.isArray(labels) && number.label === labels[cell]);
      return clue ?? (entry < 0 ? null : entry);
    });
  const { entries, found } = recall(id);
  game.entries = read(entries);
  game.found = Array.isArray(found) ? found.map(read).filter((solution) => !solution.includes(null)) : [];
}
