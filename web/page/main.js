// Starts the app, and keeps the use that is in view and the address in step.

import { byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { addressOf, readAddress } from "./address.js";
import { Course } from "./course.js";
import { Editor } from "./editor.js";
import { Engine, asJson } from "./engine.js";
import { Handout } from "./handout.js";
import { OWN } from "./picker.js";
import { Solver } from "./solver.js";

class App {
  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    const store = () => this.store();
    const [handout, solver] = [new Handout(catalogue, store), new Solver(catalogue, store)];
    this.editor = new Editor(catalogue, store);
    /** @type {Use[]} */
    this.uses = [handout, solver, this.editor, new Course(catalogue, store)];
    /** @type {Use} */
    this.current = handout;
    this.buttons = [...document.querySelectorAll("nav button")];
    this.buttons.forEach((button, nth) => button.addEventListener("click", () => this.open(this.uses[nth])));
    for (const { form } of this.uses) form.addEventListener("submit", (event) => event.preventDefault());
    byId("solve-own").addEventListener("click", () => {
      solver.picker.set([OWN]);
      this.open(solver);
      solver.start();
      byId("hint").focus();
    });
    byId("hand-out-own").addEventListener("click", () => {
      handout.picker.set([OWN]);
      this.open(handout);
      byId("get-pdf").focus();
    });
    addEventListener("hashchange", () => {
      solver.file = null;
      this.follow();
    });
  }

  /** @param {Use} use */
  open(use) {
    this.current = use;
    byId("notice").textContent = "";
    this.uses.forEach((each, nth) => {
      each.form.hidden = each !== use;
      this.buttons[nth].setAttribute("aria-current", `${each === use}`);
    });
    use.show();
  }

  /** Goes where the address says. */
  follow() {
    let [form, trouble] = [this.current.form, ""];
    try {
      if (location.hash) form = readAddress(location.hash, this.uses.map((use) => use.form), this.editor.form);
    } catch (error) {
      trouble = /** @type {Error} */ (error).message;
    }
    this.open(this.uses.find((use) => use.form === form) ?? this.current);
    if (trouble) byId("notice").textContent = trouble;
  }

  store() {
    const { form } = this.current;
    const address = addressOf(form, form.querySelector(`[name=_figure][value=${OWN}]:checked`) && this.editor.form);
    byId("notice").textContent = address === null ? say("app-address-long") : "";
    try {
      history.replaceState(null, "", address ?? "#");
    } catch {
      // A mail program's viewer may have no address to change, and Safari limits how often it can be.
    }
  }
}

/**
 * @param {Engine} engine
 * @param {Job} job One that fails only if the engine cannot run at all.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function needed(engine, job) {
  const ending = await engine.run(job);
  if (!ending || !("bytes" in ending)) throw new Error(`the job ${job.job} failed`);
  return ending.bytes;
}

async function start() {
  const engine = new Engine();
  const catalogue = asJson(await needed(engine, { job: "catalogue" }));
  // The pages are shown in the PDF's own font, which the engine holds.
  for (const bold of [false, true]) {
    document.fonts.add(new FontFace("DejaVu Sans", await needed(engine, { job: "font", bold }), { weight: bold ? "bold" : "normal" }));
  }
  engine.worker?.terminate();
  return catalogue;
}

function showScreen() {
  const screen = /** @type {HTMLTemplateElement} */ (byId("screen"));
  const walker = document.createTreeWalker(screen.content);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const text of node instanceof Element ? node.attributes : [node]) {
      text.nodeValue = text.nodeValue?.replace(/\{((?:app|page)-[a-z-]+)\}/g, (_, id) => say(id)) ?? null;
    }
  }
  screen.replaceWith(screen.content);
}

// The tests give jobs straight to an engine.
Object.assign(globalThis, { Engine, asJson });
showScreen();
start().then(
  (catalogue) => new App(catalogue).follow(),
  () => (byId("notice").textContent = say("app-too-old")),
);
