// A form's fields, and the work that they show.

import { byId } from "../../src/render/page/elements.js";
import { listOf } from "./work.js";
/** @import { Store } from "./store.js" */

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/** @type {(id: string) => HTMLInputElement} */
export const inputOf = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(use: UseName, name: string) => Field[]} */
export const fieldsOf = (use, name) => /** @type {Field[]} */ ([...byId(use).querySelectorAll(`[name="${name}"]`)]);

/** @type {(field: Field) => boolean} */
const isTick = (field) => field.type === "radio" || field.type === "checkbox";

/** @type {(condition: string, work: Work) => boolean} As `key=one,other`, or `key!=one,other`. */
function holds(condition, work) {
  const [name, values] = condition.split(/!?=/);
  return values.split(",").includes(work[name]) !== condition.includes("!=");
}

/**
 * @param {UseName} use
 * @param {Work} work
 */
export function showFields(use, work) {
  for (const [name, value] of Object.entries(work)) {
    for (const field of fieldsOf(use, name)) {
      if (isTick(field)) Object.assign(field, { checked: listOf(value).includes(field.value) });
      else if (field.value !== value) field.value = value;
    }
  }
  for (const part of byId(use).querySelectorAll("[data-if]")) {
    const alternatives = (part.getAttribute("data-if") ?? "").split(" | ");
    part.toggleAttribute("hidden", !alternatives.some((conditions) => conditions.split(" ").every((condition) => holds(condition, work))));
  }
}

/**
 * @param {UseName} use
 * @param {Store} store It is told of every edit in the form.
 */
export function watchFields(use, store) {
  byId(use).addEventListener("submit", (event) => event.preventDefault());
  byId(use).addEventListener("input", ({ target }) => {
    const field = /** @type {Field} */ (target);
    if (!(field.name in store.work(use))) return;
    const ticked = fieldsOf(use, field.name).filter((each) => each.matches(":checked"));
    const value = isTick(field) ? ticked.map((each) => each.value).join(",") : field.value;
    store.edit(use, { [field.name]: value }, isTick(field) || field instanceof HTMLSelectElement ? "" : field.name);
  });
}

/**
 * @param {Field} field
 * @param {string} value
 * @returns {boolean} Whether a person could have entered it there.
 */
export function takes(field, value) {
  if (isTick(field)) return field.value === value;
  const trial = /** @type {Field} */ (field.cloneNode(true));
  trial.value = value;
  return trial.value === value && trial.checkValidity() && value.length <= Number(field.getAttribute("maxlength") ?? Infinity);
}
