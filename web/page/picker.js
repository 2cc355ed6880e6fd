// Figures to pick from their pictures, and a size for each one that is picked.

import { add } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { asDataAddress } from "./files.js";
import { OWN, listOf } from "./work.js";

/** @type {(figure: string) => string} */
const familyOf = (figure) => figure.split(":")[0];

/** @type {(worded: Record<string, string>) => string} */
const spoken = (worded) => worded[document.documentElement.lang];

export class Picker {
  /** @type {string[]} */
  picked = [];
  /** @type {string[]} Those, and the ones that were picked before, so that each comes back with its size and in its place. */
  tried = [];
  /** What the sizes were last shown for. They are not built again for a size alone, so that the focus stays. */
  shown = "";

  /**
   * @param {HTMLElement} form It has a `.pick`, with tiles for the common figures and for the rare ones.
   * @param {"checkbox" | "radio"} type
   * @param {Family[]} families
   * @param {(figures: string, tried: string) => void} onPick
   */
  constructor(form, type, families, onPick) {
    const [common, rare] = form.querySelectorAll(".tiles");
    this.sizes = /** @type {HTMLElement} */ (form.querySelector(".sizes"));
    this.families = families;
    this.onPick = onPick;
    this.tiles = [...families, null].map((family) => {
      const tile = add("label", family?.isCommon === false ? rare : common);
      const box = /** @type {HTMLInputElement} */ (add("input", tile));
      Object.assign(box, { type, name: "picked", value: family?.name ?? OWN });
      if (family) Object.assign(add("img", tile), { src: asDataAddress(family.picture), alt: "" });
      else Object.assign(add("span", tile, "sign"), { textContent: "✎", ariaHidden: "true" });
      box.addEventListener("input", () => {
        const isIt = (/** @type {string} */ figure) => familyOf(figure) === box.value;
        const tried = this.tried.some(isIt) ? this.tried : [...this.tried, family?.example ?? OWN];
        const picked = tried.filter((figure) => (isIt(figure) ? box.checked : type === "checkbox" && this.picked.includes(figure)));
        onPick(`${picked}`, `${tried}`);
      });
      return { family, tile, box, name: add("span", tile) };
    });
  }

  /**
   * @param {string} picked
   * @param {string} tried
   */
  show(picked, tried) {
    const figures = listOf(picked);
    const isReplaced = (/** @type {string} */ old) => !figures.includes(old) && figures.map(familyOf).includes(familyOf(old));
    this.picked = figures;
    this.tried = [...new Set([...listOf(tried).filter((old) => !isReplaced(old)), ...figures])];
    for (const { family, tile, box, name } of this.tiles) {
      box.checked = figures.map(familyOf).includes(box.value);
      name.textContent = family ? spoken(family.title) : say("app-my-own");
      tile.title = family ? spoken(family.description) : say("app-own-means");
    }
    const key = `${document.documentElement.lang} ${figures}`;
    if (key === this.shown) return;
    this.shown = key;
    this.revealPicked();
    this.sizes.replaceChildren();
    figures.forEach((figure, nth) => {
      const family = this.families.find(({ name }) => name === familyOf(figure));
      if (family) this.addSize(family, figure, nth);
    });
  }

  revealPicked() {
    for (const { tile } of this.tiles.filter(({ box }) => box.checked)) {
      tile.closest("details")?.setAttribute("open", "");
      // On a phone the pictures are one row, which scrolls.
      const row = /** @type {HTMLElement} */ (tile.parentElement);
      if (!row.contains(document.activeElement)) row.scrollLeft = tile.offsetLeft - 2 * tile.offsetWidth;
    }
  }

  /**
   * @param {Family} family
   * @param {string} figure
   * @param {number} nth
   */
  addSize(family, figure, nth) {
    const label = add("label", this.sizes);
    label.append(say("app-size", { figure: spoken(family.title) }));
    const select = /** @type {HTMLSelectElement} */ (add("select", label));
    const size = (/** @type {string} */ name) => {
      const [sides, cells] = name.slice(family.name.length + 1).split("x");
      return cells && family.name === "polygon" ? say("app-sides", { sides, cells }) : [sides, cells].filter(Boolean).join(" × ");
    };
    select.append(...family.sizes.map((each) => new Option(say("app-size-cells", { size: size(each.figure), cells: each.cells }), each.figure)));
    if (!family.sizes.some((each) => each.figure === figure)) select.append(new Option(size(figure), figure));
    select.value = figure;
    select.addEventListener("input", () => {
      const figures = this.picked.map((other, at) => (at === nth ? select.value : other));
      this.shown = `${document.documentElement.lang} ${figures}`;
      this.onPick(`${figures}`, `${this.tried.map((other) => (other === this.picked[nth] ? select.value : other))}`);
    });
  }
}
