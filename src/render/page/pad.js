// The numbers to choose from: a button for each, or a keypad if any will do or they are too many for the screen.

import { addButton, byId } from "./elements.js";
import { inItalics, printed } from "./numbers.js";
import { say } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { Typing } from "./typing.js" */

const MAX_BUTTONS = 25;
/** On an upright screen under this height in pixels, more buttons than these would leave the figure too small. */
const SHORT_SCREEN = { height: 600, buttons: 16 };
/** @type {Record<string, PlainMessage>} */
const SIGN_NAMES = { "-": "page-minus", ".": "page-decimal-mark", "/": "page-fraction-bar", " ": "page-space" };

/**
 * @param {string[]} signs The keys that it has besides the digits.
 * @param {boolean} hasComma Whether that is the decimal mark.
 * @param {Typing} typing
 * @param {() => void} onEnter
 */
export function showKeypad(signs, hasComma, typing, onEnter) {
  const pad = byId("numbers");
  pad.replaceChildren();
  pad.className = "keypad";
  /** @type {(label: string, act: () => void) => HTMLElement} */
  const addKey = (label, act) =>
    addButton(pad, label, (event) => {
      act();
      // A key that was tapped must not keep the focus, or Enter would press it again.
      if (event.detail > 0) typing.typist.focus();
    });
  for (const digit of "1234567890") addKey(digit, () => typing.add(digit));
  for (const sign of signs) {
    const character = sign === "." && hasComma ? "," : sign;
    const shown = character.replace("-", "−").replace(" ", "␣");
    const key = addKey(inItalics(shown), () => typing.add(character));
    if (sign in SIGN_NAMES) key.setAttribute("aria-label", say(SIGN_NAMES[sign]));
  }
  addKey("⌫", () => typing.backspace()).setAttribute("aria-label", say("page-backspace"));
  addKey(say("page-ok"), onEnter).className = "main";
}

/**
 * @param {Puzzle[]} puzzles
 * @returns {string[]} The letters and signs that their numbers are written with. Those of one puzzle would give its answer away.
 */
export function signsOf(puzzles) {
  const written = puzzles.flatMap(({ numbers, clues, totals, sum }) => [...numbers.map(([number]) => number), ...clues, ...totals, sum]).join("");
  const letters = new Set(puzzles.flatMap(({ algebra }) => Object.keys(algebra?.letters ?? {})));
  // A minus that came only with negative answers would give their sign away.
  const mayBeNegative = puzzles.some(({ takesAny, times, allowsNegatives }) => takesAny && (allowsNegatives || !times));
  const isUsed = (/** @type {string} */ sign) => written.includes(sign === " " ? "/" : sign) || (sign === "-" && mayBeNegative);
  return [...letters, ...(letters.size > 0 ? "+" : ""), ...Object.keys(SIGN_NAMES).filter(isUsed)];
}

/** @type {(signs: string[], notation: Notation) => string} Numbers that can be written with these keys. */
export function examplesOf(signs, { comma }) {
  const examples = { ".": comma ? "2,5" : "2.5", "/": "1/2", " ": "1 1/2" };
  return ["12", ...Object.entries(examples).flatMap(([sign, example]) => (signs.includes(sign) ? [example] : []))].join(comma ? "; " : ", ");
}

export class Pad {
  /**
   * @param {Puzzle} puzzle
   * @param {string[]} signs
   * @param {Typing} typing
   * @param {(entry: string) => void} onNumber
   */
  constructor({ takesAny, numbers, notation }, signs, typing, onNumber) {
    const pad = byId("numbers");
    pad.replaceChildren();
    pad.className = "";
    this.isKeypad = takesAny || numbers.length > (innerHeight < SHORT_SCREEN.height && innerWidth < innerHeight ? SHORT_SCREEN.buttons : MAX_BUTTONS);
    this.buttons = (this.isKeypad ? [] : numbers).map(([number]) => {
      const button = addButton(pad, printed(number, notation), () => {
        typing.drop();
        onNumber(number);
        typing.typist.focus();
      });
      return { number, button };
    });
    if (this.isKeypad) showKeypad(signs, notation.comma, typing, () => typing.finish());
  }

  /** @param {Game} game */
  draw(game) {
    for (const { number, button } of this.buttons) {
      const isUsed = game.copiesLeft(number) <= 0;
      button.classList.toggle("used", isUsed);
      button.setAttribute("aria-label", isUsed ? say("page-used", { number }) : number);
    }
  }
}
