// The numbers to choose from: a button for each, or a keypad if any will do or they are too many for the screen.

import { addButton, byId } from "./elements.js";
import { printed } from "./numbers.js";
import { say } from "./words.js";
/** @import { Game } from "./game.js" */

const MAX_BUTTONS = 25;
/** @type {Record<string, PlainMessage>} */
const SIGN_NAMES = { "-": "page-minus", ".": "page-decimal-mark", "/": "page-fraction-bar", " ": "page-space" };

/** @typedef {{ onCharacter: (character: string) => void, onBackspace: () => void, onEnter: () => void }} KeypadListeners */

/**
 * @param {string[]} signs The keys that it has besides the digits.
 * @param {boolean} hasComma Whether that is the decimal mark.
 * @param {KeypadListeners} listeners
 */
export function showKeypad(signs, hasComma, { onCharacter, onBackspace, onEnter }) {
  const pad = byId("numbers");
  pad.replaceChildren();
  pad.className = "keypad";
  for (const digit of "1234567890") addButton(pad, digit, () => onCharacter(digit));
  for (const sign of signs) {
    const character = sign === "." && hasComma ? "," : sign;
    const shown = character.replace("-", "−").replace(" ", "␣");
    addButton(pad, shown, () => onCharacter(character)).setAttribute("aria-label", say(SIGN_NAMES[sign]));
  }
  addButton(pad, "⌫", onBackspace).setAttribute("aria-label", say("page-backspace"));
  addButton(pad, say("page-ok"), onEnter).className = "main";
}

/**
 * @param {Puzzle} puzzle
 * @returns {string[]} The signs that its numbers are written with.
 */
function signsOf({ numbers, clues, totals, sum, notation }) {
  const written = [...numbers.map(([number]) => number), ...clues, ...totals, sum].join("");
  return Object.keys(SIGN_NAMES).filter((sign) => (sign === " " ? notation.mixed && written.includes("/") : written.includes(sign)));
}

export class Pad {
  /**
   * @param {Puzzle} puzzle
   * @param {KeypadListeners & { onNumber: (entry: string, byKey: boolean) => void }} listeners
   */
  constructor(puzzle, listeners) {
    const { takesAny, numbers, notation } = puzzle;
    const pad = byId("numbers");
    pad.replaceChildren();
    pad.className = "";
    this.isKeypad = takesAny || numbers.length > MAX_BUTTONS;
    this.buttons = (this.isKeypad ? [] : numbers).map(([number]) => {
      return { number, button: addButton(pad, printed(number, notation), (event) => listeners.onNumber(number, event.detail === 0)) };
    });
    if (this.isKeypad) showKeypad(signsOf(puzzle), notation.comma, listeners);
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
