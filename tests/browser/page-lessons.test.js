// Worked examples, a booklet's page, and algebra, on the play page.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { cellName, choose, chosen, entries, folder, message, open, press, texts } from "./driver.js";
import { picker } from "./walk.js";

async function type(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

async function solve(page, solution) {
  for (const [cell, entry] of (await entries(page)).entries()) if (entry === "") await choose(page, cellName(cell)).then(() => type(page, solution[cell]));
}

test("a walk over a worked example never destroys it", async (t) => {
  const { page, made } = await open(t, "generate pyramid:3 --level 1 --within 20 --count 2 --example --seed 1");
  const [{ solution }, pick, first] = [made[0], picker(2), await message(page)];
  const asked = async () => solution[(await chosen(page)).charCodeAt(0) - 65];
  const moves = {
    wrong: () => type(page, "99"),
    right: async () => type(page, await asked()),
    tap: () => choose(page, pick([..."ABCDEF"])),
    button: () => press(page, pick(["Check", "Hint", "Erase", "Undo", "Redo"])),
    reload: () => page.reload(),
  };
  for (let step = 0; step < 40; step++) {
    await moves[pick([...Object.keys(moves), "right", "button"])]();
    assert.ok((await entries(page)).every((entry, cell) => entry === "" || entry === solution[cell]), `step ${step}`);
  }
  await press(page, "Reset");
  assert.equal(await message(page), first);
  await press(page, "Puzzle 2");
  await solve(page, made[1].solution);
  await page.click("#puzzles button");
  for (let gaps = 3; gaps > 0; gaps--) {
    assert.equal((await entries(page)).filter((entry) => entry === "").length, gaps);
    await type(page, await asked());
  }
  assert.match(await message(page), /whole example.*whole sheet/);
  assert.deepEqual([await texts(page, "#puzzles button"), await texts(page, "#offers .main")], [["1 ✓", "2 ✓"], ["See it again"]]);
});

test("a booklet opens on a choice, remembers it, and keeps each sheet's progress apart", async (t) => {
  const sheet = (more) => `[[sheet]]\nseed = 1\n${more}\n`;
  const sheets = ["week = 1\ngroup = 'Otters'", "week = 1\ngroup = 'Owls'", "week = 2\ngroup = 'Owls'", "title = 'Extra'", "title = 'Again'"];
  writeFileSync(join(folder, "twins.toml"), `figures = ['bond:2']\nwithin = 10\ncount = 2\n${sheets.map(sheet).join("")}`);
  const { page, made } = await open(t, "generate --booklet twins.toml");
  const offered = () => texts(page, "#sheets button");
  assert.deepEqual([await texts(page, "#groups button"), await page.$eval("#screen", ({ hidden }) => hidden)], [["Otters", "Owls"], true]);
  await press(page, "Owls");
  assert.equal((await offered()).length, 4);
  for (const nth of [2, 3, 4, 1]) {
    await page.click(`#sheets button:nth-child(${nth})`);
    assert.ok((await entries(page)).includes(""));
    await solve(page, made[0].solution);
    await page.reload();
    assert.deepEqual(await texts(page, "#puzzles button:not([hidden])"), ["1 ✓", "2"]);
    await press(page, "Choose another sheet");
    await press(page, "Owls");
  }
});

test("a hint stays while its number is typed, and what it names is in view", async (t) => {
  const { page } = await open(t, "generate pyramid:4 --level 2 --within 50 --large --seed 1");
  await press(page, "Hint");
  const hint = await message(page);
  const isInView = (cell) => ((box) => box.left > -1 && box.top > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1)(cell.getBoundingClientRect());
  assert.ok(await page.$eval(".chosen", isInView));
  assert.ok(await page.$eval("#message p", isInView));
  await page.keyboard.type("1");
  assert.equal(await message(page), hint);
});

test("the keys give nothing away, the help fits them, and eighths are read as eighths", async (t) => {
  const money = (await open(t, "generate bond:2 --within 5 --from 0.05..5:0.05 --unit £ --seed 1")).page;
  assert.ok((await texts(money, "#numbers button")).includes("−"));
  await type(money, "2.");
  assert.match(await message(money), /: 12, 2\.5\.$/);
  await type(money, "3+4");
  assert.match(await message(money), /^3\+4 cannot be read/);
  const { page } = await open(t, "generate pyramid:3 --level 1 --denominator 8 --seed 1");
  assert.ok((await entries(page)).every((entry) => !entry.includes("/") || entry.endsWith("/8")));
  await page.keyboard.type("1 1/8");
  assert.deepEqual(await texts(page, ".draft"), ["1␣1/8"]);
});

test("an expression that is not collected is told so, and a collected one solves it", async (t) => {
  const { page } = await open(t, "draw pyramid:2 --clues _,2x+1,x");
  for (const key of ["x", "+", "−"]) assert.ok((await texts(page, "#numbers button")).includes(key), key);
  await type(page, "2x+1+x");
  assert.match(await message(page), /collect like terms/);
  await type(page, "1 + 3x");
  assert.match(await message(page), /Solved/);
});
