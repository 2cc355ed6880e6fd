// Make a handout: the settings, the pages that they give, and the downloads.

import { add, byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { Choices, choicesJob } from "./choices.js";
import { Desk, sentence } from "./desk.js";
import { fieldsOf, inputOf } from "./fields.js";
import { download, downloadPicture, onPictureButtons } from "./files.js";
import { orderOf } from "./order.js";
import { Picker } from "./picker.js";
import { Sharing } from "./sharing.js";
import { listOf, needsFile, newSeed } from "./work.js";
/** @import { Store } from "./store.js" */

export class Handout {
  /** @type {{ key: string, choices: Choices } | null} For the job that the key spells. */
  known = null;
  /** The person has just made a choice, which may rule out the level or the range. Those of a link are never moved. */
  mayMove = false;
  hasMoved = false;
  downloads = Promise.resolve();

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, { families }) {
    this.store = store;
    this.desk = new Desk(byId("handout"), byId("handout-desk"));
    this.saver = new Desk(byId("saving"));
    this.sharing = new Sharing(store);
    const solvable = families.map((family) => ({ ...family, sizes: family.sizes.filter(({ isSolvable }) => isSolvable) }));
    this.picker = new Picker(byId("handout"), "checkbox", solvable, (figures) => store.edit("handout", { figures: figures.join(",") }));
    byId("handout").addEventListener("input", () => (this.mayMove = true), { capture: true });
    byId("hand-out-own").addEventListener("click", () => (this.mayMove = true));
    byId("reshuffle").addEventListener("click", () => store.open("handout", { handout: { seed: newSeed() } }));
    byId("get-pdf").addEventListener("click", () => this.get({ job: "file", format: "pdf" }, (pdf) => download("puzzles.pdf", "application/pdf", pdf)));
    byId("get-page").addEventListener("click", () => this.get({ job: "file", format: "html" }, (page) => download("puzzles.html", "text/html", page)));
    onPictureButtons(byId("handout"), (asPng) => this.getPicture(asPng));
  }

  /** @returns {string} */
  file = () => this.store.work("own").file;

  /** @param {Work} work */
  show(work) {
    this.picker.show(listOf(work.figures));
    byId("handout-note").textContent = "";
    byId("with-example").hidden = work.plan !== "levels" || !listOf(work.level).includes("1");
    byId("with-mix").hidden = work.plan !== "levels" || listOf(work.level).length < 2;
    if (this.refuses(work)) return;
    if (work.plan !== "levels") return this.preview(work);
    const job = choicesJob(work, this.file());
    const key = JSON.stringify(job);
    if (this.known?.key === key) return this.offer(this.known.choices, work);
    this.desk.ask(job, (/** @type {boolean[]} */ answers) => {
      this.known = { key, choices: new Choices(answers) };
      this.offer(this.known.choices, work);
    });
  }

  /**
   * @param {Choices} choices
   * @param {Work} work
   */
  offer(choices, work) {
    const nearest = choices.nearest(work);
    const moves = this.mayMove && (nearest.level !== work.level || nearest.within !== work.within);
    this.mayMove = false;
    this.hasMoved ||= moves;
    if (moves) return this.store.amend("handout", nearest);
    choices.show(work);
    this.preview(work);
  }

  /**
   * @param {Work} work
   * @returns {boolean} Whether a setting is missing or out of range, which it then says.
   */
  refuses(work) {
    const bad = /** @type {HTMLInputElement | null} */ (byId("handout").querySelector("input[name]:invalid"));
    if (bad) this.desk.refuse(say(bad.max ? "app-not-in-range" : "app-not-whole", { least: bad.min, most: bad.max }), bad);
    else if (work.plan === "levels" && work.level === "") this.desk.refuse(say("app-no-level"), fieldsOf("handout", "level")[0]);
    else if (work.plan !== "levels" && work.kind === "list" && work.list.trim() === "") this.desk.refuse(say("app-no-list"), fieldsOf("handout", "list")[0]);
    else if (needsFile(work) && this.file().trim() === "") this.desk.refuse(say("app-no-figure"));
    else return false;
    return true;
  }

  /** @param {Work} work */
  preview(work) {
    const moved = this.hasMoved ? [say("app-moved")] : [];
    this.hasMoved = this.mayMove = false;
    this.desk.ask({ job: "preview", ...orderOf(work, this.file()) }, (/** @type {Preview} */ { pages, pageCount, sheets, notes, command }) => {
      drawPages(pages, pageCount);
      listPuzzles(sheets);
      this.sharing.show(sheets);
      byId("handout-note").textContent = [...moved, ...notes.map(sentence)].join(" ");
      byId("handout-command").textContent = command;
      performance.mark("sheet");
    });
  }

  /**
   * Each download waits its turn, and is of the settings as they were when it was asked for.
   * @param {Job} job
   * @param {(bytes: Uint8Array<ArrayBuffer>) => void} save
   */
  get(job, save) {
    const work = this.store.work("handout");
    if (this.refuses(work)) return;
    const ordered = { ...job, order: orderOf(work, this.file()) };
    this.downloads = this.downloads.then(() => this.saver.askForFile(ordered, save));
  }

  /** @param {boolean} asPng */
  getPicture(asPng) {
    const [index, number] = (inputOf("picture-number").value || "0 1").split(" ");
    const job = { job: "picture", index: Number(index), solved: inputOf("picture-solved").checked };
    this.get(job, (svg) => downloadPicture(`puzzle-${number}`, new TextDecoder().decode(svg), asPng));
  }
}

/**
 * @param {string[]} pages The first few and the last few.
 * @param {number} count
 */
function drawPages(pages, count) {
  const [area, skipped] = [byId("pages"), count - pages.length];
  area.replaceChildren();
  pages.forEach((page, nth) => {
    const isLate = 2 * nth >= pages.length;
    if (skipped > 0 && 2 * nth === pages.length) add("p", area).textContent = say("app-pages-skipped", { count: skipped });
    const picture = area.appendChild(new DOMParser().parseFromString(page, "image/svg+xml").documentElement);
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", say("app-page-number", { number: nth + 1 + (isLate ? skipped : 0), count }));
  });
}

/** @param {Sheet[]} sheets Their puzzles are offered as pictures, by the numbers that are printed. */
function listPuzzles(sheets) {
  const menu = /** @type {HTMLSelectElement} */ (byId("picture-number"));
  const chosen = menu.selectedIndex;
  menu.replaceChildren();
  for (const { name, puzzles } of sheets) {
    for (let number = 1; number <= puzzles; number++) {
      const label = say("page-puzzle", { number });
      menu.append(new Option(name ? `${name} · ${label}` : label, `${menu.length} ${number}`));
    }
  }
  menu.selectedIndex = chosen < menu.length ? Math.max(0, chosen) : 0;
}
