// The address, format version 1: `#v=1&use=handout&figures=star:6&…`, with a key for each named field of that use's
// form, and `file` for the puzzle file where it is in use. Names that start with `_` are not stored.
// A text or a tick that is absent is empty, unless it is required. Keys and values are only ever added, and keep their meaning.

import { say } from "../../src/render/page/words.js";

const ADDRESS_VERSION = "1";
const MAX_ADDRESS = 30_000;

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} A group of radio buttons has a value too. */
export const fieldOf = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @type {(form: HTMLFormElement) => Field[]} */
const storedFields = (form) => /** @type {Field[]} */ ([...form.querySelectorAll("[name]:not([name^='_'])")]);

/** @type {(field: Field) => boolean} */
const isTicked = (field) => field.type === "radio" || field.type === "checkbox";

/**
 * @param {HTMLFormElement} form
 * @param {HTMLFormElement | null} fileForm If the form's figure is the puzzle file.
 * @returns {string | null} Nothing if it would be too long.
 */
export function addressOf(form, fileForm) {
  const keys = new URLSearchParams({ v: ADDRESS_VERSION, use: form.id });
  for (const field of [form, fileForm].flatMap((each) => (each ? storedFields(each) : []))) {
    if (isTicked(field) ? field.matches(":checked") : field.value !== "") keys.append(field.name, field.value);
  }
  const address = `#${keys}`.replaceAll("%3A", ":").replaceAll("%2C", ",");
  return address.length <= MAX_ADDRESS ? address : null;
}

/**
 * Fills in the fields that an address names. If any of it is bad, it changes nothing and throws an error that says why.
 * @param {string} address
 * @param {HTMLFormElement[]} forms
 * @param {HTMLFormElement} fileForm
 * @returns {HTMLFormElement} The one to show.
 */
export function readAddress(address, forms, fileForm) {
  if (address.length > MAX_ADDRESS) throw new Error(say("app-link-long"));
  const keys = new URLSearchParams(address.slice(1));
  const [version, form] = [keys.get("v"), forms.find(({ id }) => id === keys.get("use"))];
  if (version !== ADDRESS_VERSION && Number(version) > 1) throw new Error(say("app-link-newer"));
  if (version !== ADDRESS_VERSION || !form) throw new Error(say("app-link-foreign"));
  const fields = [...storedFields(form), ...(keys.has("file") ? storedFields(fileForm) : [])];
  for (const [name, value] of keys) {
    const named = fields.filter((field) => field.name === name);
    if (named.length > 0 && !named.some((field) => takes(field, value))) {
      throw new Error(say("app-link-setting", { name, value: value.length > 40 ? `${value.slice(0, 40)}…` : value }));
    }
  }
  for (const field of fields) {
    const mustHaveValue = field.required || field.type === "radio" || field instanceof HTMLSelectElement;
    if (mustHaveValue && !keys.has(field.name)) continue;
    if (field instanceof HTMLInputElement && isTicked(field)) field.checked = keys.getAll(field.name).includes(field.value);
    else field.value = keys.get(field.name) ?? "";
  }
  return form;
}

/**
 * @param {Field} field
 * @param {string} value
 * @returns {boolean}
 */
function takes(field, value) {
  if (isTicked(field)) return field.value === value;
  const trial = /** @type {Field} */ (field.cloneNode(true));
  trial.value = value;
  return trial.value === value && trial.checkValidity() && value.length <= Number(field.getAttribute("maxlength") ?? Infinity);
}
