// The booklet: a list of sheets that the teacher adds to, reorders, saves and opens. The store holds just its file.

import { add, addButton, byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { Desk } from "./desk.js";
import { inputOf } from "./fields.js";
import { download, readChosen, takeChosen } from "./files.js";
/** @import { Store } from "./store.js" */

/** @typedef {{ text: string, titles: string[] }} Outline */

export class Booklet {
  /** Jobs wait their turn, so that no press is lost. */
  jobs = Promise.resolve();
  /** The text and the language that the list shows. */
  shown = "";

  /**
   * @param {Store} store
   * @param {(desk: Desk) => (use: (order: object) => Promise<void>) => void | Promise<void>} sheetNow It keeps the
   *   handout's settings as they are, for when its turn comes.
   */
  constructor(store, sheetNow) {
    this.store = store;
    this.desk = new Desk(byId("booklet"));
    byId("add-sheet").addEventListener("click", () => {
      const withOrder = sheetNow(this.desk);
      this.inTurn(() => withOrder((added) => this.change({ added })));
    });
    byId("save-booklet").addEventListener("click", () => download("booklet.toml", "application/octet-stream", this.text()));
    byId("booklet-pdf").addEventListener("click", () => this.get("pdf", "application/pdf"));
    byId("booklet-page").addEventListener("click", () => this.get("html", "text/html"));
    takeChosen(inputOf("open-booklet"), ([file]) => this.inTurn(() => readChosen(file, this.desk, (text) => this.change({ text }))));
  }

  /** @returns {string} */
  text = () => this.store.work("handout")._booklet;

  /** @param {() => void | Promise<void>} job */
  inTurn(job) {
    this.jobs = this.jobs.then(job);
  }

  /** @param {{ text?: string, added?: object, kept?: number[] }} change */
  change(change) {
    return this.desk.ask({ job: "booklet", text: this.text(), ...change }, (/** @type {Outline} */ outline) => {
      this.list(outline);
      this.store.edit("handout", { _booklet: outline.text });
    });
  }

  show() {
    const isShown = () => this.shown === this.store.state.language + this.text();
    if (this.text() === "") this.list({ text: "", titles: [] });
    if (!isShown()) this.inTurn(() => (isShown() ? undefined : this.desk.ask({ job: "booklet", text: this.text() }, (/** @type {Outline} */ outline) => this.list(outline))));
  }

  /** @param {Outline} outline */
  list({ text, titles }) {
    this.shown = this.store.state.language + text;
    const list = byId("booklet-sheets");
    list.replaceChildren();
    byId("bound").hidden = titles.length === 0;
    titles.forEach((title, nth) => {
      const item = add("li", list);
      add("span", item).textContent = `${nth + 1}. ${title}`;
      const others = [...titles.keys()].filter((other) => other !== nth);
      /** @type {[string, string, number | null][]} */
      const moves = [["↑", say("app-sheet-up", { title }), nth - 1], ["↓", say("app-sheet-down", { title }), nth + 1], ["✕", say("app-sheet-out", { title }), null]];
      moves.forEach(([sign, label, to], column) => {
        const kept = to === null ? others : [...others.slice(0, to), nth, ...others.slice(to)];
        const button = /** @type {HTMLButtonElement} */ (addButton(item, sign, () => this.inTurn(() => this.move(text, kept, to ?? nth, column))));
        button.setAttribute("aria-label", label);
        button.disabled = to === -1 || to === titles.length;
      });
    });
  }

  /**
   * @param {string} text What the list showed when it was pressed. If that has changed since, its rows have too.
   * @param {number[]} kept
   * @param {number} row Where the focus goes.
   * @param {number} column
   */
  async move(text, kept, row, column) {
    if (text !== this.text()) return;
    await this.change({ kept });
    const button = byId("booklet-sheets").children[row]?.querySelectorAll("button")[column];
    (button && !button.disabled ? button : byId("add-sheet")).focus();
  }

  /**
   * @param {string} format
   * @param {string} type
   */
  get(format, type) {
    const job = () => ({ job: "bound", text: this.text(), seed: this.store.work("handout").seed, format });
    this.inTurn(() => this.desk.askForFile(job(), (bytes) => download(`booklet.${format}`, type, bytes)));
  }
}
