// The pupils' link to one sheet of a handout, and its QR code.

import { byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { addressOf } from "./address.js";
import { Desk } from "./desk.js";
import { inputOf } from "./fields.js";
import { asDataAddress, downloadPicture, nameOf } from "./files.js";
import { UNSAID } from "./work.js";

/** Such a host is each device's own self. */
const LOCAL = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

export class Sharing {
  /** @type {{ work: Work, file: string, title: string, sheets: Sheet[] } | null} The handout on the screen. */
  handout = null;
  code = { name: "", picture: "" };

  constructor() {
    this.menu = /** @type {HTMLSelectElement} */ (byId("shared-sheet"));
    this.desk = new Desk(byId("shared"));
    // A link to a file on the teacher's own disk would open nowhere else.
    this.isHosted = location.protocol.startsWith("http");
    byId("shared").hidden = !this.isHosted;
    byId("unhosted").hidden = this.isHosted;
    byId("local").hidden = !LOCAL.test(location.hostname);
    this.menu.addEventListener("input", () => this.showLink());
    byId("sharing").addEventListener("toggle", () => this.showLink());
    byId("get-code").addEventListener("click", () => downloadPicture(this.code.name, this.code.picture, true));
    byId("copy-link").addEventListener("click", () => {
      inputOf("pupils-link").select();
      // Unlike the clipboard's own interface, this works on a school's server that has no certificate.
      byId("copied").textContent = say(document.execCommand("copy") ? "app-copied" : "app-copy-by-hand");
    });
  }

  /** @param {Sharing["handout"]} handout */
  show(handout) {
    this.handout = handout;
    if (handout) {
      const chosen = this.menu.selectedIndex;
      this.menu.replaceChildren(...handout.sheets.map(({ name }) => new Option(name ?? "")));
      this.menu.selectedIndex = chosen < handout.sheets.length ? Math.max(0, chosen) : 0;
    }
    byId("which-sheet").hidden = this.menu.length < 2;
    this.showLink();
  }

  showLink() {
    inputOf("pupils-link").value = byId("copied").textContent = "";
    inputOf("copy-link").disabled = byId("coded").hidden = true;
    this.desk.drop();
    if (!this.handout || !this.isHosted || !byId("sharing").hasAttribute("open")) return;
    const { work, file } = this.handout;
    const { key, paper } = UNSAID.handout;
    const address = addressOf("handout", { ...work, key, paper }, file, this.menu.selectedIndex + 1);
    if (address === null) return this.desk.refuse(say("app-no-link"));
    const link = new URL(address, location.href).href;
    inputOf("pupils-link").value = link;
    inputOf("copy-link").disabled = false;
    const caption = [this.handout.title, this.handout.sheets[this.menu.selectedIndex].pupilsName ?? ""].filter(Boolean);
    this.desk.ask({ job: "code", link }, (/** @type {string | null} */ code) => {
      if (code === null) return this.desk.refuse(say("app-no-code"));
      this.code = { name: nameOf(...caption, work.seed, "QR", `${this.menu.selectedIndex + 1}`), picture: captioned(code, caption) };
      byId("code").setAttribute("src", asDataAddress(this.code.picture));
      byId("coded").hidden = false;
    });
  }
}

/**
 * @param {string} code As SVG.
 * @param {string[]} rows
 * @returns {string} With these under it, so that codes that are printed can be told apart.
 */
function captioned(code, rows) {
  const picture = new DOMParser().parseFromString(code, "image/svg+xml").documentElement;
  const side = Number(picture.getAttribute("width"));
  const row = side / 12;
  const height = Math.ceil(side + row * rows.length);
  /** @type {(element: Element, attributes: Record<string, string | number>) => Element} */
  const set = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    return element;
  };
  const part = (/** @type {string} */ tag) => picture.appendChild(document.createElementNS(picture.namespaceURI, tag));
  set(picture, { height, viewBox: `0 0 ${side} ${height}`, "font-family": "sans-serif", "text-anchor": "middle" });
  set(part("rect"), { y: side - 1, width: side, height, fill: "#fff" });
  rows.forEach((text, nth) => {
    const size = Math.min(0.75 * row, (1.5 * side) / text.length);
    set(part("text"), { x: side / 2, y: side + row * (nth + 0.5), "font-size": size }).textContent = text;
  });
  return new XMLSerializer().serializeToString(picture);
}
