// Figures to pick from their pictures, and a size for each one that is picked.

/* global add, asDataAddress, byId, capitalised */
/* exported OWN, Picker, sourceOf */
"use strict";

/** In place of a figure's name: the puzzle file. */
const OWN = "own";

/** @type {(figure: string) => Source} */
const sourceOf = (figure) => (figure === OWN ? { figure: "puzzle.toml", file: /** @type {HTMLTextAreaElement} */ (byId("file")).value } : { figure });

/** @type {(figure: string) => string} */
const familyOf = (figure) => figure.split(":")[0];

class Picker {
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
      tile.append(family ? capitalised(family.name) : "My own");
      tile.title = family?.description ?? "the figure under “Use my own figure”";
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
    label.append(`${capitalised(family.name)} size`);
    const select = /** @type {HTMLSelectElement} */ (add("select", label));
    const size = (/** @type {string} */ name) => name.slice(family.name.length + 1).replace("x", " sides of ");
    select.append(...family.sizes.map(([cells, name]) => new Option(`${size(name)} (${cells} cells)`, name)));
    if (!family.sizes.some(([, name]) => name === figure)) select.append(new Option(size(figure), figure));
    select.value = figure;
    select.addEventListener("input", () => {
      this.field.value = this.picked().map((other, at) => (at === nth ? select.value : other)).join(",");
      this.onPick();
    });
  }
}
