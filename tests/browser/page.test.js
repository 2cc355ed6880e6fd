// Plays the page as a pupil would.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";

import { SIDEWAYS, UPRIGHT, assertOnScreen, cellName, choose, chosen, climb, entries, fill, folder } from "./driver.js";
import { message, open, press, put, run, texts } from "./driver.js";

const example = (name) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));
const HARD_SQUARE = "generate square:4 --difficulty hard --seed 2";

for (const viewport of [UPRIGHT, SIDEWAYS]) {
  test(`a win is shown beside the figure and leads on, ${viewport.width} wide`, async (t) => {
    const { page, made } = await open(t, "generate star:6 pyramid:4 --seed 7", { viewport });
    await fill(page, made[0].solution);
    assert.match(await message(page), /Solved/);
    assert.deepEqual(await texts(page, ".badge"), Array(6).fill("26✓"));
    await assertOnScreen(page);
    await press(page, "Next puzzle");
    assert.equal((await entries(page)).length, 10);
    await assertOnScreen(page);
  });

  test(`a hint comes one part at a time, with its lines lit, ${viewport.width} wide`, async (t) => {
    const { page } = await open(t, HARD_SQUARE, { viewport });
    await put(page, "M", "11");
    await put(page, "L", "9");
    let showedCandidates = false;
    let litLines = false;
    const afterEach = async () => {
      assert.ok((await message(page)).split(" ").length <= 45);
      await assertOnScreen(page);
      showedCandidates ||= (await page.$(".cell.candidates")) !== null;
      litLines ||= (await page.$(".glow.lit")) !== null;
    };
    await climb(page, { afterEach });
    assert.ok(showedCandidates && litLines);
  });
}

test("a hint starts from the entries, so a line with one gap comes first", async (t) => {
  const { page, made } = await open(t, HARD_SQUARE);
  await fill(page, made[0].solution, "D");
  const [nudge, method, number] = await climb(page);
  assert.match(nudge.join(), /^Look at .*\?$/);
  assert.match(method.at(-1), /must make 34, so D is 34 − \d+ − \d+ − \d+\.$/);
  assert.deepEqual(number, [`Put ${made[0].solution[3]} in D.`]);
});

test("hints name a wrong entry, and then lead to the end", async (t) => {
  const { page, made } = await open(t, "generate triangle:4 --difficulty hard --seed 1");
  const { solution } = made[0];
  const [first, second] = (await entries(page)).flatMap((entry, index) => (entry === "" ? [index] : []));
  await put(page, cellName(first), solution[second]);
  await press(page, "Check");
  assert.match(await message(page), /Not quite/);
  await press(page, "Hint");
  assert.match(await message(page), new RegExp(`The ${solution[second]} in ${cellName(first)} is wrong`));
  await press(page, "Erase");
  for (let hints = 0; hints < 9 && (await entries(page)).includes(""); hints += 1) {
    await climb(page);
    const name = await chosen(page);
    await put(page, name, solution["ABCDEFGHI".indexOf(name)]);
  }
  assert.match(await message(page), /Solved/);
});

test("a line of clues is never wrong, and a tie ticks nothing", async (t) => {
  const { page } = await open(t, "generate star:6 --count 2 --seed 3 --show-sum no");
  await put(page, "G", "6");
  await put(page, "H", "7");
  const badges = await texts(page, ".badge");
  assert.ok(badges.includes("17✗") && !badges.includes("26✗"), `${badges}`);
  const blank = await open(t, "draw triangle:3");
  for (const [index, value] of ["1", "2", "3", "4", "5"].entries()) await put(blank.page, cellName(index), value);
  assert.doesNotMatch((await texts(blank.page, ".badge")).join(), /[✓✗]/);
});

test("the sum is shown with the teacher's own instructions", async (t) => {
  const { page } = await open(t, "generate star:6 --seed 1 --instructions Bonjour");
  assert.deepEqual(await texts(page, "#sum, #message"), ["Sum 26", "Bonjour"]);
});

test("undo and redo survive a reload, and the page can be cleared", async (t) => {
  const { page, made } = await open(t, "generate star:6 --count 3 --seed 7");
  await press(page, "Puzzle 2");
  const clues = await entries(page);
  await fill(page, made[1].solution);
  await press(page, "Reset");
  await page.reload();
  await press(page, "Undo");
  assert.deepEqual(await entries(page), made[1].solution);
  await press(page, "Redo");
  assert.deepEqual(await entries(page), clues);
  assert.deepEqual(await texts(page, "#puzzles button"), ["1", "2 ✓", "3"]);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Clear the page for the next pupil");
  await page.reload();
  assert.deepEqual(await texts(page, "#puzzles button"), ["1", "2", "3"]);
});

test("a move in an older tab keeps the tick", async (t) => {
  const { page: older, made, newTab } = await open(t, "generate triangle:3 --count 2 --seed 1");
  const gap = cellName((await entries(older)).indexOf(""));
  const newer = await newTab();
  await fill(newer, made[0].solution);
  await older.bringToFront();
  await put(older, gap, "1");
  await older.reload();
  assert.deepEqual(await texts(older, "#puzzles button"), ["1 ✓", "2"]);
});

