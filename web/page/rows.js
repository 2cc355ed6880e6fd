// The straight rows of a drawing, as a finger makes them.

import { distance } from "./sketch.js";

/** How far a cell may be off a row, in steps from cell to cell. Any three cells of a ring are nearly in a row, so they get less. */
const SLACK = { three: 0.12, more: 0.25 };
/** And however long the steps are, in cells. */
const MAX_OFF = 0.5;

/**
 * @param {Spot} from
 * @param {Spot} to
 * @param {Spot} at
 * @returns {{ along: number, aside: number }} Where it is, for somebody who goes that way.
 */
export function seenFrom(from, to, at) {
  const length = distance(from, to);
  const across = (to[0] - from[0]) / length;
  const down = (to[1] - from[1]) / length;
  return { along: (at[0] - from[0]) * across + (at[1] - from[1]) * down, aside: (at[0] - from[0]) * down - (at[1] - from[1]) * across };
}

/**
 * @param {{ along: number, aside: number }[]} seen All the cells, as seen from a row's first.
 * @param {number} length
 * @param {number} step
 * @returns {boolean} Whether cells follow at both its ends, so that it is just a part of a ring.
 */
function goesOn(seen, length, step) {
  const follows = (/** @type {number} */ past, /** @type {number} */ aside) => past > 0.4 * Math.abs(aside) + 0.01 && Math.hypot(past, aside) < 1.5 * step;
  return seen.some(({ along, aside }) => follows(-along, aside)) && seen.some(({ along, aside }) => follows(along - length, aside));
}

/**
 * @param {SketchCell[]} cells
 * @param {SketchCell} first
 * @param {SketchCell} last
 * @returns {{ names: string[], off: number } | null} The row with these ends, and how crooked it is.
 */
function rowBetween(cells, first, last) {
  const length = distance(first.at, last.at);
  const seen = cells.map(({ name, at }) => ({ name, ...seenFrom(first.at, last.at, at) }));
  const between = seen.filter(({ name, along }) => name === first.name || name === last.name || (along > 0 && along < length));
  const row = between.filter(({ aside }) => Math.abs(aside) < 2 * MAX_OFF).sort((a, b) => Math.abs(a.aside) - Math.abs(b.aside));
  // The cell that is furthest off may belong to a row beside it.
  for (; row.length >= 3; row.pop()) {
    const middle = row.reduce((total, { aside }) => total + aside, 0) / row.length;
    const off = Math.max(...row.map(({ aside }) => Math.abs(aside - middle)));
    const slack = ((row.length === 3 ? SLACK.three : SLACK.more) * length) / (row.length - 1);
    if (off > Math.min(slack, MAX_OFF)) continue;
    if (row.length === 3 && off > 0.01 && goesOn(seen, length, length / 2)) return null;
    return { names: row.sort((a, b) => a.along - b.along).map(({ name }) => name), off };
  }
  return null;
}

/**
 * Two straight lines cross at most once. So the longest and straightest rows are taken first, and rule out any other that
 * has two of their cells.
 * @param {Sketch} sketch
 * @returns {string[][]} Each whole row of three cells or more that is no line yet.
 */
export function straightRows({ cells, lines }) {
  const rows = cells.flatMap((first, nth) => cells.slice(nth + 1).flatMap((last) => rowBetween(cells, first, last) ?? []));
  const best = [...rows].sort((a, b) => b.names.length - a.names.length || a.off - b.off);
  /** @type {string[][]} */
  const taken = [];
  for (const { names } of best) {
    if (taken.every((other) => names.filter((name) => other.includes(name)).length < 2)) taken.push(names);
  }
  const keyOf = (/** @type {string[]} */ names) => [...names].sort().join(" ");
  const drawn = new Set(lines.flatMap((line) => [keyOf(line.cells), keyOf([...line.cells, line.total])]));
  return rows.map(({ names }) => names).filter((names) => taken.includes(names) && !drawn.has(keyOf(names)));
}
