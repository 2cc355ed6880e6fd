// Drawing a figure: what each tool does with a tap, and the lists of lines.

import { addButton, byId } from "../../src/render/page/elements.js";
import { readTyped } from "../../src/render/page/typing.js";
import { say } from "../../src/render/page/words.js";
import { Canvas } from "./canvas.js";
import { fieldsOf, inputOf } from "./fields.js";
import { straightRows } from "./rows.js";
import { BLANK, isFree, lineText, withCellChanged, withNewCell, withoutCell } from "./sketch.js";

/** @type {Record<string, PlainMessage>} */
const HELP = { circle: "app-help-place", box: "app-help-place", line: "app-help-line", erase: "app-help-erase" };
const MAX_OFFERED = 24;

export class Drawing {
  sketch = BLANK;
  /** @type {string[]} The cells of the line that is being made. */
  picked = [];
  /** @type {string} */
  total = "";

  /** @param {(sketch: Sketch, more?: Work) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.canvas = new Canvas({
      onTap: (at, cell) => this.tap(at, cell),
      onMove: (name, at) => onChange(withCellChanged(this.sketch, name, { at })),
      joins: () => this.tool() === "line",
      onJoin: (names) => {
        this.picked = [...new Set([...this.picked, ...names])];
        this.draw();
        this.addLine();
      },
      onErase: (name) => onChange(withoutCell(this.sketch, name)),
    });
    for (const tool of fieldsOf("own", "tool")) tool.addEventListener("input", () => this.draw());
    byId("add-line").addEventListener("click", () => this.addLine());
    fieldsOf("own", "_total")[0].addEventListener("keydown", (event) => /** @type {KeyboardEvent} */ (event).key === "Enter" && this.addLine());
    byId("own-times").addEventListener("input", () => onChange({ ...this.sketch, rules: { ...this.sketch.rules, times: inputOf("own-times").checked || null } }));
    byId("add-rows").addEventListener("click", () => this.addRows(straightRows(this.sketch)));
  }

  /** @returns {string} */
  tool = () => fieldsOf("own", "tool").find((tool) => tool.matches(":checked"))?.value ?? "circle";

  /**
   * @param {Spot} at
   * @param {SketchCell} [cell]
   */
  tap(at, cell) {
    const [{ sketch }, tool] = [this, this.tool()];
    const isBox = tool === "box";
    if (tool === "line" && cell) {
      this.picked = this.picked.includes(cell.name) ? this.picked.filter((name) => name !== cell.name) : [...this.picked, cell.name];
      this.draw();
    } else if (tool === "erase" && cell) {
      this.onChange(withoutCell(sketch, cell.name));
    } else if (tool === "circle" || isBox) {
      if (cell && cell.isBox !== isBox) this.onChange(withCellChanged(sketch, cell.name, { isBox }));
      if (!cell && isFree(sketch, at)) this.onChange(withNewCell(sketch, at, isBox));
    }
  }

  addLine() {
    const [typed, cells] = [this.total.trim(), this.picked];
    const named = this.sketch.cells.find(({ name }) => name.toLowerCase() === typed.toLowerCase())?.name;
    const isNumber = readTyped(typed, { fractions: false, mixed: false, comma: false }) !== null;
    const isTotal = typed === "" || (named ? !cells.includes(named) : isNumber);
    const trouble = cells.length < 2 ? "app-line-short" : !isTotal && "app-line-total";
    byId("line-trouble").textContent = trouble ? say(trouble) : "";
    if (trouble) return;
    this.picked = [];
    this.onChange({ ...this.sketch, lines: [...this.sketch.lines, { cells, total: named ?? typed.replace(",", ".") }] }, { _total: "" });
  }

  /** @param {string[][]} rows */
  addRows(rows) {
    this.onChange({ ...this.sketch, lines: [...this.sketch.lines, ...rows.map((cells) => ({ cells, total: "" }))] });
  }

  /**
   * @param {Sketch} sketch
   * @param {string} total What is typed for the next line.
   */
  show(sketch, total) {
    [this.sketch, this.total] = [sketch, total];
    this.picked = this.picked.filter((picked) => sketch.cells.some(({ name }) => name === picked));
    this.draw();
  }

  draw() {
    const [{ sketch }, tool, rows] = [this, this.tool(), straightRows(this.sketch)];
    const hadFocus = byId("line-lists").contains(document.activeElement);
    Object.assign(inputOf("own-times"), { checked: sketch.rules.times === true, disabled: sketch.cells.length === 0 });
    this.canvas.show(sketch, tool === "line" ? this.picked : []);
    [byId("tool-help").textContent, byId("line-trouble").textContent] = [say(HELP[tool]), ""];
    [byId("new-line").hidden, byId("offered").hidden, byId("drawn").hidden] = [tool !== "line", rows.length === 0, sketch.lines.length === 0];
    byId("offered-rows").replaceChildren();
    for (const row of rows.slice(0, MAX_OFFERED)) {
      addButton(byId("offered-rows"), `+ ${row.join(" ")}`, () => this.addRows([row])).ariaLabel = say("app-add-row", { line: row.join(" ") });
    }
    byId("drawn-lines").replaceChildren();
    for (const line of sketch.lines) {
      const remove = () => this.onChange({ ...sketch, lines: sketch.lines.filter((other) => other !== line) });
      addButton(byId("drawn-lines"), `${lineText(line)} ✕`, remove).ariaLabel = say("app-remove-line", { line: lineText(line) });
    }
    if (hadFocus) /** @type {HTMLElement | null} */ (byId("line-lists").querySelector(":scope > :not([hidden]) button"))?.focus();
  }
}
