// A handout's work as the library's `Order`. Links depend on what each value means here.

import { OWN, listOf, sourceOf } from "./work.js";

/** @type {Record<string, string | undefined>} What the hidden solutions of a graded sheet come from. */
const KINDS = { larger: "10..99", negative: "-12..12", signed: "-12..12", decimals: "0.1..5:0.1", fractions: "1/4..8:1/4" };

/** @type {Record<string, string | undefined>} And the factors, where lines multiply. */
const FACTORS = { negative: "-12..-1,1..12", decimals: "0.1..0.9:0.1,2..9" };

/** @type {(work: Work) => { numbers?: string } & Record<string, unknown>} */
function graded({ kind, list, grade, shown }) {
  return {
    numbers: kind === "list" ? list : KINDS[kind] && "any",
    from: KINDS[kind],
    ...(kind === "signed" && { is_graded: true, with: ["negative"], without: ["zero"] }),
    vary_numbers: kind === "varied",
    difficulty: listOf(grade),
    show_sum: { yes: true, no: false }[shown],
  };
}

/** With no limit, negatives and decimals still come from within this. */
const USUAL_SIZE = "20";

/** @type {(work: Work) => string} */
export const tablesOf = ({ times, tables }) => (times ? tables.trim() : "");

/** @type {(work: Work) => boolean} */
export const needsList = ({ plan, kind, within, values }) => (plan === "grades" ? kind === "list" : plan === "levels" && within !== "own" && ["from", "listed"].includes(values));

/** @type {(work: Work) => boolean} Bonds and pyramids have one total above all, in their first cell. */
export const hasTotal = (work) => work.plan === "levels" && !tablesOf(work) && listOf(work.figures).every((figure) => /^(bond|pyramid):/.test(figure));

/** @type {(work: Work) => string[]} */
export const ownPuzzles = ({ puzzles }) => puzzles.split("\n").filter((puzzle) => puzzle.trim() !== "");

/** @type {(work: Work) => boolean} */
export const mayCarry = ({ plan, within, values, times }) => plan === "levels" && !times && (within === "own" || !["negative", "fractions"].includes(values));

/** @type {(work: Work) => Record<string, string[]>} A choice counts only while its control is shown. */
function demands(work) {
  const isOwnRange = work.within === "own";
  const mayBeNegative = work.values === "negative" || (work.values === "from" && /(^|[^\d\s])\s*[-−]\d/.test(work.list));
  // A puzzle file's own numbers are the teacher's choice, a zero among them too.
  const keepsZero = isOwnRange && listOf(work.figures).includes(OWN);
  /** @type {Record<string, string[]>} */
  const lists = {
    with: !isOwnRange && mayBeNegative ? listOf(work.with) : [],
    without: listOf(work.without).filter((word) => word !== "zero" || !keepsZero),
  };
  if (mayCarry(work)) lists[work.carry]?.unshift("carry");
  return lists;
}

/** @type {(work: Work) => { numbers?: string } & Record<string, unknown>} */
function planned(work) {
  const { level, within, most, values, list, denominator, mix, times, total } = work;
  const levels = { level: listOf(level).map(Number), mix: mix !== "" && listOf(level).length > 1, ...demands(work) };
  if (times) Object.assign(levels, { tables: tablesOf(work) || undefined });
  else if (work.algebra) Object.assign(levels, { algebra: work.algebra, letters: work.letters });
  if (hasTotal(work) && total.trim()) Object.assign(levels, { clues: `A=${total}` });
  if (within === "own") return levels;
  const size = { other: most, none: USUAL_SIZE }[within] ?? within;
  return {
    ...levels,
    within: within === "none" || tablesOf(work) ? undefined : Number(size),
    numbers: values === "listed" ? list : within === "none" ? "any" : undefined,
    from: { ...(times ? FACTORS : { negative: `-${size}..${size}`, decimals: `0.1..${size}:0.1` }), from: list }[values],
    denominator: values === "fractions" ? Number(denominator) : undefined,
  };
}

/** @type {(work: Work) => Record<string, unknown>} */
function dealingOf(work) {
  if (work.plan === "own") return { puzzles: ownPuzzles(work), difficulty: ["easy"] };
  return work.plan === "levels" ? planned(work) : graded(work);
}

/**
 * @param {Work} work
 * @param {string} file
 * @returns {Record<string, unknown>}
 */
export function orderOf(work, file) {
  const { numbers, clues, ...dealing } = dealingOf(work);
  return {
    sources: listOf(work.figures).map((figure) => ({ ...sourceOf(figure, file, work.times), numbers, clues })),
    ...dealing,
    count: Number(work.count),
    seed: work.seed,
    versions: Number(work.versions) > 1 && work.plan !== "own" ? Number(work.versions) : undefined,
    sheet_lang: work.lang,
    options: {
      title: work.title.trim() || undefined,
      instructions: work.instructions.trim() || undefined,
      paper: work.paper,
      discreet: work.discreet !== "",
      large: work.large !== "",
      unit: work.unit.trim() || undefined,
      steps: work.key === "steps",
      no_key: work.key === "none",
      question: (work.plan === "own" && work.question.trim()) || undefined,
      example: work.example !== "",
    },
  };
}
