// What is given to the own figure under “Solve my puzzle” goes into its file on leaving that tab, so that the file is the
// whole puzzle wherever it is drawn, saved or made into a handout.

import { byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { sentence } from "./desk.js";
import { Engine, asJson } from "./engine.js";
import { OpenPuzzle } from "./puzzle.js";
import { BY_NAME } from "./typed.js";
import { NO_RULES, OWN, filedOf, isRuleOf, sourceOf, withoutEmptied } from "./work.js";
/** @import { Store } from "./store.js" */

/** @type {(work: Work) => string[]} */
const rulesOf = (work) => Object.keys(NO_RULES).map((name) => work[name]);

export class Filing {
  engine = new Engine();

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @returns {string} What is still to be filed, and in which file. */
  owed() {
    const [work, { file }] = [this.store.ownPuzzle(), this.store.work("own")];
    const isFiled = work.known === BY_NAME && `${rulesOf(work)}` === `${filedOf(work).rules}`;
    return this.store.state.use === "solve" || file.trim() === "" || isFiled ? "" : JSON.stringify([file, work.known, rulesOf(work)]);
  }

  async settle() {
    // Once a rule is changed in the file itself, the fields must not overrule it.
    const lines = this.store.work("own").file.split("\n");
    if (!filedOf(this.store.ownPuzzle()).lines.every((line) => lines.includes(line))) this.store.restateOwnPuzzle({ ...NO_RULES, _filed: "" });
    const owed = this.owed();
    byId("unfiled").textContent = "";
    byId("unfiled").toggleAttribute("data-busy", owed !== "");
    if (owed === "") return this.engine.stop();
    const work = this.store.ownPuzzle();
    const file = withoutEmptied(this.store.work("own").file, work);
    let ending = await this.engine.run({ job: "figure", ...sourceOf(OWN, file) });
    const isRead = Boolean(ending && "bytes" in ending);
    if (ending && "bytes" in ending) ending = await this.engine.run(new OpenPuzzle(work, file, asJson(ending.bytes).cells).job("file"));
    if (!ending || owed !== this.owed()) return;
    byId("unfiled").removeAttribute("data-busy");
    if (isRead && "failure" in ending) byId("unfiled").textContent = say("app-unfiled", { why: sentence(ending.failure.message) });
    if (!("bytes" in ending)) return;
    /** @type {string[]} */
    const written = asJson(ending.bytes).parts[0].text.split("\n");
    const comments = lines.filter((line) => line.trimStart().startsWith("#"));
    this.store.restateOwnPuzzle({ known: BY_NAME, _filed: JSON.stringify({ rules: rulesOf(work), lines: written.filter((line) => isRuleOf(work, line)) }) });
    this.store.edit("own", { file: [...comments, ...written].join("\n"), _sketch: "null" });
  }
}
