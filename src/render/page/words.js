// The page's sentences, which `locales/` holds and the page brings with it.

import { byId } from "./elements.js";

/** @type {Record<string, Record<string, string>>} By language, and then by id. */
export const words = JSON.parse(byId("words").textContent ?? "");

/**
 * @template {keyof Messages} Id
 * @param {Id} id
 * @param {MessageValues<Id>} values
 * @returns {string} In the language that the page declares.
 */
export function say(id, ...values) {
  const named = /** @type {Record<string, unknown>} */ (values[0]);
  return words[document.documentElement.lang][id].replace(/\{\$(\w+)\}/g, (_, name) => `${named[name]}`);
}
