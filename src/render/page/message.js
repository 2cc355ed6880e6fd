// What the page says, one part at a time, with the buttons that go with it.

import { add, addButton, byId, write } from "./elements.js";
import { say } from "./words.js";

/**
 * @param {Part[][]} rungs Some may be empty, but not all.
 * @param {number} [next]
 * @returns {Remark} The first, from which each press of Hint leads to one more.
 */
export function ladder(rungs, next) {
  const [parts, ...higher] = rungs.filter((rung) => rung.length > 0);
  return { parts, next, higher: higher.length > 0 ? ladder(higher, next) : undefined };
}

export class Message {
  /** @param {() => void} onTurn Called when another part is to be shown. */
  constructor(onTurn) {
    this.onTurn = onTurn;
    /** @type {Remark | null} */
    this.remark = null;
    this.index = 0;
    /** The person has chosen a cell since this part was shown. */
    this.isLeft = false;
    /** It is said before this part. */
    this.aside = "";
  }

  /** @param {Remark | null} remark */
  set(remark) {
    this.remark = remark;
    this.index = 0;
    this.isLeft = false;
    this.aside = "";
  }

  /** @returns {Part | null} Once it is left, it no longer says which lines are lit. */
  part() {
    const part = this.remark?.parts[this.index] ?? null;
    return part && this.isLeft ? { ...part, lines: undefined } : part;
  }

  /** @returns {boolean} */
  hasMore() {
    return this.index + 1 < (this.remark?.parts.length ?? 0);
  }

  /** @param {number} by */
  turn(by) {
    this.index += by;
    this.isLeft = false;
    this.aside = "";
    this.onTurn();
  }

  /**
   * @param {string} otherwise What to show while there is nothing to say.
   * @param {Offer[]} offers
   */
  draw(otherwise, offers) {
    const [message, row] = [byId("message"), byId("offers")];
    const text = `${this.aside} ${this.part()?.text ?? otherwise}`.trim();
    // A screen reader reads the message out whenever it is written.
    if (message.dataset.text !== text) {
      message.replaceChildren();
      const paragraph = add("p", message);
      paragraph.dir = "auto";
      write(paragraph, text);
      [message.dataset.text, message.scrollTop] = [text, 0];
    }
    const focused = row.contains(document.activeElement) ? document.activeElement?.textContent : null;
    row.replaceChildren();
    const all = this.remark?.parts.length ?? 0;
    if (all > 1) {
      // Each keeps its place, so that a second tap never lands on the other.
      addButton(row, say("page-back"), () => this.turn(-1)).className = this.index > 0 ? "" : "idle";
      add("span", row).textContent = say("page-place", { number: this.index + 1, all });
    }
    const onward = this.hasMore() ? [{ label: say("page-more"), act: () => this.turn(1) }] : offers;
    for (const { label, act } of onward) addButton(row, label, act).className = "main";
    if (all > 1 && onward.length === 0) addButton(row, "", () => {}).className = "idle";
    if (focused === null) return;
    const buttons = /** @type {HTMLElement[]} */ ([...row.querySelectorAll("button:not(.idle)")]);
    (buttons.find((button) => button.textContent === focused) ?? buttons.find((button) => button.matches(".main")) ?? byId("hint")).focus();
  }
}
