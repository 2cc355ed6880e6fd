// What the page says, one part at a time, with the buttons that go with it.

import { add, addButton, byId, write } from "./elements.js";
import { say } from "./words.js";

export class Message {
  /** @param {() => void} onTurn Called when another part is to be shown. */
  constructor(onTurn) {
    this.onTurn = onTurn;
    /** @type {Remark | null} */
    this.remark = null;
    this.index = 0;
  }

  /** @param {Remark | null} remark */
  set(remark) {
    [this.remark, this.index] = [remark, 0];
  }

  /** @returns {Part | null} */
  part() {
    return this.remark?.parts[this.index] ?? null;
  }

  /** @returns {boolean} */
  hasMore() {
    return this.index + 1 < (this.remark?.parts.length ?? 0);
  }

  /** @param {number} by */
  turn(by) {
    this.index += by;
    this.onTurn();
  }

  /**
   * @param {string} otherwise What to show while there is nothing to say.
   * @param {Offer[]} offers
   */
  draw(otherwise, offers) {
    const [message, row] = [byId("message"), byId("offers")];
    const text = this.part()?.text ?? otherwise;
    // A screen reader reads the message out whenever it is written.
    if (message.dataset.text !== text) {
      message.replaceChildren();
      const paragraph = add("p", message);
      paragraph.dir = "auto";
      write(paragraph, text);
      [message.dataset.text, message.scrollTop] = [text, 0];
    }
    const hadFocus = row.contains(document.activeElement);
    row.replaceChildren();
    if (this.index > 0) addButton(row, say("page-back"), () => this.turn(-1));
    if (this.hasMore()) addButton(row, say("page-more"), () => this.turn(1)).className = "main";
    for (const { label, act } of offers) addButton(row, label, act).className = "main";
    if (hadFocus) (/** @type {HTMLElement | null} */ (row.lastElementChild) ?? byId("hint")).focus();
  }
}
