// Every recipe of the teachers' guide is made with the app's controls, and gives the command line's puzzles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { click, inChromium, openApp, settled, text, trouble } from "./app-driver.js";
import { run } from "./driver.js";

const GUIDE = readFileSync("docs/teachers.md", "utf8");
const COMMANDS = [...GUIDE.matchAll(/^number-wheel generate (?!--booklet)(.*) --output/gm), ...GUIDE.matchAll(/^\|.*\| `(\w+:\d.*)` \|$/gm)].map((match) => match[1]);
const SWITCHES = ["times", "example", "discreet", "large"];

/** Sets a control as a person would, so it must be offered. */
const set = (page, name, value) =>
  page.$$eval(
    `#handout [name=${name}]`,
    (fields, name, value) => {
      const isTick = ["radio", "checkbox"].includes(fields[0].type);
      const wanted = (field) => value === true || `${value}`.split(",").includes(field.value);
      const changing = isTick ? fields.filter((field) => wanted(field) !== field.checked && (field.type === "checkbox" || wanted(field))) : fields;
      for (const field of changing.sort((one, other) => one.checked - other.checked)) {
        if (field.disabled || field.closest("[hidden]")) throw new Error(`${name} is not offered`);
        if (isTick) field.click();
        else Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
      }
    },
    name,
    value,
  );

/** The controls for a recipe, in an order in which each is in view. */
function controlsFor(flags) {
  const { level, within, from, numbers, denominator, tables, clues, algebra, without = "" } = flags;
  if (!level && !within && !tables) return { plan: "grades", count: flags.count };
  const isOffered = ["10", "20", "100", "1000"].includes(within);
  return {
    within: isOffered ? within : within ? "other" : "none",
    most: isOffered ? undefined : within,
    times: flags.times ?? (tables && true),
    tables,
    algebra,
    letters: flags.letters,
    total: clues?.replace("A=", ""),
    values: (from && "from") ?? (numbers && "listed") ?? (denominator && "fractions"),
    list: from ?? numbers,
    level: level ?? "2",
    without: without.includes("zero") ? "zero" : "",
    carry: without.includes("carry") ? "without" : undefined,
    ...Object.fromEntries(["denominator", "count", "versions", "lang", "unit", "example", "discreet", "large"].map((name) => [name, flags[name]])),
  };
}

inChromium("each recipe can be made with the controls", async (t) => {
  assert.ok(COMMANDS.length >= 21, `${COMMANDS}`);
  const { page } = await openApp(t);
  const start = await page.url();
  for (const command of COMMANDS) {
    const [figure, ...words] = command.replaceAll("--from=", "--from ").split(" ");
    const flags = Object.fromEntries(words.flatMap((word, nth) => (word.startsWith("--") ? [[word.slice(2), SWITCHES.includes(word.slice(2)) || words[nth + 1]]] : [])));
    await page.evaluate((address) => void (location.hash = address), new URL(start).hash);
    await page.waitForFunction(() => document.querySelector("[name=count]").value === "12" && document.querySelector("[name=within]:checked").value === "20");
    await set(page, "picked", figure.split(":")[0]);
    await page.select("#handout .sizes select", figure);
    for (const [name, value] of Object.entries({ ...controlsFor(flags), seed: "1" })) if (value !== undefined) await set(page, name, value);
    await settled(page);
    assert.equal(await trouble(page), "", command);
    const shown = (await text(page, "#handout-command")).replace(/^number-wheel | --output.*|'/g, "");
    const puzzles = (words) => run(`${words} --output recipe.pdf`).map(({ clues, solution, level, version }) => [clues, solution, level, version]);
    assert.deepEqual(puzzles(shown), puzzles(`generate ${command} --seed 1`), `${command}\n${shown}`);
    for (const flag of ["--example", "--discreet", "--large", "--unit", "--lang"]) assert.equal(shown.includes(flag), command.includes(flag), shown);
  }
});

inChromium("a teacher's own series is made with the controls, and goes into the booklet", async (t) => {
  const { page, saved } = await openApp(t);
  await click(page, "My own puzzles");
  await set(page, "puzzles", "_ / _ _ / 1 2 3\n_ / _ _ / 1 x\n");
  await settled(page);
  assert.match(await trouble(page), /^Puzzle 2/);
  await set(page, "puzzles", "_ / _ _ / 1 2 3\n52 / _ _ / x + 1, 2x, 5x + 1\n");
  await set(page, "question", "What does the top do?");
  await settled(page);
  assert.match(await text(page, "#pages"), /What does the top do\?/);
  await click(page, "Booklet of several sheets");
  await click(page, "Add to booklet");
  assert.match(`${await saved("Save the booklet", "booklet.toml")}`, /puzzles = \["_ \/ _ _ \/ 1 2 3", "52/);
});

inChromium("a choice that cannot be had is said to be so, and negatives by grade are as the manual says", async (t) => {
  const { page } = await openApp(t);
  await click(page, "Decimals");
  await set(page, "picked", "wheel");
  await settled(page);
  const command = await text(page, "#handout-command");
  assert.ok(command.includes("0.1") || (await text(page, "#handout-note")).includes("not the kind that you chose"), command);
  await set(page, "picked", "bond");
  await click(page, "Grade of logic");
  assert.equal(await page.$eval("#handout [name=times]", (tick) => tick.checkVisibility()), false);
  await click(page, "Negative");
  const made = run((await text(page, "#handout-command")).replace(/^number-wheel | --output.*/g, ""));
  assert.ok(made.length === 12 && made.every(({ solution }) => solution.some((number) => number < 0) && !solution.includes("0")));
});