test("arrows reach every cell, Erase acts on the chosen one, and a foreign number is refused", async (t) => {
  const { page } = await open(t, "draw star:6");
  await choose(page, "A");
  const reached = new Set();
  for (let moves = 0; moves < 12; moves += 1) {
    reached.add(await chosen(page));
    await page.keyboard.press("ArrowRight");
  }
  assert.equal(reached.size, 12);
  for (const typed of ["13", "1/2"]) {
    await choose(page, "H");
    await page.keyboard.type(typed);
    await page.keyboard.press("Enter");
    assert.deepEqual([await message(page), (await entries(page)).join("")], [`${typed} is not one of the numbers.`, ""]);
  }
  await put(page, "L", "4");
  await choose(page, "B");
  await page.keyboard.type("12");
  assert.equal((await page.$$(".glow.lit")).length, 2);
  while ((await page.evaluate(() => document.activeElement.id)) !== "erase") await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.equal((await entries(page)).join(""), "4");
});

for (const numbers of ["-0.7..0.8:0.1", "1/12..4/3:1/12", "99999999999985..100000000000000"]) {
  test(`${numbers} is played to the end by keyboard, with exact sums`, async (t) => {
    const { page, made } = await open(t, `generate square:4 --seed 1 --numbers ${numbers}`);
    await choose(page, "A");
    for (const [index, entry] of (await entries(page)).entries()) {
      if (entry === "") await page.keyboard.type(made[0].solution[index]);
      await page.keyboard.press("ArrowRight");
    }
    assert.match(await message(page), /Solved/);
  });
}

test("any numbers are entered on a keypad", async (t) => {
  const { page, made } = await open(t, "generate arithmagon:3 --seed 1 --from -5..-0.5:0.5");
  for (const [index, entry] of (await entries(page)).entries()) {
    await choose(page, cellName(index));
    for (const key of entry === "" ? [...made[0].solution[index], "OK"] : []) await press(page, { "-": "minus", ".": "decimal mark" }[key] ?? key, "#numbers");
  }
  assert.match(await message(page), /Solved/);
});

test("a hexagon's totals lie on their own lines, and a cube has a legend", async (t) => {
  const { page } = await open(t, "draw hexagon:3");
  const { lines, cells: places } = await page.$eval("#data", (data) => JSON.parse(data.textContent).figures[0]);
  for (const { cells, badge } of lines) {
    const [[x1, y1], [x2, y2]] = [places[cells[0]].at, places[cells.at(-1)].at];
    assert.ok(Math.abs((x2 - x1) * (badge[1] - y1) - (y2 - y1) * (badge[0] - x1)) < 0.05);
  }
  assert.equal(new Set(lines.map(({ badge }) => `${badge}`)).size, 15);
  const cube = await open(t, `draw ${example("cube.toml")}`);
  assert.equal((await cube.page.$$("#legend li svg")).length, 6);
});

test("an open puzzle says why a solution does not count again, and hints lead to a new one", async (t) => {
  const { page } = await open(t, "draw wheel:11");
  await fill(page, run("solve wheel:11 --sum 14 --seed 1")[0].values);
  assert.match(await message(page), /1 of 3/);
  await press(page, "Find another");
  await fill(page, run("solve wheel:11 --sum 14 --seed 2")[0].values);
  assert.match(await message(page), /does not count again.*1 of 3/);
  await press(page, "Find another");
  for (const [name, value] of [["K", "1"], ["A", "2"], ["F", "11"]]) await put(page, name, value);
  await press(page, "Hint");
  assert.match(await message(page), /The 1 in K leads only to a solution that you have found/);
});

test("past 20,000 placements it checks lines only, and plays on with storage blocked", async (t) => {
  const { page } = await open(t, "draw wheel:13", { before: 'Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") })' });
  assert.match((await texts(page, "#tally"))[0], /checks lines only/);
  assert.equal(await page.$eval("#unsaved", (note) => !note.hidden && note.getBoundingClientRect().bottom < innerHeight), true);
  await fill(page, run("solve wheel:13 --seed 5")[0].values);
  assert.match(await message(page), /Solved/);
});

test("progress saved in format version 1 still opens", async (t) => {
  const { page } = await open(t, "draw triangle:3");
  await page.evaluate(() =>
    localStorage.setItem(
      "number-wheel:74febe0260d38a1420c968ba",
      '{"version":1,"entries":["1",null,null,null,null,"5"],"found":[["1","6","2","4","3","5"]]}',
    ),
  );
  await page.reload();
  assert.deepEqual(await entries(page), ["1", "", "", "", "", "5"]);
  assert.match((await texts(page, "#tally"))[0], /1 of 4/);
});

test("titles and names stay text", async (t) => {
  const name = "</script><b>&";
  writeFileSync(join(folder, "odd.toml"), `title = '${name}'\nlines = ['${name} B', 'C D']\npicture = """\n${name} B\n\nC D"""`);
  const { page } = await open(t, "draw odd.toml");
  assert.deepEqual(await texts(page, "h1, b"), [name, name]);
  await press(page, `Cell ${name}, empty`);
});

for (const scheme of ["light", "dark"]) {
  for (const figure of ["star:6", "square:4", "hexagon:3", "pyramid:4"]) {
    test(`${figure} passes axe-core and fits a phone, ${scheme}`, async (t) => {
      const { page, made } = await open(t, `generate ${figure} --count 2 --seed 1`, { scheme });
      assert.ok(await page.evaluate((scheme) => matchMedia(`(prefers-color-scheme: ${scheme})`).matches, scheme));
      await fill(page, made[0].solution.map(() => "1"));
      await assertOnScreen(page);
      await page.evaluate(`${axe.source}; null`);
      const violations = await page.evaluate(async () => (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
      assert.deepEqual(violations, []);
    });
  }
}
