// Where one part of the page has its work done: an engine of its own, with progress, Stop, and what went wrong.

import { say } from "../../src/render/page/words.js";
import { Engine, asJson } from "./engine.js";

/** Work shows as under way after this many milliseconds, so that quick work does not flicker. */
const PATIENCE = 300;

const capitalised = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (/** @type {string} */ text) => capitalised(text) + (/[.?!"]$/.test(text) ? "" : ".");

export class Desk {
  /**
   * @param {HTMLElement} area It is marked stale while its result is on the way, and refused if there is none.
   * @param {Element | null} [desk] The markup of `app.html` that shows the work.
   */
  constructor(area, desk = area.querySelector(".desk")) {
    const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (desk?.querySelector(selector));
    this.area = area;
    this.engine = new Engine();
    this.busy = part(".row");
    this.progress = /** @type {HTMLProgressElement} */ (part("progress"));
    this.trouble = part(".trouble");
    this.again = part(".again");
    part(".stop").addEventListener("click", () => this.giveUp(say("app-stopped")));
    this.again.addEventListener("click", () => this.repeat());
    this.timer = 0;
    /** @type {() => void} */
    this.repeat = () => {};
    /** @type {(failure: Failure) => void} */
    this.onFailure = () => {};
  }

  /**
   * @template Result
   * @param {Job} job
   * @param {(result: Result) => void} use Called unless the job fails, is stopped or is replaced.
   */
  ask(job, use) {
    return this.askForFile(job, (bytes) => use(asJson(bytes)));
  }

  /**
   * @param {Job} job
   * @param {(bytes: Uint8Array<ArrayBuffer>) => void} use
   * @returns {Promise<void>}
   */
  async askForFile(job, use) {
    this.repeat = () => this.askForFile(job, use);
    this.progress.removeAttribute("value");
    this.area.setAttribute("data-busy", "");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.showBusy(), PATIENCE);
    const ending = await this.engine.run(job, (share) => (this.progress.value = share));
    if (ending === null) return;
    if ("crash" in ending) return this.giveUp(say("app-crash"));
    if ("failure" in ending) {
      this.refuse(sentence(ending.failure.message));
      return this.onFailure(ending.failure);
    }
    this.settle("");
    return use(ending.bytes);
  }

  showBusy() {
    const hadFocus = this.again === document.activeElement;
    [this.busy.hidden, this.again.hidden, this.trouble.textContent] = [false, true, ""];
    this.area.classList.add("stale");
    if (hadFocus) this.busy.querySelector("button")?.focus();
  }

  /**
   * @param {string} why The work in hand is dropped, and this is shown.
   * @param {Element | null} [field] The one to blame, if that is known.
   */
  refuse(why, field = null) {
    this.engine.stop();
    if (why !== this.trouble.textContent || field || this.trouble.offsetParent === null) this.placeTrouble(field ?? document.activeElement);
    this.settle(why);
    this.trouble.closest("details")?.setAttribute("open", "");
    // Scrolling would take a long text from under the person who is typing it.
    if (!(document.activeElement instanceof HTMLTextAreaElement)) this.trouble.scrollIntoView({ block: "nearest" });
  }

  /** Drops the work in hand, with nothing to say. */
  drop() {
    this.engine.stop();
    this.settle("");
  }

  /** What went wrong was for other settings. Work in hand goes on. */
  forget() {
    if (!this.area.hasAttribute("data-busy")) this.settle("");
  }

  /** @param {Element | null} control What went wrong while a setting was being changed is shown at that setting. */
  placeTrouble(control) {
    const setting = this.area.contains(control) ? control?.closest(".field, .chips") : null;
    if (setting) setting.after(this.trouble);
    else this.again.before(this.trouble);
  }

  /** @param {string} why */
  giveUp(why) {
    const hadFocus = this.busy.contains(document.activeElement);
    this.refuse(why);
    this.again.hidden = false;
    if (hadFocus) this.again.focus();
  }

  /** @param {string} trouble */
  settle(trouble) {
    clearTimeout(this.timer);
    this.busy.hidden = this.again.hidden = true;
    this.trouble.textContent = trouble;
    this.area.classList.remove("stale");
    this.area.classList.toggle("refused", trouble !== "");
    this.area.removeAttribute("data-busy");
  }
}
