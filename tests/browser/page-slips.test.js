// The play page, with a pupil's slips and a small screen.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { assertOnScreen, cellName, choose, chosen, climb, entries, fill, message, open, press, put, run, texts } from "./driver.js";

const keys = async (page, names, pause = 0) => {
  for (const name of names) await press(page, name, "#numbers").then(() => sleep(pause));
};
const hasMore = async (page) => (await texts(page, "#offers button")).includes("More");

test("a slow fraction is one number, and one over 0 gets a message", async (t) => {
  const { page } = await open(t, "draw pyramid:3 --clues D=2/3 --numbers any");
  await page.keyboard.type("5/0");
  await page.keyboard.press("Enter");
  assert.match(await message(page), /^5\/0 cannot be read/);
  const thirds = (await open(t, "draw pyramid:3 --clues D=2/3")).page;
  await keys(thirds, ["3", "fraction bar", "8", "backspace", "9", "OK"], 700);
  assert.equal((await entries(thirds))[0], "1/3");
});

test("a number is not judged until it is complete, and whole numbers have no sign but a minus", async (t) => {
  const { page } = await open(t, "draw bond:2 --clues B=8,C=9");
  assert.equal((await texts(page, "#numbers button")).join(""), "1234567890−⌫OK");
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
    said.push(...(await climb(page)).flat());
    const cell = await chosen(page);
    await press(page, made[0].solution[cell.charCodeAt(0) - 65], "#numbers");
  }
  assert.match(await message(page), /Solved/);
  assert.equal(said.filter((part) => /136/.test(part)).length, 1, said.join("\n"));
  assert.equal(await page.evaluate(() => scrollY), 0);
});

for (const [width, height] of [[667, 331], [740, 300], [320, 490]]) {
  for (const [lang, hint, more] of [["en", "Hint", "More"], ["de", "Tipp", "Weiter"], ["es", "Pista", "Más"], ["fr", "Indice", "Suite"]]) {
    test(`all controls and a hint fit ${width} by ${height}, in ${lang}`, async (t) => {
      for (const puzzle of ["square:4 --difficulty hard", "pyramid:4 --level 3 --from -9..9:0.5"]) {
        const { page } = await open(t, `generate ${puzzle} --count 2 --seed 2 --lang ${lang}`, { viewport: { width, height } });
        await climb(page, { hint, more, afterEach: () => assertOnScreen(page) });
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

test("a tap anywhere in a field chooses it", async (t) => {
  const { page } = await open(t, "draw fields:3");
  const { cells } = await page.$eval("#data", (data) => JSON.parse(data.textContent).figures[0]);
  const { x, y, unit } = await page.$eval("#board", (board) => ({ ...board.getBoundingClientRect().toJSON(), unit: parseFloat(board.style.getPropertyValue("--unit")) }));
  for (const { name, at, area } of cells.filter(({ outline }) => outline === "field")) {
    assert.ok(area.length >= 4);
    for (const [across, down] of area) {
      await choose(page, "B");
      await page.mouse.click(x + unit * (0.85 * across + 0.15 * at[0]), y + unit * (0.85 * down + 0.15 * at[1]));
      assert.equal(await chosen(page), name);
    }
  }
});

test("progress belongs to a sheet, and not to a puzzle", async (t) => {
  const command = "generate triangle:3 --seed 1 --count";
  const { page, made } = await open(t, `${command} 2`);
  const show = (count) => [run(`${command} ${count} --output page.html`)[0], page.reload()];
  await fill(page, made[0].solution);
  const [shared, shown] = show(3);
  await shown;
  assert.deepEqual([shared.clues, await texts(page, "#puzzles button")], [made[0].clues, ["1", "2", "3"]]);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Clear the page for the next pupil");
  await show(2)[1];
  assert.deepEqual(await texts(page, "#puzzles button"), ["1 ✓", "2"]);
  await press(page, "Next puzzle");
  await fill(page, made[1].solution);
  assert.match(await message(page), /the whole sheet/);
});

test("a sheet says which it is, opens with its example, and has one keypad", async (t) => {
  const { page, made } = await open(t, "generate pyramid:3 --level 1 --versions 2 --within 9 --from -2..9 --count 6 --example --seed 1");
  assert.deepEqual(await texts(page, "#sheet"), ["Level 1, version 1"]);
  assert.match(await message(page), /^Here is an example/);
  while (await hasMore(page)) await press(page, "More");
  assert.deepEqual(await entries(page), made[0].solution);
  await press(page, "Next puzzle");
  assert.ok(made.some(({ solution }) => !solution.join().includes("-")));
  for (let number = 2; number <= 6; number++) {
    await press(page, `Puzzle ${number}`);
    assert.ok((await texts(page, "#numbers button")).includes("−"));
  }
});

test("a long hint is counted, its buttons keep their places, and its sum outlives a reload", async (t) => {
  const { page } = await open(t, "generate square:4 --difficulty hard --seed 2 --show-sum no");
  const places = () => page.$$eval("#offers button", (all) => all.map((button) => button.getBoundingClientRect().top));
  while (!(await hasMore(page))) await press(page, "Hint");
  const before = await places();
  assert.match((await texts(page, "#offers span"))[0], /^1 of \d+$/);
  while (await hasMore(page)) await press(page, "More");
  assert.deepEqual(await places(), before);
  await choose(page, (await chosen(page)) === "A" ? "D" : "A");
  assert.equal((await page.$$(".glow.lit")).length, 3);
  await page.reload();
  assert.deepEqual(await texts(page, "#sum"), ["Sum 34"]);
});
