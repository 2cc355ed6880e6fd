// Which levels and ranges can work for the figures that are picked. The others are not offered, and one that is chosen
// all the same stays chosen, while the sheet has the nearest that works.

import { say } from "../../src/render/page/words.js";
import { fieldsOf } from "./fields.js";
import { hasTotal, needsList, orderOf, tablesOf } from "./order.js";
import { UNSAID, listOf } from "./work.js";

const LEVELS = ["1", "2", "3"];
const RANGES = ["10", "20", "100", "1000", "own"];

/** @type {(work: Work) => boolean} With anything more particular, the engine says what does not work. */
export const hasChoices = (work) =>
  work.plan === "levels" && RANGES.includes(work.within) && !needsList(work) && !tablesOf(work) && (work.times !== "" || !work.algebra) && !(hasTotal(work) && work.total);

export function offerAll() {
  for (const field of [...fieldsOf("handout", "level"), ...fieldsOf("handout", "within")]) {
    field.classList.remove("unfit");
    field.disabled = false;
  }
}

/**
 * @param {Work} work
 * @param {string} file
 * @returns {Job} It answers for each level in each range.
 */
export function choicesJob(work, file) {
  const { figures, plan, values, denominator, times, carry, without } = work;
  const plain = { ...UNSAID.handout, figures, plan, values, denominator, times, carry, with: work.with, without, lang: "en", seed: "1" };
  return { job: "choices", orders: LEVELS.flatMap((level) => RANGES.map((within) => orderOf({ ...plain, level, within }, file))) };
}

export class Choices {
  /** @param {boolean[]} answers The job's. */
  constructor(answers) {
    this.answers = answers;
    this.levels = LEVELS.filter((level) => RANGES.some((range) => this.works(level, range)));
  }

  /** @type {(level: string, range: string) => boolean} */
  works = (level, range) => this.answers[LEVELS.indexOf(level) * RANGES.length + RANGES.indexOf(range)];

  /** @type {(levels: string[]) => string[]} */
  rangesFor = (levels) => RANGES.filter((range) => levels.every((level) => this.works(level, range)));

  /**
   * @param {Work} work
   * @returns {Work} The nearest levels and range that work, which are its own if those do.
   */
  nearest({ level, within }) {
    const kept = listOf(level).filter((each) => this.levels.includes(each));
    const levels = kept.length > 0 || level === "" ? kept : this.levels.slice(-1);
    const ranges = this.rangesFor(levels);
    if (this.levels.length === 0 || ranges.length === 0) return { level, within };
    const numbered = ranges.filter((range) => range !== "own");
    const next = numbered.find((range) => Number(range) > Number(within)) ?? numbered.at(-1) ?? "own";
    return { level: levels.join(","), within: ranges.includes(within) ? within : next };
  }

  /** @param {Work} work What is ticked stays, so that it can be unticked. */
  show(work) {
    const ranges = this.rangesFor(listOf(work.level).filter((level) => this.levels.includes(level)));
    for (const [name, offered] of Object.entries({ level: this.levels, within: [...ranges, "other", "none"] })) {
      for (const field of fieldsOf("handout", name)) {
        field.classList.toggle("unfit", !offered.includes(field.value));
        field.disabled = field.matches(".unfit:not(:checked)");
      }
    }
  }
}

/**
 * @param {Work} work
 * @param {Work} sheet
 * @returns {string[]} Where the sheet is not what was chosen.
 */
export function departures(work, sheet) {
  const range = (/** @type {string} */ within) => fieldsOf("handout", "within").find(({ value }) => value === within)?.parentElement?.textContent?.trim() ?? "";
  const notes = [];
  if (sheet.level !== work.level) notes.push(say("app-other-levels", { levels: listOf(sheet.level).join(", ") }));
  if (sheet.within !== work.within) notes.push(say("app-other-range", { chosen: range(work.within), range: range(sheet.within) }));
  if (sheet.within !== work.within && sheet.within === "own" && work.values !== "whole") notes.push(say("app-other-values"));
  return notes;
}
