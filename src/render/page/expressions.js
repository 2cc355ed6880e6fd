// Linear expressions such as 2x + 3: reading what is typed, adding, and writing them in one plain form.

import { hasLetters, plain, readNumber, productOf, reduced } from "./numbers.js";

/** @typedef {Map<string, Exact>} Terms Each letter's weight. The number is under "". */

const ONE = { top: 1n, bottom: 1n };
const MINUS = { top: -1n, bottom: 1n };

/** @type {(sum: Terms, other: Terms, factor: Exact) => Terms} */
function added(sum, other, factor) {
  const all = new Map(sum);
  for (const [letter, { top, bottom }] of other) {
    const own = all.get(letter) ?? { top: 0n, bottom: 1n };
    all.set(letter, reduced(own.top * bottom * factor.bottom + top * factor.top * own.bottom, own.bottom * bottom * factor.bottom));
  }
  return new Map([...all].filter(([, weight]) => weight.top !== 0n));
}

/** @type {(terms: Terms) => Exact | null} */
const asNumber = (terms) => ([...terms.keys()].some(Boolean) ? null : (terms.get("") ?? { top: 0n, bottom: 1n }));

/**
 * @param {string} text
 * @returns {Terms | null} Nothing unless it is a number, or a linear expression in single letters.
 */
export function readTerms(text) {
  const number = readNumber(text);
  if (number) return added(new Map(), new Map([["", number]]), ONE);
  /** @type {string[]} */
  const tokens = text.replace(/−/g, "-").replace(/\ufe0f/g, "").match(/[\d.]+|\S/gu) ?? [];
  const takes = (/** @type {string} */ signs) => tokens.length > 0 && signs.includes(tokens[0]) && Boolean(tokens.shift());

  /** @returns {Terms | null} */
  function factor() {
    const sign = takes("-") ? MINUS : takes("+") && ONE;
    const [token = ""] = tokens;
    if (sign) {
      const inner = factor();
      return inner && added(new Map(), inner, sign);
    } else if (takes("(")) {
      const inner = sum();
      return takes(")") ? inner : null;
    }
    tokens.shift();
    const value = readNumber(token);
    return value ? new Map([["", value]]) : hasLetters(token) ? new Map([[token, ONE]]) : null;
  }

  /** @returns {Terms | null} */
  function product() {
    let made = factor();
    while (made && tokens.length > 0 && !"+-)".includes(tokens[0])) {
      const divides = takes("/");
      const isJoined = divides || takes("*×·") || !/^[\d.]/.test(tokens[0]);
      const next = isJoined ? factor() : null;
      if (!next) return null;
      const [left, right] = [asNumber(made), asNumber(next)];
      if (divides) made = right && right.top > 0n ? added(new Map(), made, { top: right.bottom, bottom: right.top }) : null;
      else made = right ? added(new Map(), made, right) : left && added(new Map(), next, left);
    }
    return made;
  }

  /** @returns {Terms | null} */
  function sum() {
    let made = product();
    while (made && tokens.length > 0 && tokens[0] !== ")") {
      const next = product();
      made = next && added(made, next, ONE);
    }
    return made;
  }

  const terms = hasLetters(text) ? sum() : null;
  return tokens.length === 0 ? terms : null;
}

/** @type {(text: string) => boolean} Has it no bracket to open, and no two like terms? */
export function isCollected(text) {
  const bare = text.replace(/\(\d+\/\d+\)/g, "2");
  const kinds = bare.replace(/^\s*[-−]/, "").split(/[-−+]/).map((term) => [...term].filter(hasLetters).join(""));
  return !/[(*×·]/.test(bare) && new Set(kinds).size === kinds.length;
}

/** @type {(terms: Terms, notation: Notation) => string} The letters in order, and then the number. */
export function plainTerms(terms, notation) {
  const pieces = [...terms].sort(([one], [other]) => (one !== "" && (other === "" || one < other) ? -1 : 1)).map(([letter, { top, bottom }]) => {
    const size = top < 0n ? -top : top;
    const weight = bottom > 1n ? `(${size}/${bottom})` : `${size === 1n ? "" : size}`;
    return `${top < 0n ? "-" : "+"} ${letter ? weight + letter : plain({ top: size, bottom }, notation)}`;
  });
  return pieces.join(" ").replace(/^\+ /, "").replace(/^- /, "-") || "0";
}

/** @type {(text: Entry | undefined, notation: Notation) => Entry} Equal entries have one plain form. */
export function plainEntry(text, notation) {
  const terms = readTerms(text ?? "");
  return terms && plainTerms(terms, notation);
}

/** @type {(terms: Terms, letters: Record<string, Entry>) => Terms} With the number put in for each letter that has one. */
export const withLetters = (terms, letters) =>
  [...terms].reduce((sum, [letter, weight]) => added(sum, readTerms(letters[letter] ?? "") ?? new Map([[letter, ONE]]), weight), /** @type {Terms} */ (new Map()));

/** @type {(entries: Entry[], puzzle: Pick<Puzzle, "times" | "notation">) => string} What they make, added or multiplied. */
export function madeBy(entries, { times, notation }) {
  if (times) return plain(productOf(entries), notation);
  return plainTerms(entries.reduce((sum, entry) => added(sum, readTerms(entry ?? "") ?? new Map(), ONE), /** @type {Terms} */ (new Map())), notation);
}
