// The main jobs on the play page and in the app. `.ci/run` runs just these in Firefox and WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";

import { click, enter, openApp, paste, reload, text, type, written } from "./app-driver.js";
import { UPRIGHT, assertOnScreen, choose, entries, fill, message, open, texts } from "./driver.js";

test("a play page is solved, and stays so after a reload", async (t) => {
  const { page, made } = await open(t, "generate triangle:3 --seed 1");
  await assertOnScreen(page);
  await fill(page, made[0].solution);
  assert.match(await message(page), /Solved/);
  await page.reload();
  assert.deepEqual(await entries(page), made[0].solution);
});

test("the app makes the command line's sheet, solves a puzzle, and keeps both", async (t) => {
  const { page, saved } = await openApp(t);
  await enter(page, "[name=title]", "Year 2");
  const command = await text(page, "#handout-command");
  assert.ok((await saved("Download PDF", ".pdf")).equals(written(command, "puzzles.pdf")));
  await click(page, "Solve my puzzle");
  await type(page, "A", "8");
  await type(page, "B", "1");
  await reload(page);
  await click(page, "Answer");
  assert.match(await message(page), /adds up to 15.*only solution/);
});

test("on a phone, a booklet is built and kept, and a pasted answer leaves the clues alone", async (t) => {
  const { page, saved } = await openApp(t, "", { viewport: UPRIGHT });
  await click(page, "Booklet of several sheets");
  for (const week of ["1", "2"]) {
    // Without a click elsewhere, Firefox takes the two presses for one double click.
    await page.click("#week");
    await enter(page, "#week", week);
    await click(page, "Add to booklet");
  }
  assert.equal(`${(await saved("Booklet as PDF", "booklet.pdf")).subarray(0, 4)}`, "%PDF");
  await reload(page);
  assert.equal((await texts(page, "#booklet-sheets span")).length, 2);
  await click(page, "Solve my puzzle");
  await type(page, "A", "8");
  await click(page, "My answers");
  await choose(page, "B");
  await paste(page, "2 7 6\n9 5 1\n4 3 8");
  await click(page, "Check");
  assert.match(await message(page), /^✗/);
  await click(page, "Count");
  assert.match(await message(page), /^2 placements/);
});

test("a worked example takes the number that it asks for", async (t) => {
  const { page, made } = await open(t, "generate pyramid:3 --level 1 --within 20 --count 2 --example --seed 1");
  await page.keyboard.type(made[0].solution[1]);
  await page.keyboard.press("Enter");
  assert.deepEqual((await entries(page)).slice(0, 3), ["", made[0].solution[1], ""]);
});
