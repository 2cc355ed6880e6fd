// Starts the app, and keeps the use that is in view and the address in step.

/* global Course, Editor, Engine, Handout, OWN, Solver, addressOf, asJson, byId, readAddress */
"use strict";

const TOO_LONG = "This is too long for the address, so a link or a reload will not bring it back. Save your puzzle file.";
const TOO_OLD = "This page could not start. It needs a browser from 2023 or later, with WebAssembly allowed.";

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
      trouble = `This link was not followed, since ${/** @type {Error} */ (error).message}.`;
    }
    this.open(this.uses.find((use) => use.form === form) ?? this.current);
    if (trouble) byId("notice").textContent = trouble;
  }

  store() {
    const { form } = this.current;
    const address = addressOf(form, form.querySelector(`[name=_figure][value=${OWN}]:checked`) && this.editor.form);
    byId("notice").textContent = address === null ? TOO_LONG : "";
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
  if (!ending || !("bytes" in ending)) throw new Error(TOO_OLD);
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

start().then(
  (catalogue) => new App(catalogue).follow(),
  () => (byId("notice").textContent = TOO_OLD),
);
