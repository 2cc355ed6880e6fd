// Make a handout: the settings, the pages that they give, and the downloads.

/* global Desk, NO_LIST, Picker, add, byId, download, downloadPicture, fieldOf, onPictureButtons, sentence, sourceOf */
/* exported Handout */
"use strict";

/** @type {Record<string, string | undefined>} What each kind's hidden solutions come from. Links depend on these. */
const KINDS = { larger: "10..99", negative: "-12..12", decimals: "0.1..5:0.1", fractions: "1/4..8:1/4" };

class Handout {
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
    byId("get-pdf").addEventListener("click", () => this.get({ job: "pdf", ...this.order() }, (pdf) => download("puzzles.pdf", "application/pdf", pdf)));
    byId("get-page").addEventListener("click", () => this.get({ job: "page", ...this.order() }, (page) => download("puzzles.html", "text/html", page)));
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

  /** @returns {Record<string, unknown>} */
  order() {
    const [kind, versions] = [this.value("kind"), Number(this.value("versions"))];
    const numbers = kind === "list" ? this.value("list") : KINDS[kind] && "any";
    return {
      sources: this.picker.picked().map((figure) => ({ ...sourceOf(figure), numbers })),
      from: KINDS[kind],
      varyNumbers: kind === "varied",
      grades: new FormData(this.form).getAll("grade"),
      count: Number(this.value("count")),
      seed: this.value("seed"),
      versions: versions > 1 ? versions : undefined,
      showSum: { yes: true, no: false }[this.value("shown")],
      title: this.value("title").trim() || undefined,
      letter: this.value("paper") === "letter",
      steps: this.value("key") === "steps",
      noKey: this.value("key") === "none",
    };
  }

  /** @returns {boolean} Whether a setting is missing or out of range, which it then says. */
  refuses() {
    const bad = /** @type {HTMLInputElement | null} */ (this.form.querySelector("input[name]:invalid"));
    const range = bad?.max ? ` from ${bad.min} to ${bad.max}` : "";
    const lacksList = this.value("kind") === "list" && this.value("list").trim() === "";
    if (bad) this.desk.refuse(`“${bad.parentElement?.textContent?.split(/[:,]/)[0].trim()}” must be a whole number${range}.`);
    else if (lacksList) this.desk.refuse(NO_LIST);
    return bad !== null || lacksList;
  }

  preview() {
    byId("handout-list").hidden = this.value("kind") !== "list";
    byId("handout-note").textContent = "";
    if (this.refuses()) return;
    this.onChange();
    const order = this.order();
    this.desk.ask({ job: "preview", ...order }, (/** @type {Preview} */ { pages, pageCount, puzzles, note, command }) => {
      this.shown = JSON.stringify(order);
      this.drawPages(pages, pageCount);
      byId("handout-note").textContent = note ? sentence(note) : "";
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
      if (skipped > 0 && 2 * nth === pages.length) add("p", area).textContent = `… and ${skipped} more …`;
      const picture = area.appendChild(new DOMParser().parseFromString(page, "image/svg+xml").documentElement);
      picture.setAttribute("role", "img");
      picture.setAttribute("aria-label", `Page ${nth + 1 + (isLate ? skipped : 0)} of ${count}`);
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
