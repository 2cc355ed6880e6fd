// One whole job on the play page and one in the app. `.ci/run` runs just these in Firefox and WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";

import { click, enter, openApp, reload, text, type, written } from "./app-driver.js";
import { assertOnScreen, entries, fill, message, open } from "./driver.js";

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
