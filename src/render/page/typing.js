// The one rule for typing a number, on the play page and in the app. It is a draft, which nothing judges, until the
// person presses Enter or OK, or leaves the cell. How fast they type makes no difference.

import { readNumber } from "./numbers.js";
import { say } from "./words.js";

/** Longer than any number that a puzzle can hold. */
const MAX_TYPED = 40;

/**
 * @param {string} text With a point or a comma for its decimal mark.
 * @param {Notation} notation
 * @returns {Exact | null} Nothing if it is no number, or if its mark may be meant for thousands.
 */
export function readTyped(text, notation) {
  const isComma = notation.comma || say("page-decimal") === ",";
  const mayBeThousands = isComma ? /^-?[1-9]\d{0,2}\.\d{3}$/ : /^-?[1-9]\d{0,2},\d{3}$/;
  return mayBeThousands.test(text) ? null : readNumber(text.replace(",", "."));
}

export class Draft {
  text = "";

  /**
   * @param {string} key
   * @returns {boolean} Whether it is part of a number. A space only is within one, as in 1 1/2.
   */
  takes(key) {
    return /^[\d.,/-]$/.test(key) || (key === " " && this.text !== "");
  }

  /** @param {string} character */
  add(character) {
    this.text = (this.text + character).slice(0, MAX_TYPED);
  }

  /** @returns {boolean} Whether there was a character to take back. */
  backspace() {
    const hadText = this.text !== "";
    this.text = this.text.slice(0, -1);
    return hadText;
  }

  /** @returns {string} What was typed, which is now complete. */
  finish() {
    const text = this.text.trim();
    this.text = "";
    return text;
  }
}
