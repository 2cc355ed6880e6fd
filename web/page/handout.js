// Make a handout: the settings, the pages that they give, and the downloads.

import { add, byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { fieldOf } from "./address.js";
import { Desk, sentence } from "./desk.js";
import { download, downloadPicture, onPictureButtons } from "./files.js";
import { Picker, sourceOf } from "./picker.js";

/** @type {Record<string, string | undefined>} What each kind's hidden solutions come from. Links depend on these. */
const KINDS = { larger: "10..99", negative: "-12..12", decimals: "0.1..5:0.1", fractions: "1/4..8:1/4" };

export class Handout {
  /**
   * @param {Catalogue} catalogue
   * @param {() => void} onChange
   */
  constructor({ families }, onChange) {
    this.form = /** @type {HTMLFormElement} */ (byId("handout"));
    this.onChange = onChange;
    this.desk = new Desk(this.form);
    this.picker = new Picker(this.form, "checkbox", families, () => this.preview());
    /** The order that the pages show. */
    this.shown = "";
    this.newSeed();
    this.form.addEventListener("input", ({ target }) => /** @type {HTMLInputElement} */ (target).name && this.preview());
    byId("reshuffle").addEventListener("click", () => {
      this.newSeed();
      this.preview();
    });
    byId("get-pdf").addEventListener("click", () => this.get({ job: "file", format: "pdf", order: this.order() }, (pdf) => download("puzzles.pdf", "application/pdf", pdf)));
    byId("get-page").addEventListener("click", () => this.get({ job: "file", format: "html", order: this.order() }, (page) => download("puzzles.html", "text/html", page)));
    onPictureButtons(this.form, (asPng) => this.getPicture(asPng));
  }

  /** @type {(name: string) => string} */
  value = (name) => fieldOf(this.form, name).value;

  newSeed() {
    fieldOf(this.form, "seed").value = `${Math.floor(Math.random() * 1_000_000)}`;
  }

  show() {
    this.picker.set(this.picker.picked());
    this.preview();
  }

  /** @returns {Record<string, unknown>} The library's `Order`. */
  order() {
    const [kind, versions] = [this.value("kind"), Number(this.value("versions"))];
    const numbers = kind === "list" ? this.value("list") : KINDS[kind] && "any";
    return {
      sources: this.picker.picked().map((figure) => ({ ...sourceOf(figure), numbers })),
      from: KINDS[kind],
      vary_numbers: kind === "varied",
      difficulty: new FormData(this.form).getAll("grade"),
      count: Number(this.value("count")),
      seed: this.value("seed"),
      versions: versions > 1 ? versions : undefined,
      show_sum: { yes: true, no: false }[this.value("shown")],
      options: {
        title: this.value("title").trim() || undefined,
        paper: this.value("paper"),
        steps: this.value("key") === "steps",
        no_key: this.value("key") === "none",
      },
    };
  }

  /** @returns {boolean} Whether a setting is missing or out of range, which it then says. */
  refuses() {
    const bad = /** @type {HTMLInputElement | null} */ (this.form.querySelector("input[name]:invalid"));
    const lacksList = this.value("kind") === "list" && this.value("list").trim() === "";
    const name = bad?.parentElement?.textContent?.split(/[:,]/)[0].trim() ?? "";
    if (bad) this.desk.refuse(say(bad.max ? "app-not-in-range" : "app-not-whole", { name, least: bad.min, most: bad.max }));
    else if (lacksList) this.desk.refuse(say("app-no-list"));
    return bad !== null || lacksList;
  }

  preview() {
    byId("handout-list").hidden = this.value("kind") !== "list";
    byId("handout-note").textContent = "";
    if (this.refuses()) return;
    this.onChange();
    const order = this.order();
    this.desk.ask({ job: "preview", ...order }, (/** @type {Preview} */ { pages, pageCount, puzzles, notes, command }) => {
      this.shown = JSON.stringify(order);
      this.drawPages(pages, pageCount);
      byId("handout-note").textContent = notes.map(sentence).join(" ");
      byId("handout-command").textContent = command;
      byId("picture-number").setAttribute("max", `${puzzles}`);
      performance.mark("sheet");
    });
  }

  /**
   * @param {string[]} pages The first few and the last few.
   * @param {number} count
   */
  drawPages(pages, count) {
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

  /**
   * @param {Job} job
   * @param {(bytes: Uint8Array<ArrayBuffer>) => void} save
   */
  get(job, save) {
    if (this.refuses()) return;
    this.desk.askForFile(job, (bytes) => {
      save(bytes);
      // The download may have taken the place of a preview.
      if (this.shown !== JSON.stringify(this.order())) this.preview();
    });
  }

  /** @param {boolean} asPng */
  getPicture(asPng) {
    const number = Math.max(0, Math.min(Math.floor(Number(fieldOf(this.form, "picture-number").value)), 1e6));
    const job = { job: "picture", order: this.order(), number, solved: fieldOf(this.form, "picture-solved").checked };
    this.get(job, (svg) => downloadPicture(`puzzle-${number}`, new TextDecoder().decode(svg), asPng));
  }
}
