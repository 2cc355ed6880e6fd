// A half-typed number, on the play page and in the app. Nothing judges it until it is complete, however fast it is typed.
//
//   any key that writes something              adds to it
//   Backspace                                  takes back its last character
//   Escape, Erase, Delete, Undo, Redo          drop it, and do no more
//   a number's own button, a reload, leaving   drop it
//   Enter, OK, Tab, and any other control      complete it first; if it is refused, a button does no more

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

/** @type {(event: KeyboardEvent) => boolean} Signs such as ½ and € are typed with Alt, which Windows gives with Ctrl. */
export const isShortcut = ({ key, ctrlKey, metaKey, altKey }) => metaKey || (altKey ? /^\w/.test(key) : ctrlKey);

export class Typing {
  text = "";

  /** @param {Typist} typist */
  constructor(typist) {
    this.typist = typist;
    addEventListener("click", (event) => this.before(event), { capture: true });
    addEventListener("focusin", ({ target }) => target instanceof Element && target.matches("input, select, textarea") && this.finish());
    // Firefox presses a button when the space bar comes up, even if its going down was taken as typing.
    addEventListener("keyup", (event) => event.key === " " && this.text.endsWith(" ") && event.preventDefault());
    for (const type of ["pagehide", "popstate"]) addEventListener(type, () => this.drop());
  }

  /** @param {MouseEvent} event It has not reached its control yet. */
  before(event) {
    const control = event.target instanceof Element && event.target.closest("button, a, label, summary");
    if (!control || this.text === "" || control.closest("#board, #numbers")) return;
    const takesBack = control.matches("#erase, #undo, #redo");
    if (takesBack) this.drop();
    if (takesBack || !this.finish()) event.stopPropagation();
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether that is all that the key does.
   */
  press(key) {
    // The keypad can be worked by keyboard too.
    if (document.activeElement?.closest("#numbers") && ["Enter", " ", "Tab"].includes(key)) return false;
    const isTyping = this.text !== "";
    if (key === "Backspace") this.backspace();
    else if (key === "Delete" || (key === "Escape" && isTyping)) this.erase();
    else if ([...key].length === 1 && (key !== " " || isTyping)) this.add(key);
    else return false;
    // Enter must now complete the number, and not press whichever button had the focus.
    this.typist.focus();
    return true;
  }

  /** @param {string} character */
  add(character) {
    if (this.typist.mayType()) this.become((this.text + character).slice(0, MAX_TYPED));
  }

  backspace() {
    if (this.text === "") this.typist.enter("");
    else this.become(this.text.slice(0, -1));
  }

  erase() {
    if (this.text === "") this.typist.enter("");
    else this.drop();
  }

  drop() {
    if (this.text !== "") this.become("");
  }

  /** @returns {boolean} Whether what was typed, if anything, was taken. */
  finish() {
    const text = this.text.trim();
    this.drop();
    return text === "" || this.typist.enter(text);
  }

  /** @param {string} text */
  become(text) {
    this.text = text;
    this.typist.draw();
  }
}
