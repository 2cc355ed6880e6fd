// A booklet and a puzzle are each one document: nothing that was added is ever missing, and “Solved” is for the clues that were typed.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { click, enter, inChromium, newWindow, openApp, paste, reload, settled, text, type, valueOf } from "./app-driver.js";
import { cellName, choose, entries, folder, message, press, run, texts } from "./driver.js";
import { picker } from "./walk.js";

const solving = async (t, keys) => (await openApp(t, `#v=1&use=solve&${keys}`)).page;
const showBooklet = (page) => page.$eval("#booklet", (details) => void (details.open = true));
const listed = async (page) => (await texts(page, "#booklet-sheets span")).map((title) => title.replace(/^\d+\. /, ""));

inChromium("a walk over a booklet in two windows loses no sheet", async (t) => {
  const { page } = await openApp(t);
  const [windows, pick, titles] = [[page, await newWindow(page)], picker(7), []];
  for (let step = 0; step < 24; step++) {
    const window = pick(windows);
    const move = step < 2 ? "add" : pick(["add", "add", "remove", "up", "Undo", "New puzzles", "reload"]);
    const nth = pick([...titles.keys()]);
    await window.bringToFront();
    await showBooklet(window);
    if (move === "add") {
      await enter(window, "[name=title]", titles[titles.push(`Sheet ${step}`) - 1]);
      await click(window, "Add to booklet");
    } else if (move === "remove" && titles.length > 0) {
      await press(window, `Take ${titles.splice(nth, 1)} out`);
    } else if (move === "up" && nth > 0) {
      await press(window, `Move ${titles[nth]} up`);
      titles.splice(nth - 1, 0, ...titles.splice(nth, 1));
    } else if (move === "reload") {
      await reload(window);
    } else if (move === "Undo" || move === "New puzzles") {
      await click(window, move);
    }
    for (const each of windows) {
      await each.bringToFront();
      const shows = (titles) => `${[...document.querySelectorAll("#booklet-sheets span")].map((span) => span.textContent.split(". ")[1])}` === `${titles}`;
      await each.waitForFunction(shows, { timeout: 10_000 }, titles).catch(async () => assert.deepEqual(await listed(each), titles, `step ${step}, ${move}`));
      await settled(each);
    }
  }
  assert.deepEqual(await listed(await newWindow(page)), titles);
});

inChromium("each week gets new puzzles, a sheet takes nothing from the top, and no click loses work", async (t) => {
  const { page, saved } = await openApp(t);
  const path = join(folder, "year.toml");
  const upload = async (contents) => {
    writeFileSync(path, contents);
    await (await page.$("#open-booklet")).uploadFile(path);
  };
  await showBooklet(page);
  await upload("unit = 'cm'\nno_key = true\n[[sheet]]\nfigures = ['bond:2']\n\n[[sheet]]\nfigures = ['bond:3']\n");
  await page.waitForSelector("#booklet-sheets li");
  for (const week of ["1", "2"]) {
    await enter(page, "#week", week);
    await enter(page, "#group", "Otters");
    await page.click("#add-sheet", { count: 2 });
    await settled(page);
  }
  assert.deepEqual((await listed(page)).slice(2), ["Week 1 · Otters · Pyramid 3", "Week 2 · Otters · Pyramid 3"]);
  await page.click("#booklet-sheets li:last-child button");
  await page.waitForSelector("#leaf svg");
  assert.match(await text(page, "#leaf"), /^(?!.*cm).*Week 2.*Answers/s);
  const dealt = async () => {
    writeFileSync(path, await saved("Save the booklet", ".toml"));
    const rows = run("generate --booklet year.toml");
    return [1, 2, 3, 4].map((sheet) => `${rows.filter((row) => row.sheet === sheet).map(({ solution }) => solution)}`);
  };
  const before = await dealt();
  assert.notEqual(before[2], before[3]);
  await page.click("#booklet-sheets li:first-child button:nth-child(3)");
  await settled(page);
  assert.deepEqual(await dealt(), [before[1], before[0], before[2], before[3]]);
  await page.click("#booklet-sheets li:first-child button:last-child", { count: 2, delay: 100 });
  await settled(page);
  assert.equal((await listed(page)).length, 3);
  await click(page, "Take back the last change");
  await page.type("#booklet-title", "Autumn");
  await page.keyboard.press("Tab");
  await settled(page);
  await page.evaluate(() => void (window.confirm = (question) => void (window.asked = question)));
  await upload("[[sheet]]\nfigures = ['star:6']\n");
  await page.waitForFunction(() => /not been saved/.test(window.asked));
  await enter(page, "[name=title]", "Party 🎉");
  await click(page, "Add to booklet");
  assert.match(await text(page, "#booklet"), /🎉/);
  await enter(page, "[name=title]", "Party");
  assert.doesNotMatch(await text(page, "#booklet"), /🎉/);
  assert.match(`${await saved("Save the booklet", "Autumn.toml")}`, /^title = "Autumn"\n/);
  assert.equal((await listed(page)).length, 4);
});

