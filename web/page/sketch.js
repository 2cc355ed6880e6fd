// A figure as it is drawn, and the puzzle file that says the same. Lengths are about a cell's width. Nothing is changed in place.

/** A tap this near to a cell's centre is on it. */
const REACH = 0.5;
/** The gap between the nearest cells of a figure that comes with positions on another scale. */
const GAP = 1.5;

/** @type {Sketch} */
export const BLANK = { cells: [], lines: [], rules: {} };

/** @type {(one: Spot, other: Spot) => number} */
export const distance = ([x, y], [across, down]) => Math.hypot(x - across, y - down);

/** @type {(sketch: Sketch, at: Spot, reach?: number) => SketchCell | undefined} */
export const cellNear = ({ cells }, at, reach = REACH) => cells.filter((cell) => distance(cell.at, at) < reach).sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];

/** @type {(sketch: Sketch, at: Spot, except?: string) => boolean} */
export const isFree = ({ cells }, at, except) => cells.every((cell) => cell.name === except || distance(cell.at, at) > 0.99);

/** @type {(index: number) => string} A to Z, then AA. */
const letters = (index) => (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** @type {(sketch: Sketch, at: Spot, isBox: boolean) => Sketch} */
export function withNewCell(sketch, at, isBox) {
  let index = 0;
  while (sketch.cells.some(({ name }) => name.toUpperCase() === letters(index))) index++;
  return { ...sketch, cells: [...sketch.cells, { name: letters(index), at, isBox, clue: null }] };
}

/** @type {(sketch: Sketch, name: string, changes: Partial<SketchCell>) => Sketch} */
export const withCellChanged = (sketch, name, changes) => ({ ...sketch, cells: sketch.cells.map((cell) => (cell.name === name ? { ...cell, ...changes } : cell)) });

/** @type {(sketch: Sketch, name: string) => Sketch} Its lines go too, since without it they would say something else. */
export function withoutCell(sketch, name) {
  const lines = sketch.lines.filter(({ cells, total }) => !cells.includes(name) && total !== name);
  const equations = sketch.equations?.filter((equation) => !equation.split(/[ *]/).includes(name));
  return { ...sketch, cells: sketch.cells.filter((cell) => cell.name !== name), lines, equations };
}

/** @type {(line: SketchLine) => string} */
export const lineText = ({ cells, total }) => cells.join(" ") + (total === "" ? "" : ` = ${total}`);

/**
 * @param {Sketch} sketch As the engine read it. If it has no positions, its cells go round a circle.
 * @returns {Sketch} It on the drawing's own scale.
 */
export function fitted(sketch) {
  const turn = (2 * Math.PI) / sketch.cells.length;
  const spots = sketch.cells.map(({ at }, nth) => /** @type {Spot} */ (at ?? [Math.sin(nth * turn), -Math.cos(nth * turn)]));
  let nearest = Infinity;
  for (const [nth, spot] of spots.entries()) nearest = Math.min(nearest, ...spots.slice(nth + 1).map((other) => distance(spot, other)));
  const [left, top] = [0, 1].map((axis) => Math.min(...spots.map((spot) => spot[axis])));
  if (sketch.cells[0]?.at && nearest > 0.99 && nearest <= 3 && Math.min(left, top) >= 0.5 && Math.max(left, top) <= 8) return sketch;
  const scaled = (/** @type {number} */ length) => Math.round(100 * (1 + (length * GAP) / nearest)) / 100;
  return { ...sketch, cells: sketch.cells.map((cell, nth) => ({ ...cell, at: [scaled(spots[nth][0] - left), scaled(spots[nth][1] - top)] })) };
}

/**
 * @param {Sketch} sketch
 * @returns {string} The puzzle file. A string of JSON is one of TOML too.
 */
export function fileOf({ cells, lines, equations = [], rules }) {
  if (cells.length === 0) return "";
  const quoted = JSON.stringify;
  const keyOf = (/** @type {string} */ name) => (/^\w+$/.test(name) ? name : quoted(name));
  const names = (/** @type {SketchCell[]} */ some) => quoted(some.map(({ name }) => name).join(" "));
  const [boxes, clues] = [cells.filter(({ isBox }) => isBox), cells.filter(({ clue, letter }) => clue ?? letter)];
  const rows = Object.entries(rules).filter(([, value]) => value !== null).map(([key, value]) => `${key} = ${quoted(value)}`);
  rows.push(`cells = ${names(cells)}`);
  if (boxes.length > 0) rows.push(`boxes = ${names(boxes)}`);
  rows.push(`lines = [${[...lines.map(lineText), ...equations].map((line) => quoted(line)).join(", ")}]`);
  rows.push("", "[positions]", ...cells.map(({ name, at }) => `${keyOf(name)} = [${at.join(", ")}]`));
  if (clues.length > 0) rows.push("", "[clues]", ...clues.map(({ name, clue, letter }) => `${keyOf(name)} = ${quoted(clue ?? letter)}`));
  return `${rows.join("\n")}\n`;
}

/**
 * @param {string} file
 * @returns {string} A drawing with no line yet is no puzzle, so to be read it is lent one through all its cells.
 */
export function withSomeLine(file) {
  const [, cells] = /^cells = (".*")$/m.exec(file) ?? [];
  return cells ? file.replace(/^lines = \[\s*\]/m, () => `lines = [${cells}]`) : file;
}
