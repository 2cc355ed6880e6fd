// What is given to the own figure under “Solve my puzzle” goes into its file on leaving that tab, so that the file is the
// whole puzzle wherever it is drawn, saved or made into a handout.

import { byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { sentence } from "./desk.js";
import { Engine, asJson } from "./engine.js";
import { OpenPuzzle } from "./puzzle.js";
import { BY_NAME } from "./typed.js";
import { NO_RULES, OWN, sourceOf } from "./work.js";
/** @import { Store } from "./store.js" */

const FILED = { ...NO_RULES, known: BY_NAME };

export class Filing {
  engine = new Engine();

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @returns {string} What is still to be filed, and in which file. */
  owed() {
    const [work, { file }] = [this.store.ownPuzzle(), this.store.work("own")];
    const isOwed = this.store.state.use !== "solve" && file.trim() !== "" && Object.entries(FILED).some(([name, value]) => work[name] !== value);
    return isOwed ? JSON.stringify([file, Object.keys(FILED).map((name) => work[name])]) : "";
  }

  async settle() {
    const owed = this.owed();
    byId("unfiled").textContent = "";
    byId("unfiled").toggleAttribute("data-busy", owed !== "");
    if (owed === "") return this.engine.stop();
    const [work, { file }] = [this.store.ownPuzzle(), this.store.work("own")];
    let ending = await this.engine.run({ job: "figure", ...sourceOf(OWN, file) });
    const isRead = Boolean(ending && "bytes" in ending);
    if (ending && "bytes" in ending) ending = await this.engine.run(new OpenPuzzle(work, file, asJson(ending.bytes).cells).job("file"));
    if (!ending || owed !== this.owed()) return;
    byId("unfiled").removeAttribute("data-busy");
    if (isRead && "failure" in ending) byId("unfiled").textContent = say("app-unfiled", { why: sentence(ending.failure.message) });
    if (!("bytes" in ending)) return;
    const comments = file.split("\n").filter((line) => line.trimStart().startsWith("#"));
    this.store.restateOwnPuzzle(FILED);
    this.store.edit("own", { file: [...comments, asJson(ending.bytes).parts[0].text].join("\n"), _sketch: "null" });
  }
}
