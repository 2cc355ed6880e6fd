// Use my own figure: a drawing and a puzzle file, as two views of one thing, and the picture that they print as.

import { add, byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { Desk, sentence } from "./desk.js";
import { Drawing } from "./drawing.js";
import { inputOf } from "./fields.js";
import { MAX_EDITED, asDataAddress, download, downloadPicture, onPictureButtons, readChosen, takeFiles } from "./files.js";
import { BLANK, fileOf, fitted, withSomeLine } from "./sketch.js";
import { onlyFor } from "./typed.js";
import { OWN, UNSAID, newSeed, sourceOf } from "./work.js";
/** @import { Store } from "./store.js" */

const MAX_DRAWN = 100;

export class Editor {
  /** @type {string | null} The SVG of the file as it stands. */
  picture = null;
  menuLanguage = "";

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, catalogue) {
    this.store = store;
    this.catalogue = catalogue;
    this.desk = new Desk(byId("own"));
    this.desk.onFailure = ({ place }) => this.mirror(place);
    this.drawing = new Drawing((sketch, more) => {
      // A new cell may get the name of one that was erased, and must not get its answer.
      const names = sketch.cells.map(({ name }) => name);
      store.restateOwnPuzzle({ entries: onlyFor(names, store.ownPuzzle().entries) });
      store.edit("own", { file: fileOf(sketch), _sketch: JSON.stringify(sketch), ...more });
    });
    byId("examples").addEventListener("input", () => {
      this.replace(UNSAID.own._name, inputOf("examples").value);
      inputOf("examples").value = "";
    });
    byId("new-drawing").addEventListener("click", () => this.replace(UNSAID.own._name, ""));
    takeFiles(inputOf("open-file"), ([file]) => readChosen(file, this.desk, (text) => this.replace(file.name, text)));
    byId("save-file").addEventListener("click", () => this.save());
    onPictureButtons(byId("own"), (asPng) => this.picture && downloadPicture(this.stem(), this.picture, asPng));
  }

  /** @returns {string} */
  stem = () => this.store.work("own")._name.replace(/\.[^.]*$/, "");

  /** Whatever was opened, a file that the app wrote is TOML. */
  save() {
    const { _name, _sketch, file } = this.store.work("own");
    download(_sketch === "" ? _name : `${this.stem()}.toml`, "application/octet-stream", file);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  replace(name, text) {
    this.store.edit("own", { ...UNSAID.own, _name: name, _drawing: newSeed(), file: text.replaceAll(/\r\n?/g, "\n") });
  }

  /** @param {Work} work */
  show({ file, _sketch, _total }) {
    this.showMenu();
    this.mirror(null);
    this.showResult(null);
    if (file.length > MAX_EDITED) return this.desk.refuse(say("app-text-large"));
    // The work keeps the drawing too, so that a tap shows at once.
    const kept = JSON.parse(_sketch || "null") ?? BLANK;
    if (fileOf(kept) === file.trimStart()) return this.showSketch(kept, _total);
    // The drawing must not be changed while it is not of this file.
    byId("sketching").inert = true;
    const lined = withSomeLine(file);
    this.desk.ask({ job: "sketch", ...sourceOf(OWN, lined) }, (/** @type {Sketch} */ sketch) => {
      if (lined !== file) sketch.lines = [];
      if (sketch.cells.length <= MAX_DRAWN) this.showSketch(fitted(sketch), _total);
      else this.showPicture([say("app-drawing-large", { most: MAX_DRAWN })]);
    });
  }

  /**
   * @param {Sketch} sketch
   * @param {string} total
   */
  showSketch(sketch, total) {
    byId("sketching").inert = false;
    this.drawing.show(sketch, total);
    if (sketch.lines.length > 0 || sketch.equations?.length) return this.showPicture([]);
    this.desk.drop();
    [byId("own-picture").hidden, byId("own-note").textContent] = [true, say("app-no-lines")];
  }

  /** @param {string[]} remarks */
  showPicture(remarks) {
    this.desk.ask({ job: "draw", ...sourceOf(OWN, this.store.work("own").file) }, (/** @type {Drawn} */ { picture, rule, notes }) => {
      this.showResult(picture);
      Object.assign(byId("own-picture"), { src: asDataAddress(picture), alt: say("app-own-picture", { rule }), hidden: false });
      byId("own-note").textContent = [...remarks, ...notes.map(sentence)].join(" ");
    });
  }

  /** @param {string | null} picture */
  showResult(picture) {
    [this.picture, byId("own-note").textContent] = [picture, ""];
    for (const button of byId("own-uses").querySelectorAll("button")) button.disabled = picture === null;
  }

  showMenu() {
    const [language, { examples, families }] = [document.documentElement.lang, this.catalogue];
    if (language === this.menuLanguage) return;
    this.menuLanguage = language;
    const figures = families.map(({ title, example }) => new Option(title[language], `figure = "${example}"\n`));
    byId("examples").replaceChildren(new Option(say("app-examples"), ""), ...figures, ...examples.map(([title, text]) => new Option(say(title), text)));
  }

  /** @param {Failure["place"]} place A copy of the text lies behind it, to give it its height and to mark a mistake. */
  mirror(place) {
    const { file } = this.store.work("own");
    const [mirror, lines] = [byId("mirror"), file.split("\n")];
    byId("file").setAttribute("aria-invalid", `${place !== null}`);
    mirror.textContent = `${file}\n`;
    if (!place) return;
    const [characters, start] = [[...(lines[place.line - 1] ?? "")], place.column - 1];
    const end = start + Math.max(1, place.length);
    mirror.textContent = [...lines.slice(0, place.line - 1), characters.slice(0, start).join("")].join("\n");
    add("mark", mirror).textContent = characters.slice(start, end).join("") || " ";
    mirror.append([characters.slice(end).join(""), ...lines.slice(place.line), ""].join("\n"));
  }
}
