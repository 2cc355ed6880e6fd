// The pupils' link to one sheet of a handout, and its QR code.

import { byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { addressOf } from "./address.js";
import { Desk } from "./desk.js";
import { inputOf } from "./fields.js";
import { asDataAddress, downloadPicture } from "./files.js";
import { UNSAID } from "./work.js";
/** @import { Store } from "./store.js" */

export class Sharing {
  code = "";

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.menu = /** @type {HTMLSelectElement} */ (byId("shared-sheet"));
    this.desk = new Desk(byId("shared"));
    // A link to a file on the teacher's own disk would open nowhere else.
    this.isHosted = location.protocol.startsWith("http");
    [byId("shared").hidden, byId("unhosted").hidden] = [!this.isHosted, this.isHosted];
    this.menu.addEventListener("input", () => this.showLink());
    byId("sharing").addEventListener("toggle", () => this.showLink());
    byId("get-code").addEventListener("click", () => downloadPicture("qr-code", this.code, true));
    byId("copy-link").addEventListener("click", () => {
      inputOf("pupils-link").select();
      // Unlike the clipboard's own interface, this works on a school's server that has no certificate.
      byId("copied").textContent = say(document.execCommand("copy") ? "app-copied" : "app-copy-by-hand");
    });
  }

  /** @param {Sheet[]} sheets */
  show(sheets) {
    const chosen = this.menu.selectedIndex;
    this.menu.replaceChildren(...sheets.map(({ name }) => new Option(name ?? "")));
    this.menu.selectedIndex = chosen < sheets.length ? Math.max(0, chosen) : 0;
    byId("which-sheet").hidden = sheets.length < 2;
    this.showLink();
  }

  showLink() {
    if (!this.isHosted || !byId("sharing").hasAttribute("open")) return;
    const { key, paper, example } = UNSAID.handout;
    const work = { ...this.store.work("handout"), key, paper, example };
    const address = addressOf("handout", work, this.store.work("own").file, Math.max(0, this.menu.selectedIndex) + 1);
    const link = address === null ? "" : new URL(address, location.href).href;
    [inputOf("pupils-link").value, byId("copied").textContent, byId("coded").hidden] = [link, "", true];
    if (address === null) return this.desk.refuse(say("app-no-link"));
    this.desk.ask({ job: "code", link }, (/** @type {string | null} */ code) => {
      if (code === null) return this.desk.refuse(say("app-no-code"));
      [this.code, byId("coded").hidden] = [code, false];
      byId("code").setAttribute("src", asDataAddress(code));
    });
  }
}