test("a walk over typing and pasting never lets an answer change the clues", async (t) => {
  const page = await solving(t, "figure=square:3&numbers=usual&known=8,,,,5");
  const [pick, squares] = [picker(3), ["816357492", "276951438", "834159672", "618753294"]];
  let clues = ["8", "", "", "", "5", "", "", "", ""];
  let solved = 0;
  for (let step = 0; step < 14; step++) {
    const [square, cell] = [[...pick(squares)], pick([0, 1, 2, 3])];
    if (step % 4 === 3) {
      await click(page, "Known numbers");
      clues = clues.with(cell, square[cell]);
      await type(page, cellName(cell), square[cell]);
    }
    await click(page, "My answers");
    await choose(page, cellName(cell));
    await paste(page, square.join("").replace(/.../g, (row) => `${[...row].join(" ")}\n`));
    await click(page, "Check");
    const shown = await entries(page);
    assert.deepEqual(await texts(page, ".clue"), clues.filter(Boolean), `step ${step}`);
    assert.equal(/^✓/.test(await message(page)), ["816357492", "834159672", "276951438", "618753294"].includes(shown.join("")), `step ${step}`);
    solved += /^✓/.test(await message(page));
  }
  assert.ok(solved > 0);
});

test("what is typed or pasted goes whole to the reader, and to where the person is", async (t) => {
  const page = await solving(t, "figure=pyramid:4&numbers=assumed");
  for (const [typed, read] of [["3+4", ["", "7"]], ["2*3", ["", "6"]], ["(3)", ["", "3"]], ["50%", [""]], ["1½", ["3/2"]]]) {
    await choose(page, "A");
    // The driver has no key for ½.
    await page.$eval(".chosen", (cell, keys) => keys.forEach((key) => cell.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }))), [...typed, "Enter"]);
    await settled(page);
    assert.ok(read.includes((await entries(page))[0]), `${typed}: ${await entries(page)}`);
    await click(page, "Clear the puzzle");
  }
  await choose(page, "B");
  await paste(page, "−3");
  await paste(page, "1\t2\t3\t4");
  assert.equal((await entries(page)).join(), ",-3,,,,,1,2,3,4");
  await paste(page, "20\n_ _\n3 _ 7");
  assert.equal((await entries(page)).join(), "20,,,3,,7");
});

test("another figure is another puzzle, a letter is an unknown, and a count goes on", async (t) => {
  const page = await solving(t, "figure=square:3&numbers=list&list=1..9&sum=15");
  await page.$eval("#solve [name=picked][value=bond]", (tile) => tile.click());
  await page.select("#solve .sizes select", "bond:3");
  await settled(page);
  for (const [cell, typed] of [["A", "12"], ["B", "n"], ["C", "n"], ["D", "n"]]) await type(page, cell, typed);
  await click(page, "Answer");
  assert.match((await message(page)).normalize("NFKC"), /n = 4/);
  await page.$eval("#solve [name=picked][value=square]", (tile) => tile.click());
  assert.equal(await valueOf(page, "[name=sum]"), "15");
  await page.select("#solve .sizes select", "square:5");
  await settled(page);
  await press(page, "Count");
  await page.waitForSelector("#solve-desk .row:not([hidden])");
  for (const tab of ["Do the assignment", "Solve my puzzle"]) await press(page, tab);
  assert.ok(await page.$("#solve-desk .row:not([hidden])"));
  await click(page, "Stop");
});

test("an own figure's file has what it was given under Solve, and keeps its letters", async (t) => {
  const file = '# Mine\ncells = "A B C D E"\nlines = ["A B C", "C D E"]\n\n[positions]\nA = [1, 1]\nB = [3, 1]\nC = [5, 1]\nD = [5, 3]\nE = [5, 5]\n';
  const { page, saved } = await openApp(t, `#v=1&use=own&file=${encodeURIComponent(file)}`);
  await click(page, "Solve it");
  await type(page, "E", "4");
  await type(page, "A", "n");
  await page.$eval("[name=chosen][value=list]", (choice) => choice.click());
  await enter(page, "#solve [name=list]", "2..6");
  await enter(page, "[name=sum]", "13");
  await click(page, "Use my own figure");
  const drawn = async () => {
    writeFileSync(join(folder, "own.toml"), await saved("Save the file", "puzzle.toml"));
    const [{ numbers, sum, clues }] = run("draw own.toml");
    return [numbers.join(""), sum, clues];
  };
  assert.deepEqual(await drawn(), ["23456", "13", { E: "4" }]);
  assert.match(await valueOf(page, "#file"), /^# Mine\n/);
  await click(page, "Box");
  await page.click(".dot:nth-child(2)");
  await settled(page);
  assert.deepEqual(await drawn(), ["23456", "13", { E: "4" }]);
  assert.match(await valueOf(page, "#file"), /^A = "n"$/m);
  await click(page, "Solve it");
  assert.equal(await valueOf(page, "[name=sum]"), "13");
  await enter(page, "[name=sum]", "");
  await click(page, "Use my own figure");
  assert.deepEqual(await drawn(), ["23456", null, { E: "4" }]);
});

test("the app makes algebra sheets, and takes expressions", async (t) => {
  const { page } = await openApp(t);
  for (const kind of ["terms", "equation"]) {
    await page.select("[name=algebra]", kind);
    await settled(page);
    assert.match(await text(page, "#handout-command"), new RegExp(`--algebra ${kind}`));
  }
  const solver = await solving(t, "figure=pyramid:3&numbers=assumed&known=52");
  for (const [cell, typed] of [["D", "x + 1"], ["E", "2x"], ["F", "5x+1"]]) await type(solver, cell, typed);
  await click(solver, "Answer");
  assert.match((await message(solver)).normalize("NFKC"), /x = 5/);
});
