// What a person has entered under one tab. Each key is the name of a field, and unless it starts with `_`, a key of the
// address. Ticks of one name are held with commas between. It holds only choices: what follows from them is worked out
// each time that it is shown.
//
// `_tried` has the figures that were ever picked, with their sizes. `_brought` is a puzzle file that came with a link, and
// `_drawing` tells one own figure from another. `_any` says that a pasted grid takes any numbers. `_filed` has the
// rules that were last written into the own figure's file, and the lines that they became there.

import { BY_NAME } from "./typed.js";

/** @type {UseName[]} In the order of the tabs. */
export const USES = ["handout", "solve", "own", "assignment"];

/** In place of a figure's name: the puzzle file. */
export const OWN = "own";

/** @type {Record<UseName, Work>} What a key means where an address or an older draft lacks it. None may change. */
export const UNSAID = {
  handout: {
    figures: "", plan: "grades", level: "", within: "own", values: "whole", denominator: "4", kind: "small", list: "", grade: "",
    count: "4", versions: "1", example: "", mix: "", title: "", instructions: "", lang: "en", shown: "grade", key: "plain",
    paper: "a4", times: "", carry: "", with: "", without: "", discreet: "", large: "", unit: "", seed: "",
    algebra: "", letters: "x", tables: "", most: "50", total: "", puzzles: "", question: "",
    _tried: "", _brought: "", _drawing: "",
  },
  solve: {
    figure: "square:3", known: "", entries: "", typing: "known", numbers: "", list: "", reuse: "", totals: "", times: "", sum: "", ask: "", _grid: "",
    _tried: "", _brought: "", _drawing: "", _any: "", _proved: "", _filed: "",
  },
  own: { file: "", _name: "puzzle.toml", _sketch: "", _total: "", _drawing: "" },
  assignment: { seed: "", rand: "glibc", told: "", within: "120" },
};

/** @type {Work} A puzzle's rules under “Solve my puzzle”, until any is chosen. */
export const NO_RULES = { numbers: "assumed", list: "", reuse: "", totals: "", times: "", sum: "", _any: "" };

/** @type {(work: Work, line: string) => boolean} Whether a line of a puzzle file says what one of the work's fields does. */
export function isRuleOf({ numbers, reuse, totals, times, sum, _any }, line) {
  const isListed = numbers === "list";
  /** @type {Record<string, unknown>} */
  const given = { numbers: isListed || numbers === "any" || _any, reuse: isListed && reuse, any_totals: isListed && totals, times, sum: sum.trim() };
  return Boolean(given[line.split(" = ")[0]]);
}

/** @type {(work: Work) => { rules: string[], lines: string[] }} */
export const filedOf = ({ _filed }) => (_filed ? JSON.parse(_filed) : { rules: Object.values(NO_RULES), lines: [] });

/** @type {(file: string, work: Work) => string} A rule that was written into it goes again once its field is emptied. */
export function withoutEmptied(file, work) {
  const emptied = filedOf(work).lines.filter((line) => !isRuleOf(work, line));
  return file.split("\n").filter((line) => !emptied.includes(line)).join("\n");
}

/** @returns {string} */
export const newSeed = () => `${Math.floor(Math.random() * 1_000_000)}`;

/** @returns {Record<UseName, Work>} What a first visit starts with. A sheet with no language has the app's. */
export function firstWorks() {
  const sheet = { figures: "pyramid:3", plan: "levels", level: "1", within: "20", grade: "easy", count: "12", with: "negative", without: "zero", lang: "", seed: newSeed() };
  return { ...UNSAID, handout: { ...UNSAID.handout, ...sheet } };
}

/** @type {(text: string) => string[]} */
export const listOf = (text) => text.split(",").filter((item) => item !== "");

/** @type {(work: Work) => boolean} */
export const needsFile = (work) => listOf(work.figures ?? work.figure ?? "").includes(OWN);

/** @type {(figure: string, file: string, times?: string) => Source} With no tick for times, a file says for itself. */
export const sourceOf = (figure, file, times) => ({ ...(figure === OWN ? { figure: "puzzle.toml", file } : { figure }), times: times ? true : undefined });

/**
 * A puzzle, and some choices for a handout, belong to one figure. They wait under keys of their own while another is picked.
 * @param {Work} work
 * @param {string} drawing That of the figure under “Use my own figure”.
 * @returns {{ keyOf: (name: string) => string, unsaid: Work }} Where each is kept, and what those are until they are made.
 */
function shelfOf(work, drawing) {
  let figure = work.figure ?? work.figures;
  /** @type {Work} */
  let unsaid = {};
  if (work.figures === OWN) unsaid = { within: "own", kind: "small" };
  if (work.figure) unsaid = { ...NO_RULES, known: "", entries: "", ask: "", _proved: "", _filed: "" };
  if (work.figure === OWN) {
    figure = `${OWN} ${work._brought ? work._drawing : drawing}`;
    unsaid = { ...unsaid, known: BY_NAME, entries: BY_NAME };
  }
  return { keyOf: (name) => (name in unsaid ? `_${name} ${figure}` : name), unsaid };
}

/** @type {(work: Work, drawing: string) => Work} With its figure's choices under their plain names. */
export function shown(work, drawing) {
  const { keyOf, unsaid } = shelfOf(work, drawing);
  const view = { ...work };
  for (const name of Object.keys(unsaid)) view[name] = work[keyOf(name)] ?? unsaid[name];
  return view;
}

/** @type {(work: Work, changes: Work, drawing: string) => Work} The changes have plain names. */
export function changed(work, changes, drawing) {
  const { keyOf } = shelfOf({ ...work, ...changes }, drawing);
  const next = { ...work };
  for (const [name, value] of Object.entries(changes)) next[keyOf(name)] = value;
  return next;
}

/** @type {(work: Work) => string} In older links and drafts, `yes` gave an example only with level 1. */
export function exampleOf({ example, plan, level }) {
  if (example !== "yes") return example;
  return plan === "levels" && listOf(level).includes("1") ? "first" : "";
}

/** @type {(work: Work, language: string) => Work} A link leaves nothing to the app that opens it. */
export function toLink(work, language) {
  if (work.lang === "") return { ...work, lang: language };
  return work.numbers === "assumed" && work._any ? { ...work, numbers: "assumed-any" } : work;
}

/** @type {(use: UseName, work: Work, language: string, drawing: string) => Work} */
export function fromLink(use, work, language, drawing) {
  const chosen = { ...work };
  if (work.lang === language) chosen.lang = "";
  if (work.numbers === "assumed-any") Object.assign(chosen, { numbers: "assumed", _any: "yes" });
  return changed(UNSAID[use], chosen, drawing);
}
