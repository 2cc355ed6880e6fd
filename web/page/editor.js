// Use my own figure: a puzzle file beside its picture.

import { add, byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { fieldOf } from "./address.js";
import { Desk, sentence } from "./desk.js";
import { asDataAddress, download, downloadPicture, onPictureButtons, takeFiles } from "./files.js";
import { OWN, sourceOf } from "./picker.js";

/** A browser is slow to edit more than this, and no figure that can be drawn needs it. */
const MAX_EDITED = 200_000;

export class Editor {
  name = "puzzle.toml";
  /** @type {string | null} The SVG of the text as it stands. */
  picture = null;

  /**
   * @param {Catalogue} catalogue
   * @param {() => void} onChange
   */
  constructor({ examples }, onChange) {
    this.form = /** @type {HTMLFormElement} */ (byId("own"));
    this.onChange = onChange;
    this.text = fieldOf(this.form, "file");
    /** The text as it was last opened or saved. */
    this.kept = this.text.value = examples[0][1];
    this.desk = new Desk(this.form);
    this.desk.onFailure = ({ place }) => this.mirror(place);
    this.text.addEventListener("input", () => this.show());
    const menu = fieldOf(this.form, "examples");
    menu.append(...examples.map(([title, text]) => new Option(say(title), text)));
    menu.addEventListener("change", () => {
      this.replace("puzzle.toml", menu.value);
      menu.value = "";
    });
    takeFiles(fieldOf(this.form, "open-file"), ([file]) => this.open(file));
    byId("save-file").addEventListener("click", () => download(this.name, "application/octet-stream", (this.kept = this.text.value)));
    onPictureButtons(this.form, (asPng) => (this.picture ? downloadPicture("puzzle", this.picture, asPng) : this.text.focus()));
  }

  /** @param {File} file */
  async open(file) {
    if (file.size > MAX_EDITED) return this.desk.refuse(say("app-file-large", { name: file.name }));
    const bytes = await file.arrayBuffer().catch(() => null);
    if (bytes === null) return this.desk.refuse(say("app-file-unread", { name: file.name }));
    this.desk.ask({ job: "text", attached: new Blob([bytes]) }, (/** @type {string} */ text) => this.replace(file.name, text));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  replace(name, text) {
    if (this.text.value !== this.kept && !confirm(say("app-replace-sure"))) return;
    [this.name, this.text.value] = [name, text];
    this.kept = this.text.value;
    this.show();
  }

  show() {
    this.picture = null;
    this.mirror(null);
    this.onChange();
    byId("own-note").textContent = "";
    if (this.text.value.length > MAX_EDITED) return this.desk.refuse(say("app-text-large"));
    this.desk.ask({ job: "draw", ...sourceOf(OWN) }, (/** @type {Drawn} */ { picture, rule, notes }) => {
      this.picture = picture;
      Object.assign(byId("own-picture"), { src: asDataAddress(picture), alt: say("app-own-picture", { rule }), hidden: false });
      byId("own-note").textContent = notes.map(sentence).join(" ");
    });
  }

  /** @param {Failure["place"]} place A copy of the text lies behind it, to give it its height and to mark a mistake. */
  mirror(place) {
    const [mirror, lines] = [byId("mirror"), this.text.value.split("\n")];
    this.text.setAttribute("aria-invalid", `${place !== null}`);
    mirror.textContent = `${this.text.value}\n`;
    if (!place) return;
    const [characters, start] = [[...(lines[place.line - 1] ?? "")], place.column - 1];
    const end = start + Math.max(1, place.length);
    mirror.textContent = [...lines.slice(0, place.line - 1), characters.slice(0, start).join("")].join("\n");
    add("mark", mirror).textContent = characters.slice(start, end).join("") || " ";
    mirror.append([characters.slice(end).join(""), ...lines.slice(place.line), ""].join("\n"));
  }
}
