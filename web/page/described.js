// A booklet's sheet in a teacher's words.

import { say, words } from "../../src/render/page/words.js";

/** @type {Record<string, PlainMessage>} */
const NAMES = { easy: "app-easy", medium: "app-medium", hard: "app-hard", terms: "app-algebra-terms", equation: "app-algebra-equation" };

/** @type {(figure: string, families: Family[]) => string} */
function figureName(figure, families) {
  const [name, size = ""] = figure.split(":");
  const title = families.find((family) => family.name === name)?.title[document.documentElement.lang];
  return title ? `${title} ${size.replace("x", "×")}` : say("app-my-own");
}

/** @type {(sheet: BookletSheet, families: Family[]) => string} */
export function headingOf({ week, group, title, figures }, families) {
  const named = title || figures.map((figure) => figureName(figure, families)).join(", ");
  return [week !== null && say("app-week-number", { week }), group, named].filter(Boolean).join(" · ");
}

/** @type {(sheet: BookletSheet, families: Family[]) => string} All else that may tell it from another. */
export function detailsOf({ title, figures, order, isPlanned, ownPuzzles, times, numbers, clues, lang, unit, large }, families) {
  const list = order.from ?? (numbers === "any" ? null : numbers);
  const dealing = [
    order.level.length > 0 && `${say("app-levels")}: ${order.level.join(", ")}`,
    ...(isPlanned ? [] : order.difficulty.map((grade) => say(NAMES[grade]))),
    order.within && `≤ ${order.within}`,
    order.tables && `${say("app-tables")}: ${order.tables}`,
    order.algebra && (NAMES[order.algebra] ? say(NAMES[order.algebra]) : order.algebra),
    order.denominator && `${say("app-fractions")}: 1/${order.denominator}`,
    list && `${say("page-numbers")}: ${list}`,
    clues,
    order.with.includes("carry") && `${say("app-carrying")}: ${say("app-carry-with")}`,
    order.without.includes("carry") && `${say("app-carrying")}: ${say("app-carry-without")}`,
  ];
  return [
    ...(title ? figures.map((figure) => figureName(figure, families)) : []),
    times && say("app-multiplying"),
    ...(ownPuzzles > 0 ? [say("app-own-puzzles")] : dealing),
    unit,
    large && say("app-large"),
    lang !== document.documentElement.lang && words[lang]["app-own-language"],
    `${say("page-puzzles")}: ${ownPuzzles || order.count}`,
  ].filter(Boolean).join(" · ");
}
