// The screen's own words. Its template has a message's id in braces wherever that message goes.

import { byId } from "../../src/render/page/elements.js";
import { say, words } from "../../src/render/page/words.js";

const MESSAGE = /\{((?:app|page)-[a-z-]+)\}/g;

/** @type {[Node, string][]} Each text and attribute that has a message, with its template. */
const worded = [];

/** @returns {string} The first of the browser's languages that the app has. */
export const browserLanguage = () => navigator.languages.map((tag) => tag.split("-")[0]).find((code) => Object.hasOwn(words, code)) ?? "en";

export function showScreen() {
  const screen = /** @type {HTMLTemplateElement} */ (byId("screen"));
  const walker = document.createTreeWalker(screen.content);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const text of node instanceof Element ? node.attributes : [node]) {
      if (text.nodeValue?.match(MESSAGE)) worded.push([text, text.nodeValue]);
    }
  }
  for (const menu of screen.content.querySelectorAll(".languages")) {
    menu.append(...Object.keys(words).map((code) => Object.assign(new Option(words[code]["app-own-language"], code), { lang: code })));
  }
  screen.replaceWith(screen.content);
  translate(browserLanguage());
}

/** @param {string} language */
export function translate(language) {
  document.documentElement.lang = language;
  document.title = say("app-window");
  for (const [node, template] of worded) node.nodeValue = template.replace(MESSAGE, (_, /** @type {PlainMessage} */ id) => say(id));
}
