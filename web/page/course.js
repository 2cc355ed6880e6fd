// Do the assignment: run the wheel, and mark what students' programs print. Their files stay out of the store.

import { add, addButton, byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { Desk } from "./desk.js";
import { fieldsOf, inputOf } from "./fields.js";
import { download, takeChosen, takeFiles } from "./files.js";
/** @import { Store } from "./store.js" */

const MAX_FILES = 2000;
/** An output has a few hundred bytes. A runaway one is marked too, if the class's together stay under this. */
const MAX_CLASS_BYTES = 50_000_000;

/** @typedef {{ name: string, size: number, saved: number, contents: Uint8Array }} Submission */

export class Course {
  /** @type {Submission[]} */
  submissions = [];
  /** @type {string[]} The files in their zips that were taken out. */
  removed = [];
  /** @type {{ submissions: Submission[], removed: string[] }[]} The table before each removal, until files are added. */
  earlier = [];
  csv = "";
  lastRun = { second: 0, seed: 0 };
  /** The settings that were last run and marked with. */
  shown = { run: "", mark: "" };
  pasted = "";

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, { maxFileBytes }) {
    this.store = store;
    this.maxFileBytes = maxFileBytes;
    this.runner = new Desk(byId("running"));
    this.marker = new Desk(byId("marking"));
    byId("run").addEventListener("click", () => this.run());
    fieldsOf("assignment", "seed")[0].addEventListener("keydown", (event) => /** @type {KeyboardEvent} */ (event).key === "Enter" && this.run());
    byId("mark").addEventListener("click", () => this.takePasted(inputOf("pasted").value));
    takeFiles(inputOf("class-files"), (files) => this.take(files));
    takeChosen(inputOf("class-folder"), (files) => this.take(files));
    byId("get-table").addEventListener("click", () => download("marks.csv", "text/csv", this.csv));
    byId("put-back").addEventListener("click", () => {
      Object.assign(this, this.earlier.pop());
      this.mark();
    });
    byId("clear-table").addEventListener("click", () => {
      this.keepForUndo();
      this.submissions = [];
      this.removed = [];
      this.pasted = "";
      this.mark();
    });
  }

  /** @param {Work} work */
  show({ seed, rand, told, within }) {
    const [before, { language }] = [this.shown, this.store.state];
    this.shown = { run: `${language} ${seed} ${rand}`, mark: `${language} ${told} ${within}` };
    if (this.shown.run !== before.run) this.run();
    if (this.shown.mark !== before.mark) this.mark();
  }

  run() {
    const { seed, rand } = this.store.work("assignment");
    const job = { job: "run", seed: seed.trim() || `${this.clockSeed()}`, rand };
    byId("output").textContent = byId("run-command").textContent = "";
    this.runner.ask(job, (/** @type {{ output: string, command: string }} */ { output, command }) => {
      byId("output").textContent = output;
      byId("run-command").textContent = say("app-run-command", { command });
    });
  }

  /** @returns {number} The time, as in the course. Further runs in one second take the seconds before it. */
  clockSeed() {
    const second = Math.floor(Date.now() / 1000);
    this.lastRun = { second, seed: second === this.lastRun.second ? this.lastRun.seed - 1 : second };
    return this.lastRun.seed;
  }

  /** @param {string} text */
  takePasted(text) {
    if (text.trim() === "") return byId("pasted").focus();
    if (text !== this.pasted) this.take([new File([text], "pasted.txt")]);
    this.pasted = text;
  }

  /** @param {File[]} files They go on top of the table. */
  async take(files) {
    // One byte past the limit tells the engine that a file is too long.
    const heads = files.map((file) => (/\.zip$/i.test(file.name) ? file : file.slice(0, this.maxFileBytes + 1)));
    const all = [...this.submissions, ...heads];
    if (all.length > MAX_FILES || all.reduce((total, { size }) => total + size, 0) > MAX_CLASS_BYTES) {
      return this.marker.refuse(say("app-class-large"));
    }
    const buffers = await Promise.all(heads.map((head) => head.arrayBuffer().catch(() => null)));
    if (buffers.includes(null)) return this.marker.refuse(say("app-class-unread", { name: files[buffers.indexOf(null)].name }));
    const before = this.submissions.length;
    for (const [nth, file] of files.entries()) {
      const path = file.webkitRelativePath || file.name;
      const contents = new Uint8Array(buffers[nth] ?? []);
      const saved = Math.max(0, Math.floor(file.lastModified / 1000));
      // Only a folder or a zip can show that a file is here already. Two students' loose files may be alike in every way.
      const isZip = /\.zip$/i.test(path);
      const isAlike = (/** @type {Submission} */ other) => other.size === contents.length && other.contents.every((byte, at) => byte === contents[at]);
      const isSame = (/** @type {Submission} */ other) => (isZip || (path.includes("/") && other.name === path && other.saved === saved)) && isAlike(other);
      if (this.submissions.some(isSame)) continue;
      this.submissions.push({ name: this.freeName(path), size: contents.length, saved, contents });
      this.earlier = [];
    }
    this.submissions.unshift(...this.submissions.splice(before).sort((a, b) => a.name.localeCompare(b.name)));
    this.mark();
  }

  keepForUndo() {
    this.earlier.push({ submissions: [...this.submissions], removed: [...this.removed] });
  }

  /** @param {string} path */
  remove(path) {
    this.keepForUndo();
    this.submissions = this.submissions.filter(({ name }) => name !== path);
    this.removed.push(path);
    this.removed = this.removed.filter((removed) => this.submissions.some(({ name }) => removed.startsWith(`${name}/`)));
    this.pasted = "";
    byId("mark").focus({ preventScroll: true });
    this.mark();
  }

  /**
   * @param {string} path Students often give their files one name.
   * @returns {string}
   */
  freeName(path) {
    let name = path;
    for (let copy = 2; this.submissions.some((other) => other.name === name); copy++) name = path.replace(/(\.[^./]*)?$/, ` (${copy})$&`);
    return name;
  }

  mark() {
    const { told, within } = this.store.work("assignment");
    [byId("marks").hidden, byId("tally").textContent] = [true, ""];
    byId("put-back").hidden = this.earlier.length === 0;
    if (this.submissions.length === 0) return this.marker.drop();
    const files = this.submissions.map(({ name, size, saved }) => ({ name, size, saved }));
    const job = { job: "mark", files, removed: this.removed, attached: joined(this.submissions), seed: told.trim() || undefined, within: Number(within) };
    this.marker.ask(job, (/** @type {Marks} */ { rows, csv, tally, hasSource }) => {
      byId("for-source").hidden = !hasSource;
      byId("rows").replaceChildren();
      for (const row of rows) addRow(row, () => this.remove(row.file));
      [this.csv, byId("marks").hidden, byId("tally").textContent] = [csv, false, tally];
    });
  }
}

/**
 * @param {Submission[]} submissions
 * @returns {Uint8Array} Their contents, one after another. WebKit lets no worker of a page on a disk read a blob.
 */
function joined(submissions) {
  const bytes = new Uint8Array(submissions.reduce((total, { size }) => total + size, 0));
  let at = 0;
  for (const { contents } of submissions) {
    bytes.set(contents, at);
    at += contents.length;
  }
  return bytes;
}

/**
 * @param {Marks["rows"][number]} marked
 * @param {() => void} remove
 */
function addRow({ file, verdict, headline, summary, notes }, remove) {
  const row = add("tr", byId("rows"));
  Object.assign(add("th", row), { scope: "row", textContent: file });
  const mark = add("td", row, verdict === "right" ? "right" : "off");
  mark.textContent = headline;
  Object.assign(addButton(mark, "✕", remove), { ariaLabel: say("app-remove-row", { file }), lang: document.documentElement.lang });
  const why = add("td", row);
  for (const note of summary ? [summary, ...notes] : notes) {
    // The lines that a note quotes must stay one above the other.
    const [first, ...quoted] = note.split("\n");
    add("p", why).textContent = first;
    if (quoted.length > 0) add("pre", why).textContent = quoted.join("\n");
  }
}
