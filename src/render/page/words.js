// The page's sentences, which `locales/` holds and the page brings with it.

import { byId } from "./elements.js";

/** @type {Record<string, Record<string, string>>} By language, and then by id. */
export const words = JSON.parse(byId("words").textContent ?? "");

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 * @returns {string} In the language that the page declares.
 */
export function say(id, values = {}) {
  return words[document.documentElement.lang][id].replace(/\{\$(\w+)\}/g, (_, name) => `${values[name]}`);
}
