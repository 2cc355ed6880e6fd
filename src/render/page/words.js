// The page's sentences, which `locales/` holds and the page brings with it.

import { byId } from "./elements.js";

/** @type {Record<string, string>} */
const words = JSON.parse(byId("words").textContent ?? "");

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function say(id, values = {}) {
  return words[id].replace(/\{\$(\w+)\}/g, (_, name) => `${values[name]}`);
}
