// The browser's history. Each entry has the address of a place in the store, and the place itself, since an address holds
// only one tab's work.

import { say } from "../../src/render/page/words.js";
import { addressOf, readAddress } from "./address.js";
import { newSeed, toLink } from "./work.js";
/** @import { Store } from "./store.js" */

/** Safari refuses more than 100 changes of address in 30 seconds, so they are this many milliseconds apart. */
const GAP = 400;

export class Trail {
  /** @type {{ place: Place, address: string } | null} What the entry is still to be given. */
  owed = null;
  isResting = false;

  /**
   * @param {Store} store
   * @param {(text: string) => void} notify
   */
  constructor(store, notify) {
    this.store = store;
    this.notify = notify;
    addEventListener("popstate", () => this.follow());
  }

  /**
   * Goes where the entry says, or else its address.
   * @param {boolean} [isResumed] This window's own state was reloaded. An entry that changes during a reload loses its
   *   place, and its old address must then not be followed as a link.
   */
  follow(isResumed = false) {
    this.owed = null;
    if (this.store.knows(history.state)) return this.store.visit(history.state);
    let notice = "";
    try {
      if (location.hash && !(isResumed && history.state === null)) notice = this.followLink();
      else this.store.visit(this.store.state);
    } catch (error) {
      this.store.visit(this.store.state);
      notice = /** @type {Error} */ (error).message;
    }
    if (notice) this.notify(notice);
  }

  /** @returns {string} What to say of it. */
  followLink() {
    const { store } = this;
    const { use, work, file } = readAddress(location.hash);
    const lacksSeed = use === "handout" && work.seed === "";
    if (lacksSeed) work.seed = newSeed();
    if (use === "own") work._drawing = newSeed();
    else if (file !== null && file !== store.work("own").file) Object.assign(work, { _brought: file, _drawing: newSeed() });
    const last = store.state.past[use].at(-1);
    store.followLink(use, work);
    if (lacksSeed) return say("app-link-seedless");
    return last && last !== store.state.past[use].at(-1) ? say("app-link-kept") : "";
  }

  /** @type {(work: Work) => string | null} */
  addressOf = (work) => addressOf(this.store.state.use, toLink(work, this.store.state.language), this.store.file());

  /** @param {Work} sheet What the handout's choices have come to. A link is to give just that, whatever works later. */
  showSheet(sheet) {
    if (this.store.state.use === "handout") this.owe(this.addressOf(sheet), false);
  }

  /** @param {boolean} isNewPlace */
  record(isNewPlace) {
    const address = this.addressOf(this.store.work());
    this.notify(address === null ? say("app-address-long") : "");
    this.owe(address, isNewPlace);
  }

  /**
   * @param {string | null} address
   * @param {boolean} isNewPlace
   */
  owe(address, isNewPlace) {
    const { use, ids } = this.store.state;
    const entry = { place: { use, ids }, address: address ?? "#" };
    if (isNewPlace) this.settle();
    this.owed = entry;
    // An entry with no place would be read as a link, so it gets one at once.
    if (isNewPlace || !this.isResting || history.state === null) this.settle(isNewPlace);
  }

  /** @param {boolean} [isNewPlace] */
  settle(isNewPlace = false) {
    if (!this.owed) return;
    try {
      history[isNewPlace ? "pushState" : "replaceState"](this.owed.place, "", this.owed.address);
      this.owed = null;
    } catch {
      // It is tried again after the rest. A mail program's viewer may have no address to change.
    }
    this.rest();
  }

  rest() {
    if (this.isResting) return;
    this.isResting = true;
    setTimeout(() => {
      this.isResting = false;
      this.settle();
    }, GAP);
  }
}
