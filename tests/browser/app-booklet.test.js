// What a term needs: sheets with and without, a booklet, and the looks of a pupil's page.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { click, enter, go, host, inChromium, openApp, reload, settled, text, trouble, valueOf, written } from "./app-driver.js";
import { entries, fill, folder, message, open, press, run, texts } from "./driver.js";

const titles = async (page) => {
  await settled(page);
  return texts(page, "#booklet-sheets span");
};

test("a new sheet has no zeros, and the rest of it is out of sight", async (t) => {
  const { page } = await openApp(t);
  assert.equal(await page.$$eval("[name=carry], [name=without], [name=unit], #add-sheet", (all) => all.some((each) => each.checkVisibility())), false);
  assert.match(await text(page, "#handout-command"), /--without zero/);
  await click(page, "Negative");
  assert.match(await text(page, "#handout-command"), /--with negative --without zero/);
  await click(page, "Multiply in place of adding");
  assert.match((await text(page, "#handout-command")) + (await trouble(page)), /--times.*pdf$/);
});

inChromium("a booklet is built, reordered, saved and opened, and is the command line's", async (t) => {
  const { page, saved } = await openApp(t);
  await click(page, "Booklet of several sheets");
  const commands = [];
  for (const title of ["One", "Two \"2\"", "Three"]) {
    await click(page, "New puzzles");
    await enter(page, "[name=title]", title);
    commands.push(await text(page, "#handout-command"));
    await click(page, "Add to booklet");
  }
  await go(page, -1);
  await press(page, "Move Three up");
  await settled(page);
  await press(page, "Take One out");
  assert.deepEqual(await titles(page), ["1. Three", "2. Two \"2\""]);
  await click(page, "Take back the last change");
  await reload(page);
  assert.deepEqual(await titles(page), ["1. One", "2. Three", "3. Two \"2\""]);
  await click(page, "Booklet of several sheets");
  const path = join(folder, "booklet.toml");
  writeFileSync(path, await saved("Save the booklet", "booklet.toml"));
  const third = run(commands[2].replace("number-wheel ", "")).map(({ args }) => args);
  assert.deepEqual(run("generate --booklet booklet.toml").filter(({ sheet }) => sheet === 2).map(({ args }) => args), third);
  const command = `number-wheel generate --booklet booklet.toml --seed ${await page.evaluate(() => JSON.parse(localStorage["number-wheel:draft:booklet"]).seed)} --output b.pdf`;
  assert.ok((await saved("Booklet as PDF", "booklet.pdf")).equals(written(command, "b.pdf")));

  const choose = async (contents) => {
    writeFileSync(path, contents);
    await (await page.$("#open-booklet")).uploadFile(path);
  };
  await choose("[[sheet]]\nfigures = ['bond:2']\nwithn = 10\n");
  await page.waitForSelector("#booklet .trouble:not(:empty), #handout .trouble:not(:empty)");
  assert.match(await trouble(page), /line 3.*within/);
  assert.equal((await titles(page)).length, 3);
  await choose("within = 10\ngive = 'A,B'\n[[sheet]]\nfigures = ['bond:2']\n");
  await page.waitForFunction(() => document.querySelectorAll("#booklet-sheets li").length === 1);
  await click(page, "Add to booklet");
  writeFileSync(path, await saved("Save the booklet", "booklet.toml"));
  assert.equal(run("generate --booklet booklet.toml").length, 13);
});

inChromium("a discreet link shows no level", async (t) => {
  const { app } = await host(t);
  const { page } = await openApp(t, "#v=1&use=handout&figures=pyramid:3&plan=levels&level=2&within=20&discreet=yes&unit=cm&seed=1", { app });
  await page.click("#sharing summary");
  await page.waitForSelector("#coded:not([hidden])");
  const link = await valueOf(page, "#pupils-link");
  assert.doesNotMatch(link + decodeURIComponent(await page.$eval("#code", ({ src }) => src)), /level/i);
  await page.goto("about:blank");
  await page.goto(link);
  await page.waitForSelector("#rule:not(:empty)");
  assert.doesNotMatch(await page.$eval("body", (body) => body.innerText), /level|●/i);
  assert.match((await texts(page, ".clue"))[0], /^\d+\scm$/);
});

test("a large page has nothing under 18 points, and money has two places", async (t) => {
  const { page, made } = await open(t, "generate bond:2 --level 2 --from 0.5..4:0.5 --unit £ --large --count 2 --seed 1");
  await press(page, "Hint");
  const sizes = await page.$$eval("main *, aside *", (all) => all.filter((each) => each.textContent.trim()).map((each) => parseFloat(getComputedStyle(each).fontSize)));
  assert.ok(sizes.length > 20 && Math.min(...sizes) >= 24);
  assert.ok((await texts(page, ".clue")).every((clue) => /^£\d\.\d0$/.test(clue)));
  await page.keyboard.type(made[0].solution[(await entries(page)).indexOf("")]);
  await page.keyboard.press("Enter");
  assert.match(await message(page), /Solved/);
});

test("a page of products multiplies", async (t) => {
  const { page } = await open(t, "draw square:3 --times --numbers 1,2,3,4,6,9,12,18,36 --clues A=2,B=9");
  await fill(page, ["2", "9", "12", "36", "6", "1", "3", "4", "18"]);
  assert.match(await message(page), /Solved/);
  assert.ok((await texts(page, ".badge")).every((badge) => badge === "216✓"));
});
