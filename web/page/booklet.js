// The booklet on the screen: its list of sheets, which the teacher adds to, reorders, looks at, prints, saves and opens.

import { add, addButton, byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { Binder } from "./binder.js";
import { detailsOf, headingOf } from "./described.js";
import { Desk } from "./desk.js";
import { inputOf } from "./fields.js";
import { download, nameOf, readChosen, takeChosen } from "./files.js";
import { drawPages } from "./pages.js";

/** @type {(act: () => void) => (event: MouseEvent) => void} The second click of a double one may land on the next row. */
const once = (act) => (event) => void (event.detail < 2 && act());

export class Booklet {
  /** Jobs wait their turn, so that no press is lost. */
  jobs = Promise.resolve();
  /** @type {Outline & { language: string }} What the list shows. */
  shown = { text: "", title: null, sheets: [], language: "" };

  /**
   * @param {Family[]} families
   * @param {(desk: Desk) => (use: (order: object, sheet: Work) => Promise<void>) => void | Promise<void>} sheetNow It
   *   keeps the handout's settings as they are, for when its turn comes.
   * @param {(sheet: Work) => void} onAdded
   */
  constructor(families, sheetNow, onAdded) {
    this.families = families;
    this.desk = new Desk(byId("booklet"));
    this.binder = new Binder(this.desk, () => this.refresh());
    byId("add-sheet").addEventListener("click", once(() => {
      if (!inputOf("week").reportValidity()) return;
      const withOrder = sheetNow(this.desk);
      const occasion = { week: inputOf("week").value === "" ? null : Number(inputOf("week").value), group: inputOf("group").value.trim() || null };
      this.inTurn(() => withOrder(async (order, sheet) => void ((await this.change(() => ({ change: { added: { order, ...occasion } } }))) && onAdded(sheet))));
    }));
    byId("booklet-title").addEventListener("change", () => {
      const title = inputOf("booklet-title").value.trim();
      this.inTurn(() => this.change(() => ({ change: { title } })));
    });
    byId("undo-booklet").addEventListener("click", () => this.inTurn(() => [this.binder.undo(), this.refresh()]));
    byId("save-booklet").addEventListener("click", () => this.inTurn(() => this.save()));
    byId("booklet-pdf").addEventListener("click", () => this.get("pdf", "application/pdf"));
    byId("booklet-page").addEventListener("click", () => this.get("html", "text/html"));
    takeChosen(inputOf("open-booklet"), ([file]) => this.inTurn(() => readChosen(file, this.desk, (text) => this.open(text))));
  }

  /** @param {() => unknown} job */
  inTurn(job) {
    this.jobs = this.jobs.then(async () => void (await job()));
  }

  /** @type {(jobFor: (text: string) => object | null) => Promise<boolean>} Whether it was done. */
  async change(jobFor) {
    const outline = await this.binder.change(jobFor);
    if (outline) this.list(outline);
    if (this.binder.unstored) byId("unsaved").hidden = false;
    return outline !== null;
  }

  /** The handout has changed, and what went wrong may have been about that. */
  show() {
    this.desk.forget();
    this.refresh();
  }

  refresh() {
    const isShown = () => this.shown.text === this.binder.kept().text && (this.shown.text === "" || this.shown.language === document.documentElement.lang);
    if (!isShown()) this.inTurn(() => isShown() || this.change(() => ({})));
  }

  /** @param {string} text */
  async open(text) {
    const mayReplace = this.binder.kept().isSaved || this.shown.sheets.length === 0 || confirm(say("app-replace-booklet"));
    if (mayReplace) await this.change(() => ({ text }));
  }

  save() {
    const kept = this.binder.kept();
    download(`${this.name()}.toml`, "application/octet-stream", kept.text);
    this.binder.keep({ ...kept, isSaved: true });
  }

  /** @returns {string} */
  name = () => nameOf(this.shown.title ?? "") || "booklet";

  /** @param {Outline} outline */
  list(outline) {
    this.shown = { ...outline, language: document.documentElement.lang };
    const { text, title, sheets } = outline;
    byId("booklet-sheets").replaceChildren();
    byId("leaf").replaceChildren();
    byId("bound").hidden = sheets.length === 0;
    byId("undo-booklet").hidden = !this.binder.mayUndo();
    if (document.activeElement !== byId("booklet-title")) inputOf("booklet-title").value = title ?? "";
    sheets.forEach((sheet, nth) => this.addRow(sheet, nth, text));
    const weeks = [...new Set(sheets.flatMap(({ week }) => week ?? []))].sort((one, other) => one - other);
    const [menu, chosen] = [byId("printed-week"), inputOf("printed-week").value];
    const option = (/** @type {number} */ week) => new Option(say("app-week-number", { week }), `${week}`, false, `${week}` === chosen);
    menu.replaceChildren(new Option(say("app-whole-booklet"), ""), ...weeks.map(option));
    menu.hidden = weeks.length === 0;
    byId("groups").replaceChildren(...[...new Set(sheets.flatMap(({ group }) => group ?? []))].map((group) => new Option(group)));
  }

  /**
   * @param {BookletSheet} sheet
   * @param {number} nth
   * @param {string} text
   */
  addRow(sheet, nth, text) {
    const [item, title, count] = [add("li", byId("booklet-sheets")), headingOf(sheet, this.families), this.shown.sheets.length];
    const look = addButton(item, "", () => this.inTurn(() => this.preview(text, nth, item)));
    add("span", look).textContent = `${nth + 1}. ${title}`;
    add("small", look).textContent = detailsOf(sheet, this.families);
    const others = [...Array(count).keys()].filter((other) => other !== nth);
    /** @type {[string, string, number | null][]} */
    const moves = [["↑", say("app-sheet-up", { title }), nth - 1], ["↓", say("app-sheet-down", { title }), nth + 1], ["✕", say("app-sheet-out", { title }), null]];
    moves.forEach(([sign, label, to], column) => {
      const kept = to === null ? others : [...others.slice(0, to), nth, ...others.slice(to)];
      const button = /** @type {HTMLButtonElement} */ (addButton(item, sign, once(() => this.inTurn(() => this.move(text, kept, to ?? nth, column + 1)))));
      button.setAttribute("aria-label", label);
      button.disabled = to === -1 || to === count;
    });
  }

  /**
   * @param {string} text What the list showed when it was pressed. If that has changed since, its rows have too.
   * @param {number[]} kept
   * @param {number} row Where the focus goes.
   * @param {number} column
   */
  async move(text, kept, row, column) {
    if (!(await this.change((newest) => (newest === text ? { change: { kept } } : null)))) return this.refresh();
    const button = byId("booklet-sheets").children[row]?.querySelectorAll("button")[column];
    (button && !button.disabled ? button : byId("add-sheet")).focus();
  }

  /**
   * @param {string} text
   * @param {number} sheet
   * @param {HTMLElement} item
   */
  preview(text, sheet, item) {
    return this.desk.ask({ job: "leaf", text, seed: this.binder.kept().seed, sheet }, (/** @type {Preview} */ { pages, pageCount }) => {
      for (const row of byId("booklet-sheets").children) row.firstElementChild?.setAttribute("aria-current", `${row === item}`);
      drawPages(byId("leaf"), pages, pageCount);
      byId("leaf").scrollIntoView({ block: "nearest" });
    });
  }

  /**
   * @param {string} format
   * @param {string} type
   */
  get(format, type) {
    const week = inputOf("printed-week").value || undefined;
    this.inTurn(() => {
      const { text, seed } = this.binder.kept();
      const name = [this.name(), week].filter(Boolean).join("-");
      return this.desk.askForFile({ job: "bound", booklet: { text, seed, week }, format }, (bytes) => download(`${name}.${format}`, type, bytes));
    });
  }
}
