// The booklet as a document. All windows share it, and each change is made to its newest text, so none can lose another's.

import { BOOKLET_KEY, saveBooklet, savedBooklet } from "./draft.js";
import { newSeed } from "./work.js";
/** @import { Desk } from "./desk.js" */

export class Binder {
  /** @type {KeptBooklet | null} Where the browser does not store it. */
  unstored = null;
  /** @type {{ before: KeptBooklet, after: string } | null} This window's last change. */
  last = null;

  /**
   * @param {Desk} desk
   * @param {() => void} onChange Another window has changed it.
   */
  constructor(desk, onChange) {
    this.desk = desk;
    addEventListener("storage", ({ key }) => key === BOOKLET_KEY && onChange());
  }

  /** @returns {KeptBooklet} */
  kept = () => this.unstored ?? savedBooklet() ?? { text: "", seed: newSeed(), isSaved: true };

  /** @param {KeptBooklet} booklet */
  keep(booklet) {
    this.unstored = saveBooklet(booklet) ? null : booklet;
  }

  /**
   * @param {(text: string) => object | null} jobFor What to do to that text, or nothing if the change no longer fits it.
   * @returns {Promise<Outline | null>} Nothing if it was refused.
   */
  async change(jobFor) {
    const before = this.kept();
    const job = jobFor(before.text);
    /** @type {Outline[]} */
    const answers = [];
    if (job) await this.desk.ask({ job: "booklet", text: before.text, seed: before.seed, ...job }, (/** @type {Outline} */ outline) => void answers.push(outline));
    const [outline = null] = answers;
    if (outline && this.kept().text !== before.text) return this.change(jobFor);
    if (outline && outline.text !== before.text) {
      this.keep({ ...before, text: outline.text, isSaved: Boolean(job && "text" in job) });
      this.last = { before, after: outline.text };
    }
    return outline;
  }

  /** @returns {boolean} Once another window has changed it, going back would lose that change. */
  mayUndo = () => this.last?.after === this.kept().text;

  undo() {
    if (this.last && this.mayUndo()) this.keep(this.last.before);
    this.last = null;
  }
}
