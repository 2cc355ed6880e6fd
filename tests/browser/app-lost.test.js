// Slips and changes of mind that must cost nothing, and what must not stay on the screen.

import assert from "node:assert/strict";
import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { click, enter, go, inChromium, newWindow, openApp, reload, settled, text, trouble, type, valueOf } from "./app-driver.js";
import { choose, entries, folder, message, press, texts } from "./driver.js";

const FILE = 'cells = "A B C D E"\nlines = ["A B C", "C D E"]\n\n[positions]\nA = [1, 1]\nB = [3, 1]\nC = [5, 1]\nD = [5, 3]\nE = [5, 5]\n';
const OWN = `#v=1&use=own&file=${encodeURIComponent(FILE)}`;

test("numbers stay with their cells when one before them is erased, and another figure starts empty", async (t) => {
  const { page } = await openApp(t, OWN);
  await click(page, "Solve it");
  await type(page, "D", "4");
  await click(page, "Use my own figure");
  await enter(page, "#file", (await valueOf(page, "#file")).replace(/^A = .*\n/m, "").replaceAll("A ", ""));
  await click(page, "Solve it");
  assert.equal((await entries(page)).join(), ",,4,");
  await click(page, "Use my own figure");
  await page.select("#examples", 'figure = "star:6"\n');
  await settled(page);
  await click(page, "Solve it");
  assert.deepEqual(await entries(page), Array(12).fill(""));
});

test("Undo leaves the sheet in the app's language, and overwrites no sheet in the history", async (t) => {
  const { page } = await openApp(t);
  await click(page, "100");
  await page.select("#language", "de");
  await page.click("#undo");
  await settled(page);
  assert.equal(await valueOf(page, "[name=within]:checked"), "20");
  const first = await text(page, "#pages");
  assert.match(first, /Zahlenmauern/);
  await page.click("#reshuffle");
  await settled(page);
  const second = await text(page, "#pages");
  await go(page, -1);
  await page.click("#undo");
  await settled(page);
  assert.equal(await text(page, "#pages"), second);
  await go(page, -1);
  assert.equal(await text(page, "#pages"), first);
});

inChromium("an address replaces no saved work, and two windows keep the newest of each tab", async (t) => {
  const { page } = await openApp(t, OWN);
  await click(page, "Make a handout of it");
  await page.waitForFunction(() => location.hash.includes("use=handout"));
  const kept = await page.evaluate(() => location.hash);
  const second = await newWindow(page);
  await page.bringToFront();
  await click(page, "Use my own figure");
  await enter(page, "#file", `title = "Newer"\n${FILE}`);
  await second.bringToFront();
  await click(second, "New puzzles");
  const sheet = await text(second, "#handout-command");
  const linked = await newWindow(page, kept);
  assert.doesNotMatch(await text(linked, "#pages"), /Newer/);
  assert.ok(await linked.$("#brought:not([hidden])"));
  await click(linked, "Use my own figure");
  assert.match(await valueOf(linked, "#file"), /Newer/);
  const next = await newWindow(page);
  assert.match(await valueOf(next, "#file"), /Newer/);
  await click(next, "Make a handout");
  assert.equal((await text(next, "#handout-command")).match(/--seed \d+/)[0], sheet.match(/--seed \d+/)[0]);
});

test("a drawing with no line opens, a grid that is drawn on is saved as TOML, and a loose cell is named", async (t) => {
  const { page, saved } = await openApp(t, `#v=1&use=own&file=${encodeURIComponent(FILE.replace(/lines = .*/, "lines = []"))}`);
  assert.deepEqual([await texts(page, ".dot"), await page.$eval("#sketching", (part) => part.inert)], [[..."ABCDE"], false]);
  await press(page, "Add the line A B C");
  await settled(page);
  assert.match(await text(page, "#own-note"), /D.* and .*E.* are on no line/);
  writeFileSync(join(folder, "homework.csv"), "8,,\n,5,\n,,2");
  await (await page.$("#open-file")).uploadFile(join(folder, "homework.csv"));
  await page.waitForSelector(".dot:nth-child(9)");
  await settled(page);
  await page.click("#drawn-lines button");
  assert.match(`${await saved("Save the file", "homework.toml")}`, /^lines = /m);
});

test("two outputs that look alike are two rows, the newest is on top, and one can be removed", async (t) => {
  const { page } = await openApp(t, "#v=1&use=assignment");
  for (const [nth, name] of ["ann", "ben"].entries()) {
    const path = join(folder, name, "output.txt");
    mkdirSync(join(folder, name));
    writeFileSync(path, "the same");
    utimesSync(path, 1_800_000_000, 1_800_000_000);
    await (await page.$("#class-files")).uploadFile(path);
    await page.waitForSelector(`#rows tr:nth-child(${nth + 1})`);
  }
  await enter(page, "#pasted", "a third");
  await click(page, "Mark it");
  await page.waitForSelector("#rows tr:nth-child(3)");
  assert.deepEqual(await texts(page, "#rows th"), ["pasted.txt", "output (2).txt", "output.txt"]);
  await press(page, "Take output (2).txt out of the table");
  await settled(page);
  assert.deepEqual(await texts(page, "#rows th"), ["pasted.txt", "output.txt"]);
  await click(page, "Put back what was taken out");
  assert.equal((await texts(page, "#rows th")).length, 3);
});

test("Tab passes over a cell, and what takes back drops a half-typed number alone", async (t) => {
  const { page } = await openApp(t, "#v=1&use=solve&figure=square:3&numbers=any");
  await choose(page, "A");
  for (const key of ["8", "Tab", "Tab", "6", "Enter"]) await page.keyboard.press(key);
  await settled(page);
  for (const takeBack of [() => click(page, "Undo"), () => click(page, "Redo"), () => page.keyboard.press("Escape"), () => reload(page)]) {
    await choose(page, "C");
    await page.keyboard.type("5/0");
    await takeBack();
    assert.equal((await entries(page)).join(), "8,,6,,,,,,");
  }
});

test("a download's error goes with its cause, and a link may end in a full stop", async (t) => {
  const { page } = await openApp(t, "#v=1&use=handout&to=end&figures=star:6&grade=easy&seed=1&title=%F0%9F%8E%89&end).");
  assert.equal(await text(page, "#notice"), "");
  await click(page, "Download PDF");
  await page.waitForSelector("#saving .trouble:not(:empty)");
  await enter(page, "[name=title]", "Party");
  assert.equal(await trouble(page), "");
});

test("a figure that does not fit its list is still shown, with what is typed", async (t) => {
  const { page } = await openApp(t, "#v=1&use=solve&figure=square:3&numbers=list&list=1..9&known=8");
  await enter(page, "#solve [name=list]", "1..5");
  assert.match(await trouble(page), /5 for 9 cells/);
  assert.doesNotMatch(await message(page), /1 to/);
  assert.equal((await entries(page)).join(), "8,,,,,,,,");
});
