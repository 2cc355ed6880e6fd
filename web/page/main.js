// Starts the app, and has the screen, the address and the draft follow its state.

import { byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { isForPupils } from "./address.js";
import { Course } from "./course.js";
import { isResumed, saveDraft, savedDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { Engine, asJson } from "./engine.js";
import { inputOf, showFields, watchFields } from "./fields.js";
import { Filing } from "./filing.js";
import { Handout } from "./handout.js";
import { openForPupil } from "./pupil.js";
import { browserLanguage, showScreen, translate } from "./screen.js";
import { Solver } from "./solver.js";
import { Store, newState } from "./store.js";
import { Trail } from "./trail.js";
import { OWN, UNSAID, USES, firstWorks, needsFile } from "./work.js";

const notify = (/** @type {string} */ text) => void (byId("notice").textContent = text);

/**
 * @param {State} state
 * @param {HTMLElement[]} tabs
 */
function showFrame({ use, language, past, future }, tabs) {
  if (language !== document.documentElement.lang) translate(language);
  inputOf("language").value = language;
  byId("undo").ariaDisabled = `${past[use].length === 0}`;
  byId("redo").ariaDisabled = `${future[use].length === 0}`;
  USES.forEach((each, nth) => {
    byId(each).hidden = each !== use;
    tabs[nth].setAttribute("aria-current", `${each === use}`);
  });
}

function startApp() {
  /** @type {Catalogue} */
  const catalogue = JSON.parse(byId("catalogue").textContent ?? "");
  const store = new Store(savedDraft(newState(firstWorks(), browserLanguage())));
  const trail = new Trail(store, notify);
  const filing = new Filing(store);
  const tabs = [...byId("tabs").querySelectorAll("button")];
  /** @type {Record<UseName, Use>} */
  const uses = {
    handout: new Handout(store, catalogue, (sheet) => trail.showSheet(sheet)),
    solve: new Solver(store, catalogue),
    own: new Editor(store, catalogue),
    assignment: new Course(store, catalogue),
  };
  store.onChange = (isNewPlace) => {
    const { use } = store.state;
    byId("unsaved").hidden = saveDraft(store.state, store.edited);
    byId("brought").hidden = !store.work()._brought || !needsFile(store.work());
    showFrame(store.state, tabs);
    trail.record(isNewPlace);
    showFields(use, store.work());
    uses[use].show(store.work());
    filing.settle();
  };
  USES.forEach((use, nth) => {
    watchFields(use, store);
    tabs[nth].addEventListener("click", () => use !== store.state.use && store.open(use));
  });
  byId("undo").addEventListener("click", () => store.travel("past"));
  byId("redo").addEventListener("click", () => store.travel("future"));
  byId("language").addEventListener("input", () => store.speak(inputOf("language").value));
  byId("solve-own").addEventListener("click", () => {
    store.open("solve", { figure: OWN, _brought: "" });
    byId("hint").focus();
  });
  byId("hand-out-own").addEventListener("click", () => {
    store.open("handout", { figures: OWN, _brought: "" });
    byId("get-pdf").focus();
  });
  byId("adopt").addEventListener("click", () => store.open("own", { ...UNSAID.own, file: store.file(), _drawing: store.work()._drawing }));
  trail.follow(isResumed());
}

/** The pages are shown in the PDF's own font, which the engine holds. */
async function loadFonts() {
  const engine = new Engine();
  for (const bold of [false, true]) {
    const ending = await engine.run({ job: "font", bold });
    if (!ending || !("bytes" in ending)) throw new Error("the engine cannot run");
    document.fonts.add(new FontFace("DejaVu Sans", ending.bytes, { weight: bold ? "bold" : "normal" }));
  }
  engine.worker?.terminate();
}

// The tests give jobs straight to an engine.
Object.assign(globalThis, { Engine, asJson });
showScreen();
// A pupils' link may be opened over the app. This listener comes before the trail's.
addEventListener("popstate", (event) => {
  if (!isForPupils(location.hash)) return;
  event.stopImmediatePropagation();
  location.reload();
});
if (isForPupils(location.hash)) {
  openForPupil(notify);
} else {
  startApp();
  loadFonts().catch(() => notify(say("app-too-old")));
}
