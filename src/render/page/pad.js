// The numbers to choose from: a button for each, or a keypad if any will do or they are too many for the screen.

import { addButton, byId } from "./elements.js";
import { printed } from "./numbers.js";
import { say } from "./words.js";
/** @import { Game } from "./game.js" */

const MAX_BUTTONS = 25;

export class Pad {
  /**
   * @param {Pick<Puzzle, "takesAny" | "numbers" | "notation">} puzzle
   * @param {{ onNumber: (entry: string, byKey: boolean) => void, onCharacter: (character: string) => void }} listeners
   */
  constructor({ takesAny, numbers, notation }, { onNumber, onCharacter }) {
    const pad = byId("numbers");
    pad.replaceChildren();
    const isKeypad = takesAny || numbers.length > MAX_BUTTONS;
    this.buttons = (isKeypad ? [] : numbers).map(([number]) => {
      return { number, button: addButton(pad, printed(number, notation), (event) => onNumber(number, event.detail === 0)) };
    });
    const keys = [..."1234567890"].map((digit) => [digit, digit, digit]);
    keys.push(["-", "−", say("page-minus")], [".", notation.comma ? "," : ".", say("page-decimal-mark")], ["/", "/", say("page-fraction-bar")]);
    if (notation.mixed) keys.push([" ", "␣", say("page-space")]);
    for (const [character, shown, name] of isKeypad ? keys : []) {
      addButton(pad, shown, () => onCharacter(character)).setAttribute("aria-label", name);
    }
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
