// The figure on the screen: its cells, the totals of its lines, and what is lit.

import { add, byId, measure, write } from "./elements.js";
import { inItalics, printed } from "./numbers.js";
import { say } from "./words.js";
/** @import { Game } from "./game.js" */

const SIGNS = { open: "", full: "", right: "✓", off: "✗" };
const STATES = /** @type {const} */ ({ open: "page-line-open", full: "page-line-full", right: "page-line-right", off: "page-line-off" });
/** A cell's width in pixels. Below the least, the figure scrolls. */
const UNITS = { least: 24, most: 96 };
/** @type {Record<string, Spot | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {SVGSVGElement} picture
 * @param {string} tag
 * @param {Spot[]} points
 * @returns {Element} It lies under all that the picture has.
 */
function addUnder(picture, tag, points) {
  const shape = document.createElementNS(picture.namespaceURI, tag);
  shape.setAttribute("points", points.map(([x, y]) => `${100 * x},${100 * y}`).join(" "));
  picture.prepend(shape);
  return shape;
}

export class Board {
  /**
   * @param {Figure} figure
   * @param {HTMLTemplateElement} drawing
   * @param {(cell: number, byKey: boolean) => void} onPress
   */
  constructor(figure, drawing, onPress) {
    this.figure = figure;
    this.least = UNITS.least;
    const [board, legend, list] = ["board", "legend", "lines"].map(byId);
    const [under, over, ...pens] = [...drawing.content.children].map((picture) => /** @type {SVGSVGElement} */ (picture.cloneNode(true)));
    board.replaceChildren(under);
    legend.replaceChildren();
    list.replaceChildren();
    measure(board, { across: figure.size[0], down: figure.size[1], stretch: figure.stretch });
    this.cells = figure.cells.map(({ name, at: [x, y] }, cell) => {
      const button = add("button", board);
      button.dataset.name = name;
      measure(button, { x, y, letters: name.length });
      // Enter and Space come as a click with no count.
      button.addEventListener("click", (event) => onPress(cell, event.detail === 0));
      return button;
    });
    this.areas = figure.cells.map(({ area }, cell) => {
      if (!area) return null;
      const shape = addUnder(under, "polygon", area);
      shape.addEventListener("click", () => onPress(cell, false));
      return shape;
    });
    board.append(over);
    this.lines = figure.lines.map(({ badge, path, legend: words }) => {
      const glow = addUnder(under, "polyline", path);
      const tag = badge && add("span", board);
      tag?.setAttribute("aria-hidden", "true");
      if (tag && badge) measure(tag, { x: badge[0], y: badge[1] });
      const key = words === null ? null : add("li", legend);
      key?.append(pens.shift() ?? "");
      return { glow, tag, key: key && add("span", key), item: add("li", list) };
    });
    for (const equation of figure.equations) write(add("li", legend), equation);
    legend.hidden = legend.children.length === 0;
    /** The cells in the order in which they are read: by row, and then from the left. */
    this.order = figure.cells.map((_, cell) => cell).sort((a, b) => this.at(a)[1] - this.at(b)[1] || this.at(a)[0] - this.at(b)[0]);
  }

  /** @type {(cell: number) => Spot} */
  at = (cell) => this.figure.cells[cell].at;

  /** Sizes it to the room that there is. Older browsers have no CSS for that. */
  fit() {
    const { clientWidth, clientHeight } = byId("stage");
    const unit = Math.min(clientWidth / this.figure.size[0], clientHeight / this.figure.size[1], UNITS.most);
    measure(byId("board"), { unit: `${Math.max(this.least, Math.floor(10 * unit) / 10)}px` });
  }

