// Figures to pick from their pictures, and a size for each one that is picked.

import { add, byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { asDataAddress } from "./files.js";

/** In place of a figure's name: the puzzle file. */
export const OWN = "own";

/** @type {(figure: string) => Source} */
export const sourceOf = (figure) => (figure === OWN ? { figure: "puzzle.toml", file: /** @type {HTMLTextAreaElement} */ (byId("file")).value } : { figure });

/** @type {(figure: string) => string} */
const familyOf = (figure) => figure.split(":")[0];

export class Picker {
  /**
   * @param {HTMLFormElement} form It has a `.pick`, whose one field holds the figures' names with commas between.
   * @param {"checkbox" | "radio"} type
   * @param {Family[]} families
   * @param {() => void} onPick
   */
  constructor(form, type, families, onPick) {
    const area = /** @type {HTMLElement} */ (form.querySelector(".pick"));
    this.field = /** @type {HTMLInputElement} */ (area.querySelector("input"));
    this.families = families;
    this.onPick = onPick;
    this.tiles = add("div", area, "tiles");
    this.sizes = add("div", area, "sizes");
    this.boxes = [...families, null].map((family) => {
      const tile = add("label", this.tiles);
      const box = /** @type {HTMLInputElement} */ (add("input", tile));
      Object.assign(box, { type, name: "_figure", value: family?.name ?? OWN });
      if (family) Object.assign(add("img", tile), { src: asDataAddress(family.picture), alt: "" });
      else Object.assign(add("span", tile, "sign"), { textContent: "✎", ariaHidden: "true" });
      tile.append(family?.title ?? say("app-my-own"));
      tile.title = family?.description ?? say("app-own-means");
      box.addEventListener("input", () => {
        const others = type === "radio" ? [] : this.picked().filter((figure) => familyOf(figure) !== box.value);
        this.set(box.checked ? [...others, family?.example ?? OWN] : others);
        onPick();
      });
      return box;
    });
    // The form's own listener is for its settings.
    area.addEventListener("input", (event) => event.stopPropagation());
  }

  /** @returns {string[]} */
  picked() {
    return this.field.value.split(",").filter((figure) => figure !== "");
  }

  /** @param {string[]} figures */
  set(figures) {
    this.field.value = figures.join(",");
    for (const box of this.boxes) box.checked = figures.map(familyOf).includes(box.value);
    const tile = this.boxes.find((box) => box.checked)?.parentElement;
    // On a phone the pictures are one row, which scrolls.
    if (tile && !this.tiles.contains(document.activeElement)) this.tiles.scrollLeft = tile.offsetLeft - 2 * tile.offsetWidth;
    this.sizes.replaceChildren();
    figures.forEach((figure, nth) => {
      const family = this.families.find(({ name }) => name === familyOf(figure));
      if (family) this.addSize(family, figure, nth);
    });
  }

  /**
   * @param {Family} family
   * @param {string} figure
   * @param {number} nth
   */
  addSize(family, figure, nth) {
    const label = add("label", this.sizes);
    label.append(say("app-size", { figure: family.title }));
    const select = /** @type {HTMLSelectElement} */ (add("select", label));
    const size = (/** @type {string} */ name) => {
      const [sides, cells] = name.slice(family.name.length + 1).split("x");
      return cells ? say("app-sides", { sides, cells }) : sides;
    };
    select.append(...family.sizes.map(([cells, name]) => new Option(say("app-size-cells", { size: size(name), cells }), name)));
    if (!family.sizes.some(([, name]) => name === figure)) select.append(new Option(size(figure), figure));
    select.value = figure;
    select.addEventListener("input", () => {
      this.field.value = this.picked().map((other, at) => (at === nth ? select.value : other)).join(",");
      this.onPick();
    });
  }
}
