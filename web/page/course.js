// Do the assignment: run the wheel, and mark what students' programs print.

import { add, byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { fieldOf } from "./address.js";
import { Desk } from "./desk.js";
import { download, takeFiles } from "./files.js";

const MAX_FILES = 2000;
/** An output has a few hundred bytes. A runaway one is marked too, if the class's together stay under this. */
const MAX_CLASS_BYTES = 50_000_000;

/** @typedef {{ name: string, size: number, saved: number, contents: Blob }} Submission */

export class Course {
  /** @type {Submission[]} */
  submissions = [];
  csv = "";
  lastRun = { second: 0, seed: 0 };

  /**
   * @param {Catalogue} catalogue
   * @param {() => void} onChange
   */
  constructor({ maxFileBytes }, onChange) {
    this.form = /** @type {HTMLFormElement} */ (byId("assignment"));
    this.onChange = onChange;
    this.maxFileBytes = maxFileBytes;
    this.runner = new Desk(byId("running"));
    this.marker = new Desk(byId("marking"));
    this.form.addEventListener("change", ({ target }) => {
      onChange();
      if (["told", "within"].includes(/** @type {HTMLInputElement} */ (target).name) && this.submissions.length > 0) this.mark();
    });
    byId("run").addEventListener("click", () => this.run());
    fieldOf(this.form, "seed").addEventListener("keydown", ({ key }) => key === "Enter" && this.run());
    byId("mark").addEventListener("click", () => this.take([new File([fieldOf(this.form, "pasted").value], "pasted.txt")]));
    takeFiles(fieldOf(this.form, "class-files"), (files) => this.take(files));
    const folder = fieldOf(this.form, "class-folder");
    folder.addEventListener("change", () => this.take([...(folder.files ?? [])]));
    byId("get-table").addEventListener("click", () => download("marks.csv", "text/csv", this.csv));
  }

  show() {
    this.run();
  }

  run() {
    this.onChange();
    const seed = fieldOf(this.form, "seed").value.trim() || `${this.clockSeed()}`;
    const job = { job: "run", seed, rand: fieldOf(this.form, "rand").value };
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

  /** @param {File[]} files */
  async take(files) {
    // One byte past the limit tells the engine that a file is too long.
    const heads = files.map((file) => (/\.zip$/i.test(file.name) ? file : file.slice(0, this.maxFileBytes + 1)));
    if (files.length > MAX_FILES || heads.reduce((total, { size }) => total + size, 0) > MAX_CLASS_BYTES) {
      return this.marker.refuse(say("app-class-large"));
    }
    const submissions = [];
    for (const [nth, file] of files.entries()) {
      const name = file.webkitRelativePath || file.name;
      const buffer = await heads[nth].arrayBuffer().catch(() => null);
      if (!buffer) return this.marker.refuse(say("app-class-unread", { name }));
      submissions.push({ name, size: buffer.byteLength, saved: Math.max(0, Math.floor(file.lastModified / 1000)), contents: new Blob([buffer]) });
    }
    this.submissions = submissions.sort((a, b) => a.name.localeCompare(b.name));
    this.mark();
  }

  mark() {
    const [seed, within] = ["told", "within"].map((name) => fieldOf(this.form, name).value.trim());
    [byId("marks").hidden, byId("tally").textContent] = [true, ""];
    const attached = new Blob(this.submissions.map(({ contents }) => contents));
    const job = { job: "mark", files: this.submissions, attached, seed: seed || undefined, within: Number(within) };
    this.marker.ask(job, (/** @type {Marks} */ { rows, csv, tally, hasSource }) => {
      byId("for-source").hidden = !hasSource;
      byId("rows").replaceChildren();
      rows.forEach(addRow);
      [this.csv, byId("marks").hidden, byId("tally").textContent] = [csv, false, tally];
    });
  }
}

/** @param {Marks["rows"][number]} marked */
function addRow({ file, verdict, headline, summary, notes }) {
  const row = add("tr", byId("rows"));
  Object.assign(add("th", row), { scope: "row", textContent: file });
  add("td", row, verdict === "right" ? "right" : "off").textContent = headline;
  const why = add("td", row);
  for (const note of summary ? [summary, ...notes] : notes) {
    // The lines that a note quotes must stay one above the other.
    const [first, ...quoted] = note.split("\n");
    add("p", why).textContent = first;
    if (quoted.length > 0) add("pre", why).textContent = quoted.join("\n");
  }
}
