// What a person has entered under one tab. Each key is the name of a field, and unless it starts with `_`, a key of the
// address. Ticks of one name are held with commas between.

/** In place of a figure's name: the puzzle file. */
export const OWN = "own";

/** @type {Record<UseName, Work>} What a key means where an address or an older draft lacks it. None may change. */
export const UNSAID = {
  handout: {
    figures: "", plan: "grades", level: "", within: "own", values: "whole", denominator: "4", kind: "small", list: "", grade: "",
    count: "4", versions: "1", example: "", mix: "", title: "", instructions: "", lang: "en", shown: "grade", key: "plain",
    paper: "a4", seed: "",
  },
  solve: {
    figure: "square:3", known: "", entries: "", typing: "known", numbers: "", list: "", reuse: "", totals: "", sum: "", ask: "", _grid: "",
    _file: "",
  },
  own: { file: "", _name: "puzzle.toml", _sketch: "", _total: "" },
  assignment: { seed: "", rand: "glibc", told: "", within: "120" },
};

/** @returns {string} */
export const newSeed = () => `${Math.floor(Math.random() * 1_000_000)}`;

/**
 * @param {string} language
 * @returns {Record<UseName, Work>} What a first visit starts with.
 */
export function firstWorks(language) {
  const sheet = { figures: "pyramid:3", plan: "levels", level: "1", within: "20", grade: "easy", count: "12", lang: language, seed: newSeed() };
  return { ...UNSAID, handout: { ...UNSAID.handout, ...sheet }, solve: { ...UNSAID.solve, numbers: "assumed" } };
}

/** @type {(text: string) => string[]} */
export const listOf = (text) => text.split(",").filter((item) => item !== "");

/** @type {(work: Work) => boolean} */
export const needsFile = (work) => listOf(work.figures ?? work.figure ?? "").includes(OWN);

/** @type {(figure: string, file: string) => Source} */
export const sourceOf = (figure, file) => (figure === OWN ? { figure: "puzzle.toml", file } : { figure });