  /** @param {Part} part The cells that it names, or else those of its lines, are brought into view. */
  reveal({ cells = [], lines = [], faulty = [] }) {
    const onLines = lines.flatMap((line) => [...this.figure.lines[line].cells, this.figure.lines[line].totalCell ?? []].flat());
    // The last matter most, and so win if not all fit.
    for (const cell of [...onLines, ...faulty, ...cells]) this.cells[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Left and right go in reading order, so they reach every cell. Up and down go to the nearest that way.
   * @param {number} from
   * @param {Spot} direction
   * @returns {number}
   */
  neighbour(from, [across, down]) {
    if (across !== 0) return this.order[this.order.indexOf(from) + across] ?? from;
    const costs = this.figure.cells.map(({ at: [x, y] }) => {
      const ahead = (y - this.at(from)[1]) * down;
      return ahead > 0.1 ? ahead + 2 * Math.abs(x - this.at(from)[0]) : Infinity;
    });
    const least = Math.min(...costs);
    return least === Infinity ? from : costs.indexOf(least);
  }

  /**
   * @param {Game} game
   * @param {number} chosen
   * @param {Part | null} part What is being said. Unless it is about some lines or cells, the chosen cell's lines are lit.
   * @param {string | null} draft What is being typed into the chosen cell.
   */
  draw(game, chosen, part, draft) {
    const members = (/** @type {number} */ line) => [...this.figure.lines[line].cells, this.figure.lines[line].totalCell];
    const lit = part?.lines ?? this.lines.flatMap((_, line) => (members(line).includes(chosen) ? [line] : []));
    const [onLitLines, faulty] = [new Set(lit.flatMap(members)), [...game.repeated(), ...(part?.faulty ?? [])]];
    const states = game.lines();
    const onOffLines = new Set(states.flatMap(({ state }, line) => (state === "off" ? members(line) : [])));
    // A unit that is a word stands under its number, which can then keep its size.
    const wordUnit = /^\s*(\S{3,}.*)/.exec(game.puzzle.notation.unit?.[1] ?? "")?.[1];
    const inCells = wordUnit ? { ...game.puzzle.notation, unit: null } : game.puzzle.notation;
    this.cells.forEach((button, cell) => {
      const supposed = part?.supposed?.find(([at]) => at === cell)?.[1];
      const candidates = part?.candidates?.find(([at]) => at === cell)?.[1];
      const isDraft = cell === chosen && draft !== null;
      const entry = isDraft ? draft : game.entries[cell];
      const marks = { clue: game.puzzle.clues[cell] !== null, fault: faulty.includes(cell) };
      const looks = {
        ...marks,
        chosen: cell === chosen,
        lit: onLitLines.has(cell),
        astray: onOffLines.has(cell),
        draft: isDraft,
        meant: part?.cells?.includes(cell),
        supposed: entry === null && supposed,
        candidates: entry === null && !supposed && candidates,
      };
      const those = (/** @type {Record<string, unknown>} */ flags) => Object.keys(flags).filter((name) => flags[name]);
      const { algebra, notation } = game.puzzle;
      const { name, letter } = this.figure.cells[cell];
      const written = algebra?.written[cell] ?? letter;
      const pending = game.working[cell] ?? written ?? "";
      if (entry === null) write(button, supposed ?? candidates?.join(" ") ?? (pending && printed(pending, notation)));
      else write(button, isDraft ? inItalics(entry.replace(/-/g, "−").replace(/ (?=\d|$)/g, "␣")) : printed(marks.clue ? (algebra?.written[cell] ?? entry) : entry, inCells));
      if (wordUnit && entry !== null && !isDraft) add("small", button).textContent = wordUnit;
      // Once a cell has its number, its expression moves up beside its name.
      button.dataset.name = written && written !== name && entry !== null && !marks.clue ? `${name}: ${written.replace(/-/g, "−")}` : name;
      this.areas[cell]?.setAttribute("class", cell === chosen ? "area chosen-area" : "area");
      measure(button, { length: Math.max(2, entry === null ? pending.length : inCells.unit ? printed(entry, inCells).length : entry.length) });
      button.className = ["cell", this.figure.cells[cell].outline, ...those(looks)].join(" ");
      button.tabIndex = cell === chosen ? 0 : -1;
      const spoken = entry !== null && !isDraft && notation.over ? printed(entry, notation).replace("⁄", "/") : entry;
      const label = [say("page-cell", { name: this.figure.cells[cell].name }), spoken ?? (pending === name ? say("page-empty") : pending || say("page-empty"))];
      if (marks.clue) label.push(say("page-clue"));
      if (marks.fault) label.push(say("page-fault"));
      button.setAttribute("aria-label", label.join(", "));
    });
    states.forEach((state, line) => this.drawLine(game, line, state, lit.includes(line)));
  }

  /**
   * @param {Game} game
   * @param {number} line
   * @param {LineState} lineState
   * @param {boolean} isLit
   */
  drawLine(game, line, { made, isEmpty, state }, isLit) {
    const [{ glow, tag, key, item }, { name, legend }, { notation, totals }] = [this.lines[line], this.figure.lines[line], game.puzzle];
    const [soFar, own] = [isEmpty ? "" : printed(made, notation), totals[line]];
    glow.setAttribute("class", `glow ${state}${isLit ? " lit" : ""}`);
    const called = own === null ? name : say("page-line-total", { line: name, total: printed(own, notation) });
    write(item, say(isEmpty ? "page-line-empty" : STATES[state], { line: called, made: soFar }));
    item.className = state;
    if (tag) {
      write(tag, (own === null ? soFar : printed(own, notation)) + SIGNS[state]);
      tag.className = `badge ${state}${own === null ? "" : " own"}${isLit ? " lit" : ""}`;
    }
    if (key) {
      write(key, `${legend}${isEmpty || !game.sharesSum(line) ? "" : `: ${soFar}`} ${SIGNS[state]}`);
      key.className = `${state}${isLit ? " lit" : ""}`;
    }
  }
}
