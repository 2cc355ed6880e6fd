// The play page, with a pupil's slips and a small screen.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { assertOnScreen, cellName, choose, chosen, entries, fill, message, open, press, put, run, texts } from "./driver.js";

const keys = async (page, names, pause = 0) => {
  for (const name of names) await press(page, name, "#numbers").then(() => sleep(pause));
};
const hasMore = async (page) => (await texts(page, "#offers button")).includes("More");

test("a stray sign costs just itself, and a slow fraction is one number", async (t) => {
  const { page } = await open(t, "draw pyramid:3 --clues D=0.5");
  await choose(page, "A");
  await keys(page, ["1", "0", "decimal mark"], 700);
  await press(page, "Undo");
  assert.equal((await entries(page))[0], "10");
  await press(page, "Undo");
  await press(page, "Redo");
  assert.equal((await entries(page))[0], "10");
  const thirds = (await open(t, "draw pyramid:3 --clues D=2/3")).page;
  await keys(thirds, ["3", "fraction bar", "8", "backspace", "9", "OK"], 700);
  assert.equal((await entries(thirds))[0], "1/3");
});

test("a number is not judged until it is complete, and whole numbers have no signs", async (t) => {
  const { page } = await open(t, "draw bond:2 --clues B=8,C=9");
  assert.equal((await texts(page, "#numbers button")).join(""), "1234567890⌫OK");
  for (const digit of "175") {
    await keys(page, [digit], 700);
    assert.doesNotMatch(await message(page), /Solved|Not yet/);
  }
  await keys(page, ["OK"]);
  assert.match(await message(page), /Not yet/);
  await keys(page, ["1", "7", "OK"]);
  assert.match(await message(page), /Solved/);
});

test("two wrong lines that agree do not outvote a right one", async (t) => {
  const { page } = await open(t, "draw square:3");
  for (const [index, value] of [..."816239457"].entries()) await put(page, cellName(index), value);
  await press(page, "Check");
  assert.doesNotMatch((await texts(page, ".badge")).join(), /15✗|✓/);
});

test("arrows move the choice from the start, and a hint's number goes in the hint's cell", async (t) => {
  const { page, made } = await open(t, "generate square:4 --difficulty hard --seed 2");
  const first = await chosen(page);
  await page.keyboard.press("ArrowDown");
  assert.notEqual(await chosen(page), first);
  const said = [];
  for (let hints = 0; hints < 16 && (await entries(page)).includes(""); hints++) {
    await press(page, "Hint");
    const cell = await chosen(page);
    for (said.push(await message(page)); await hasMore(page); said.push(await message(page))) await press(page, "More");
    await press(page, made[0].solution[cell.charCodeAt(0) - 65], "#numbers");
  }
  assert.match(await message(page), /Solved/);
  assert.equal(said.filter((part) => /136/.test(part)).length, 1, said.join("\n"));
  assert.equal(await page.evaluate(() => scrollY), 0);
});

for (const [width, height] of [[667, 331], [740, 300], [320, 490]]) {
  for (const [lang, hint] of [["en", "Hint"], ["de", "Tipp"], ["es", "Pista"], ["fr", "Indice"]]) {
    test(`all controls and a hint fit ${width} by ${height}, in ${lang}`, async (t) => {
      for (const puzzle of ["square:4 --difficulty hard", "pyramid:4 --level 3 --from -9..9:0.5"]) {
        const { page } = await open(t, `generate ${puzzle} --count 2 --seed 2 --lang ${lang}`, { viewport: { width, height } });
        for (let parts = 0; parts < 6; parts++) await press(page, hint).then(() => assertOnScreen(page));
      }
    });
  }
}

test("a wrong line and the unused numbers show on any figure, and not by colour alone", async (t) => {
  const { page, made } = await open(t, "generate pyramid:4 --numbers any --level 1 --seed 1");
  await choose(page, "D");
  await keys(page, [...`${Number(made[0].solution[3]) + 1}`, "OK"]);
  assert.equal((await texts(page, ".cell.astray")).length, 3);
  const cube = (await open(t, "draw cube:3")).page;
  await keys(cube, ["2", "OK"]);
  assert.match(await message(cube), /^Not used yet: 1, 3, 4/);
  const twice = (await open(t, "draw triangle:3")).page;
  await fill(twice, Array(6).fill("1"));
  assert.equal(await twice.$eval(".cell.fault", (cell) => getComputedStyle(cell).textDecorationLine), "underline");
});

test("a long name stays clear of a fraction", async (t) => {
  const { page } = await open(t, `draw ${join(process.cwd(), "examples/fraction-cross.toml")}`);
  const gap = await page.$eval(".cell[data-name=left]", (cell) => {
    const { top, height } = getComputedStyle(cell, "::before");
    return cell.querySelector(".fraction").getBoundingClientRect().top - cell.getBoundingClientRect().top - parseFloat(top) - parseFloat(height);
  });
  assert.ok(gap >= 0, `${gap}`);
});

test("saved progress holds across languages", async (t) => {
  const { page } = await open(t, "draw triangle:3");
  await put(page, "A", "4");
  run("draw triangle:3 --lang fr --output page.html");
  await page.reload();
  assert.deepEqual([await page.evaluate(() => document.documentElement.lang), (await entries(page))[0]], ["fr", "4"]);
});
