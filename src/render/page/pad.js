// The numbers to choose from: a button for each, or a keypad if any will do or they are too many for the screen.

/* global addButton, byId, printed */
/* exported Pad */
"use strict";

const MAX_BUTTONS = 25;

class Pad {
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
    keys.push(["-", "−", "minus"], [".", notation.comma ? "," : ".", "decimal mark"], ["/", "/", "fraction bar"]);
    if (notation.mixed) keys.push([" ", "␣", "space"]);
    for (const [character, shown, name] of isKeypad ? keys : []) {
      addButton(pad, shown, () => onCharacter(character)).setAttribute("aria-label", name);
    }
  }

  /** @param {Game} game */
  draw(game) {
    for (const { number, button } of this.buttons) {
      const isUsed = game.copiesLeft(number) <= 0;
      button.classList.toggle("used", isUsed);
      button.setAttribute("aria-label", isUsed ? `${number}, used` : number);
    }
  }
}
