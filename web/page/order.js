// A handout's work as the library's `Order`. Links depend on what each value means here.

import { OWN, listOf, sourceOf } from "./work.js";

/** @type {Record<string, string | undefined>} What the hidden solutions of a graded sheet come from. */
const KINDS = { larger: "10..99", negative: "-12..12", decimals: "0.1..5:0.1", fractions: "1/4..8:1/4" };

/** @type {Record<string, string | undefined>} And the factors, where lines multiply. */
const FACTORS = { negative: "-12..-1,1..12", decimals: "0.1..0.9:0.1,2..9" };

/** @type {(work: Work) => { numbers?: string } & Record<string, unknown>} */
function graded({ kind, list, grade, shown }) {
  return {
    numbers: kind === "list" ? list : KINDS[kind] && "any",
    from: KINDS[kind],
    vary_numbers: kind === "varied",
    difficulty: listOf(grade),
    show_sum: { yes: true, no: false }[shown],
  };
}

/** @type {(work: Work) => boolean} */
export const mayCarry = ({ plan, within, values, times }) => plan === "levels" && !times && (within === "own" || values === "whole" || values === "decimals");

/** @type {(work: Work) => Record<string, string[]>} A choice counts only while its control is shown. */
function demands(work) {
  const isOwnRange = work.within === "own";
  // A puzzle file's own numbers are the teacher's choice, a zero among them too.
  const keepsZero = isOwnRange && listOf(work.figures).includes(OWN);
  /** @type {Record<string, string[]>} */
  const lists = {
    with: !isOwnRange && work.values === "negative" ? listOf(work.with) : [],
    without: listOf(work.without).filter((word) => word !== "zero" || !keepsZero),
  };
  if (mayCarry(work)) lists[work.carry]?.unshift("carry");
  return lists;
}

/** @type {(work: Work) => { numbers?: string } & Record<string, unknown>} */
function planned(work) {
  const { level, within, values, denominator, mix, times } = work;
  const levels = { level: listOf(level).map(Number), mix: mix !== "" && listOf(level).length > 1, ...demands(work) };
  if (times) Object.assign(levels, { tables: work.tables.trim() || undefined });
  else if (work.algebra) Object.assign(levels, { algebra: work.algebra, letters: work.letters });
  if (within === "own") return levels;
  return {
    ...levels,
    within: Number(within),
    from: (times ? FACTORS : { negative: `-${within}..${within}`, decimals: `0.1..${within}:0.1` })[values],
    denominator: values === "fractions" ? Number(denominator) : undefined,
  };
}

/**
 * @param {Work} work
 * @param {string} file
 * @returns {Record<string, unknown>}
 */
export function orderOf(work, file) {
  const isPlanned = work.plan === "levels";
  const { numbers, ...dealing } = isPlanned ? planned(work) : graded(work);
  return {
    sources: listOf(work.figures).map((figure) => ({ ...sourceOf(figure, file, work.times), numbers })),
    ...dealing,
    count: Number(work.count),
    seed: work.seed,
    versions: Number(work.versions) > 1 ? Number(work.versions) : undefined,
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
      example: isPlanned && work.example !== "" && listOf(work.level).includes("1"),
    },
  };
}
