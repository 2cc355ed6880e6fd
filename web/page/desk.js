// Where one part of the page has its work done: an engine of its own, with progress, Stop, and what went wrong.

import { add, addButton } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { Engine, asJson } from "./engine.js";

/** Work shows as under way after this many milliseconds, so that quick work does not flicker. */
const PATIENCE = 300;

const capitalised = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (/** @type {string} */ text) => capitalised(text) + (/[.?"]$/.test(text) ? "" : ".");

export class Desk {
  /** @param {HTMLElement} area It holds a `.desk`, and is marked stale while its result is not the one asked for. */
  constructor(area) {
    const desk = /** @type {HTMLElement} */ (area.querySelector(".desk"));
    this.area = area;
    this.engine = new Engine();
    this.busy = add("div", desk, "row");
    add("span", this.busy).textContent = say("app-working");
    this.progress = /** @type {HTMLProgressElement} */ (add("progress", this.busy));
    this.progress.setAttribute("aria-label", say("app-progress"));
    addButton(this.busy, say("app-stop"), () => this.giveUp(say("app-stopped")));
    this.trouble = add("p", desk, "trouble");
    this.trouble.setAttribute("role", "alert");
    this.again = addButton(desk, say("app-again"), () => this.repeat());
    this.busy.hidden = this.again.hidden = true;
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
    use(ending.bytes);
  }

  showBusy() {
    const hadFocus = this.again === document.activeElement;
    [this.busy.hidden, this.again.hidden, this.trouble.textContent] = [false, true, ""];
    this.area.classList.add("stale");
    if (hadFocus) this.busy.querySelector("button")?.focus();
  }

  /** @param {string} why The work in hand is dropped, and this is shown. */
  refuse(why) {
    this.engine.stop();
    this.settle(why);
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
    this.area.classList.toggle("stale", trouble !== "");
    this.area.removeAttribute("data-busy");
  }
}
