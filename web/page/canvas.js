// The paper that a figure is drawn on. It shows a sketch, and turns touches and keys into taps and moves.

import { ARROWS } from "../../src/render/page/board.js";
import { add, byId, measure } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { seenFrom } from "./rows.js";
import { BLANK, cellNear, distance, isFree, withCellChanged } from "./sketch.js";

/** The paper is at least this many cells across and down, and grows with the figure. */
const LEAST_SIZE = 8;
const STEP = 0.5;
/** A touch that travels fewer pixels than this is a tap. */
const SLOP = 8;
/** A stroke that comes this near to a cell's centre goes through it. */
const THROUGH = 0.6;

export class Canvas {
  sketch = BLANK;
  /** @type {string[]} */
  picked = [];
  size = LEAST_SIZE;
  /** @type {Spot} Where the keyboard acts. */
  cursor = [1, 1];
  /** @type {{ name: string, from: Spot, to: Spot | null, joined: string[] } | null} It carries a cell, or else joins cells. */
  drag = null;

  /** @param {PaperListeners} listeners */
  constructor(listeners) {
    this.listeners = listeners;
    const paper = byId("paper");
    paper.addEventListener("pointerdown", (event) => {
      const cell = cellNear(this.sketch, this.spotOf(event));
      this.drag = cell ? { name: cell.name, from: [event.clientX, event.clientY], to: null, joined: [] } : null;
      if (cell) paper.setPointerCapture(event.pointerId);
    });
    paper.addEventListener("pointermove", (event) => this.follow(event));
    paper.addEventListener("pointerup", (event) => this.release(event));
    paper.addEventListener("pointercancel", () => {
      this.drag = null;
      this.show(this.sketch, this.picked);
    });
    paper.addEventListener("keydown", (event) => this.press(event));
  }

  /** @type {(event: PointerEvent) => Spot} */
  spotOf({ clientX, clientY }) {
    const { left, top, width } = byId("paper").getBoundingClientRect();
    return [((clientX - left) * this.size) / width, ((clientY - top) * this.size) / width];
  }

  /** @type {(at: Spot) => Spot} */
  snapped = (at) => /** @type {Spot} */ (at.map((length) => Math.min(Math.max(STEP, Math.round(length / STEP) * STEP), this.size - STEP)));

  /** @param {PointerEvent} event */
  follow(event) {
    const { drag } = this;
    if (!drag || (!drag.to && Math.hypot(event.clientX - drag.from[0], event.clientY - drag.from[1]) < SLOP)) return;
    if (this.listeners.joins()) return this.join(drag, this.spotOf(event));
    const to = this.snapped(this.spotOf(event));
    if (!isFree(this.sketch, to, drag.name)) return;
    drag.to = to;
    this.place(withCellChanged(this.sketch, drag.name, { at: to }));
  }

  /**
   * @param {NonNullable<Canvas["drag"]>} drag
   * @param {Spot} to A quick finger is seen only here and there, so the cells on its way count too.
   */
  join(drag, to) {
    const from = drag.to ?? this.sketch.cells.find(({ name }) => name === drag.name)?.at ?? to;
    const length = distance(from, to);
    const seen = this.sketch.cells.map(({ name, at }) => ({ name, at, ...seenFrom(from, to, at) }));
    const passed = seen.filter(({ at, along, aside }) => distance(at, to) < THROUGH || (along >= 0 && along <= length && Math.abs(aside) < THROUGH));
    drag.to = to;
    drag.joined = [...new Set([drag.name, ...drag.joined, ...passed.sort((a, b) => a.along - b.along).map(({ name }) => name)])];
    this.place(this.sketch, [...this.picked, ...drag.joined]);
  }

  /** @param {PointerEvent} event */
  release(event) {
    const [{ drag }, at] = [this, this.spotOf(event)];
    this.drag = null;
    if (drag && drag.joined.length > 1) this.listeners.onJoin(drag.joined);
    else if (drag?.to && drag.joined.length === 0) this.listeners.onMove(drag.name, drag.to);
    else if (event.button === 0) this.listeners.onTap(this.snapped(at), this.sketch.cells.find(({ name }) => name === drag?.name));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const [arrow, cell] = [ARROWS[event.key], cellNear(this.sketch, this.cursor)];
    if (arrow) {
      const to = this.snapped([this.cursor[0] + STEP * arrow[0], this.cursor[1] + STEP * arrow[1]]);
      const carries = event.shiftKey && cell;
      if (!carries || isFree(this.sketch, to, cell.name)) this.cursor = to;
      if (carries && this.cursor === to) this.listeners.onMove(cell.name, to);
    } else if (event.key === "Enter" || event.key === " ") {
      this.listeners.onTap(this.cursor, cell);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      if (cell) this.listeners.onErase(cell.name);
    } else {
      return;
    }
    event.preventDefault();
    this.place(this.sketch);
    const [[across, down], under] = [this.cursor.map((length) => length / STEP), cellNear(this.sketch, this.cursor)];
    byId("under-cursor").textContent = say("app-cursor", { across, down, held: under ? say("page-cell", { name: under.name }) : say("page-empty") });
  }

  /**
   * @param {Sketch} sketch
   * @param {string[]} picked The cells of the line that is being made.
   */
  show(sketch, picked) {
    [this.sketch, this.picked] = [sketch, picked];
    this.size = Math.max(LEAST_SIZE, Math.ceil(Math.max(...sketch.cells.flatMap(({ at }) => at)) + 1));
    measure(byId("paper"), { size: this.size });
    byId("strokes").setAttribute("viewBox", `0 0 ${this.size} ${this.size}`);
    byId("dots").replaceChildren();
    for (const { name, isBox } of sketch.cells) {
      const dot = add("span", byId("dots"), ["dot", isBox ? "box" : "", picked.includes(name) ? "picked" : ""].join(" "));
      dot.textContent = name;
      measure(dot, { letters: name.length });
    }
    this.place(sketch);
  }

  /**
   * The dots are moved and not made anew, since a touch ends with the element that it began on.
   * @param {Sketch} sketch
   * @param {string[]} [picked]
   */
  place({ cells, lines }, picked = this.picked) {
    cells.forEach(({ at: [x, y] }, nth) => measure(/** @type {HTMLElement} */ (byId("dots").children[nth]), { x, y }));
    measure(byId("cursor"), { x: this.cursor[0], y: this.cursor[1] });
    const stroke = (/** @type {string[]} */ names, /** @type {string} */ look) => {
      const line = document.createElementNS(byId("strokes").namespaceURI, "polyline");
      line.setAttribute("points", names.flatMap((name) => cells.find((cell) => cell.name === name)?.at ?? []).join(" "));
      line.setAttribute("class", look);
      return line;
    };
    const toTotals = lines.map(({ cells: names, total }) => stroke([...names.slice(-1), total], "total"));
    byId("strokes").replaceChildren(...lines.map((line) => stroke(line.cells, "")), ...toTotals, stroke(picked, "picked"));
  }
}
