// Make a handout: the settings, the pages that they give, and the downloads.

import { byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { Booklet } from "./booklet.js";
import { Choices, choicesJob, departures, hasChoices, offerAll } from "./choices.js";
import { Desk, sentence } from "./desk.js";
import { fieldsOf, inputOf } from "./fields.js";
import { download, downloadPicture, nameOf, onPictureButtons } from "./files.js";
import { hasTotal, mayCarry, needsList, orderOf, ownPuzzles } from "./order.js";
import { drawPages } from "./pages.js";
import { Picker } from "./picker.js";
import { Sharing } from "./sharing.js";
import { listOf, needsFile, newSeed, toLink } from "./work.js";
/** @import { Store } from "./store.js" */

export class Handout {
  /** @type {{ key: string, choices: Choices } | null} For the job that the key spells. */
  known = null;
  downloads = Promise.resolve();

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   * @param {(sheet: Work) => void} onSheet
   */
  constructor(store, { families }, onSheet) {
    this.store = store;
    this.onSheet = onSheet;
    this.desk = new Desk(byId("handout"), byId("handout-desk"));
    this.saver = new Desk(byId("saving"));
    this.sharing = new Sharing();
    this.booklet = new Booklet(families, (desk) => this.sheetNow(desk), (sheet) => this.goOnFrom(sheet));
    const solvable = families.map((family) => ({ ...family, sizes: family.sizes.filter(({ isSolvable }) => isSolvable) }));
    this.picker = new Picker(byId("handout"), "checkbox", solvable, (figures, _tried) => store.edit("handout", { figures, _tried }));
    byId("reshuffle").addEventListener("click", () => store.open("handout", { seed: newSeed() }));
    byId("get-pdf").addEventListener("click", () => this.get({ job: "file", format: "pdf" }, (name, pdf) => download(`${name}.pdf`, "application/pdf", pdf)));
    byId("get-page").addEventListener("click", () => this.get({ job: "file", format: "html" }, (name, page) => download(`${name}.html`, "text/html", page)));
    onPictureButtons(byId("handout"), (asPng) => this.getPicture(asPng));
  }

  /** @returns {string} */
  file = () => this.store.file("handout");

  /** @returns {Work} */
  work = () => toLink(this.store.work("handout"), this.store.state.language);

  show() {
    const work = this.work();
    this.picker.show(work.figures, work._tried);
    byId("with-total").hidden = !hasTotal(work);
    byId("with-mix").hidden = work.plan !== "levels" || listOf(work.level).length < 2;
    byId("with-carry").hidden = !mayCarry(work);
    if (!hasChoices(work)) offerAll();
    byId("added").textContent = "";
    this.booklet.show();
    byId("handout-note").textContent = byId("handout-command").textContent = "";
    this.sharing.show(null);
    this.saver.forget();
    if (this.refuses(work)) return;
    this.withSheet(this.desk, work, this.file(), (sheet, choices) => {
      choices?.show(work);
      this.onSheet(sheet);
      this.preview(sheet, departures(work, sheet));
    });
  }

  /** @param {Work} sheet It is in the booklet now, so the next one gets new puzzles. */
  goOnFrom(sheet) {
    const isStillShown = this.store.state.use === "handout" && this.work().seed === sheet.seed && sheet.plan !== "own";
    if (isStillShown) this.store.open("handout", { seed: newSeed() });
    byId("added").textContent = say(isStillShown ? "app-added-anew" : "app-added");
  }

  /**
   * @param {Desk} desk
   * @param {Work} work
   * @param {string} file
   * @param {(sheet: Work, choices?: Choices) => void} use It gets the work with levels and a range that its figures have.
   * @returns {void | Promise<void>}
   */
  withSheet(desk, work, file, use) {
    if (!hasChoices(work)) return use(work);
    const job = choicesJob(work, file);
    const key = JSON.stringify(job);
    if (this.known?.key === key) return use({ ...work, ...this.known.choices.nearest(work) }, this.known.choices);
    return desk.ask(job, (/** @type {boolean[]} */ answers) => {
      this.known = { key, choices: new Choices(answers) };
      return this.withSheet(desk, work, file, use);
    });
  }

  /**
   * @param {Work} work
   * @returns {boolean} Whether a setting is missing or out of range, which it then says.
   */
  refuses(work) {
    const bad = /** @type {HTMLInputElement | undefined} */ ([...byId("handout").querySelectorAll("input[name]:invalid")].find((field) => !field.closest("[data-if][hidden]")));
    if (bad) this.desk.refuse(say(bad.max ? "app-not-in-range" : "app-not-whole", { least: bad.min, most: bad.max }), bad);
    else if (work.plan === "levels" && work.level === "") this.desk.refuse(say("app-no-level"), fieldsOf("handout", "level")[0]);
    else if (work.plan === "own" && ownPuzzles(work).length === 0) this.desk.refuse(say("app-no-puzzles"), fieldsOf("handout", "puzzles")[0]);
    else if (needsList(work) && work.list.trim() === "") this.desk.refuse(say("app-no-list"), fieldsOf("handout", "list")[0]);
    else if (needsFile(work) && this.file().trim() === "") this.desk.refuse(say("app-no-figure"));
    else return false;
    return true;
  }

  /**
   * @param {Work} sheet
   * @param {string[]} remarks
   */
  preview(sheet, remarks) {
    this.desk.ask({ job: "preview", ...orderOf(sheet, this.file()) }, (/** @type {Preview} */ { pages, pageCount, title, sheets, notes, command }) => {
      drawPages(byId("pages"), pages, pageCount);
      listPuzzles(sheets);
      this.sharing.show({ work: sheet, file: this.file(), title, sheets });
      byId("handout-note").textContent = [...remarks, ...notes.map(sentence)].join(" ");
      byId("handout-command").textContent = command || say("app-no-command");
      performance.mark("sheet");
    });
  }

  /**
   * @param {Desk} desk
   * @returns {(use: (order: object, sheet: Work) => Promise<void>) => void | Promise<void>} It has the settings as they are now.
   */
  sheetNow(desk) {
    const work = this.work();
    const file = this.file();
    if (this.refuses(work)) return () => {};
    return (use) => this.withSheet(desk, work, file, (sheet) => use(orderOf(sheet, file), sheet));
  }

  /**
   * Each download waits its turn.
   * @param {Job} job
   * @param {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} save
   */
  get(job, save) {
    const withOrder = this.sheetNow(this.saver);
    /** @type {(order: object, sheet: Work) => Promise<void>} */
    const make = (order, sheet) => this.saver.askForFile({ ...job, order }, (bytes) => save(nameOf(sheet.title.trim() || sheet.figures, sheet.seed), bytes));
    this.downloads = this.downloads.then(() => withOrder(make));
  }

  /** @param {boolean} asPng */
  getPicture(asPng) {
    const [index, ...place] = (inputOf("picture-number").value || "0 1").split(" ");
    const job = { job: "picture", index: Number(index), solved: inputOf("picture-solved").checked };
    if (job.solved) place.push(say("app-filled-in"));
    this.get(job, (name, svg) => downloadPicture(`${name}-${nameOf(...place)}`, new TextDecoder().decode(svg), asPng));
  }
}

/** @param {Sheet[]} sheets Their puzzles are offered as pictures, by the numbers that are printed. */
function listPuzzles(sheets) {
  const menu = /** @type {HTMLSelectElement} */ (byId("picture-number"));
  const chosen = menu.selectedIndex;
  menu.replaceChildren();
  for (const { name, puzzles } of sheets) {
    for (let number = 1; number <= puzzles; number++) {
      const label = say("page-puzzle", { number });
      menu.append(new Option(name ? `${name} · ${label}` : label, `${menu.length} ${name ?? ""} ${number}`));
    }
  }
  menu.selectedIndex = chosen < menu.length ? Math.max(0, chosen) : 0;
}
