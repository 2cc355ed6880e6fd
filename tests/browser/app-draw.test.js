// Drawing a figure.

import assert from "node:assert/strict";
import { test } from "node:test";

import { click, enter, inChromium, openApp, reload, settled, text, valueOf } from "./app-driver.js";
import { UPRIGHT, message, press, texts } from "./driver.js";

const H = [[2, 2], [2, 4], [2, 6], [4, 4], [6, 2], [6, 4], [6, 6]];
const lines = async (page) => (await texts(page, "#drawn-lines button")).map((line) => line.slice(0, -2));

/** Where a spot of the paper is on the screen. */
const spot = (page, at) =>
  page.$eval("#paper", (paper, at) => {
    paper.scrollIntoView({ block: "nearest" });
    const { left, top, width } = paper.getBoundingClientRect();
    return [left + (at[0] * width) / 8, top + (at[1] * width) / 8];
  }, at);

async function drag(page, from, to = from) {
  await page.mouse.move(...(await spot(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, to)));
  await page.mouse.up();
  await settled(page);
}

test("a drawing gets lines and a total, is moved, outlives a reload, and is its file", async (t) => {
  const { page } = await openApp(t, "#v=1&use=own");
  for (const at of [[2, 2], [4, 2]]) await drag(page, at);
  await reload(page);
  await click(page, "Box");
  await drag(page, [3, 5]);
  await drag(page, [3, 5], [3, 4]);
  await click(page, "Line");
  await click(page, "Add the line");
  assert.match(await text(page, "#line-trouble"), /two or more/);
  for (const at of [[2, 2], [4, 2]]) await drag(page, at);
  await enter(page, "[name=_total]", "c");
  await click(page, "Add the line");
  const file = await valueOf(page, "#file");
  assert.equal(file, 'cells = "A B C"\nboxes = "C"\nlines = ["A B = C"]\n\n[positions]\nA = [2, 2]\nB = [4, 2]\nC = [3, 4]\n');
  await enter(page, "#file", file.replace("A B = C", "A C = B"));
  assert.deepEqual(await lines(page), ["A C = B"]);
  await click(page, "Erase");
  await drag(page, [3, 4]);
  assert.deepEqual([await texts(page, ".dot"), await lines(page)], [["A", "B"], []]);
  await click(page, "Undo");
  assert.deepEqual(await lines(page), ["A C = B"]);
});

inChromium("an H is drawn on a phone in eight taps, and is solved and handed out", async (t) => {
  const { page } = await openApp(t, "#v=1&use=own", { viewport: { ...UPRIGHT, hasTouch: true, isMobile: true } });
  for (const at of H) await page.touchscreen.tap(...(await spot(page, at)));
  await click(page, "Add all");
  assert.deepEqual(await lines(page), ["A B C", "A D G", "B D F", "C D E", "E F G"]);
  for (const diagonal of ["A D G", "C D E"]) await press(page, `Remove the line ${diagonal}`).then(() => settled(page));
  const touch = await page.touchscreen.touchStart(...(await spot(page, [4, 4])));
  await touch.move(...(await spot(page, [4, 5])));
  await touch.end();
  await settled(page);
  assert.match(await valueOf(page, "#file"), /D = \[4, 5]/);
  await click(page, "Solve it");
  await click(page, "Answer");
  assert.match(await message(page), /adds up to 1[0-4]/);
  await click(page, "Use my own figure");
  await click(page, "Make a handout of it");
  assert.match(await text(page, "#pages"), /Equal sums.*B \+ D \+ F.*Answers/s);
});

test("the keyboard alone draws a figure", async (t) => {
  const { page } = await openApp(t, "#v=1&use=own");
  await page.$eval("#paper", (paper) => paper.focus());
  const right = ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"];
  for (const key of ["Enter", ...right, ...right, ...right, "Delete"]) await page.keyboard.press(key);
  assert.equal(await text(page, "#under-cursor"), "11 across, 2 down: empty");
  for (let tabs = 0; tabs < 2; tabs++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await settled(page);
  assert.deepEqual(await lines(page), ["A B C"]);
});

test("a built-in is a start for a drawing", async (t) => {
  const { page } = await openApp(t, "#v=1&use=own");
  await page.select("#examples", 'figure = "star:6"\n');
  await settled(page);
  assert.equal((await texts(page, ".dot")).length, 12);
  await press(page, `Remove the line ${(await lines(page))[0]}`);
  await settled(page);
  assert.equal((await lines(page)).length, 5);
  assert.match(await page.$eval("#own-picture", (picture) => picture.alt), /1 to 12/);
});

inChromium("a star that is tapped out has six lines and prints straight, and a finger draws a line", async (t) => {
  const { page } = await openApp(t, "#v=1&use=own", { viewport: { ...UPRIGHT, hasTouch: true, isMobile: true } });
  const star = [[4, 0.6], [1, 2.3], [3.1, 2.2], [5, 2.4], [6.9, 2.3], [2, 4.1], [5.9, 3.9], [1.1, 5.7], [3, 5.8], [4.9, 5.6], [7, 5.7], [4.1, 7.4]];
  for (const at of star) await page.touchscreen.tap(...(await spot(page, at)));
  await click(page, "Add all");
  assert.deepEqual((await lines(page)).map((line) => line.split(" ").length), Array(6).fill(4));
  assert.doesNotMatch(decodeURIComponent(await page.$eval("#own-picture", ({ src }) => src)), /dasharray/);
  await press(page, "Remove the line B C D E");
  await click(page, "Line");
  const { 1: positions } = (await valueOf(page, "#file")).split("[positions]");
  const touch = await page.touchscreen.touchStart(...(await spot(page, star[1])));
  await touch.move(...(await spot(page, star[4])));
  await touch.end();
  await settled(page);
  assert.equal((await lines(page)).at(-1), "B C D E");
  assert.ok((await valueOf(page, "#file")).endsWith(positions));
});
