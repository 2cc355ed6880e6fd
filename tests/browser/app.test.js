// The app's four uses, as a person meets them.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import axe from "axe-core";

import { LAPTOP, click, enter, inChromium, openApp, settled, tap, text, trouble, type, work, written } from "./app-driver.js";
import { UPRIGHT, browserFor, entries, folder, isWebKit, message, press, run, texts } from "./driver.js";

const inFolder = (name) => join(folder, name);
const HOSTILE = "</script><img src=x onerror=alert(1)> & 'x'";

test("the first screen shows a sheet, and a reload brings the same one back", async (t) => {
  const { page } = await openApp(t);
  const first = await text(page, "#pages");
  assert.match(first, /Number pyramid.*12\..*Answers/s);
  await page.reload();
  await settled(page);
  assert.equal(await text(page, "#pages"), first);
  await click(page, "New puzzles");
  assert.notEqual(await text(page, "#pages"), first);
  assert.match(await text(page, "footer"), /Bitstream/);
});

test("a handout's downloads are what the command that it shows writes", async (t) => {
  const { page, saved } = await openApp(t);
  for (const label of ["Square", "Grade of logic", "Fractions", "Title, language, versions and answers", "One puzzle as a picture, for slides"]) await click(page, label);
  await enter(page, "[name=title]", HOSTILE);
  await enter(page, "#handout [name=seed]", "5");
  await page.select("[name=key]", "steps");
  await settled(page);
  assert.ok((await text(page, "#pages")).includes(HOSTILE));
  const command = await text(page, "#handout-command");
  assert.ok((await saved("Download PDF", "script-img-src-x-onerror-alert-1-x-5.pdf")).equals(written(command, "puzzles.pdf")));
  const forPage = command.replace(" --steps", "").replace(".pdf", ".html");
  assert.equal(`${await saved("Download play page", "-5.html")}`, `${written(forPage, "puzzles.html")}`);
  const svg = `${await saved("Download SVG", "-5-1.svg")}`;
  const png = await saved("Download PNG", "-5-1.png");
  assert.equal(`${png.subarray(1, 4)}`, "PNG");
  assert.ok(Math.abs(png.readUInt32BE(16) / 3 - /width="([\d.]+)"/.exec(svg)[1]) <= 1 && png.length > 20_000);
});

test("a bad address or setting gets a clear message", async (t) => {
  const cases = [
    ["#v=2&use=handout", /newer version/],
    ["#hello", /not one that this page makes/],
    [`#v=1&use=handout&count=${encodeURIComponent(HOSTILE)}`, /“count” cannot be “<\/script>/],
    [`#v=1&use=own&file=${"a".repeat(40_000)}`, /past the limit of 30,000/],
  ];
  for (const [address, says] of cases) {
    const { page } = await openApp(t, address);
    assert.match(await text(page, "#notice"), says);
    assert.match(await text(page, "#pages"), /Answers/);
  }
  const { page } = await openApp(t, `#v=1&use=handout&grade=easy&seed=1&figures=${encodeURIComponent("<b>:3")}`);
  assert.match(await trouble(page), /<b>/);
  await click(page, "Square");
  await enter(page, "[name=count]", "0");
  assert.match(await trouble(page), /This must be a whole number from 1 to 500/);
  const few = (await openApp(t, "#v=1&use=handout&grade=easy&figures=triangle:3&count=400")).page;
  assert.match(await text(few, "#handout-note"), /^Too few puzzles: there are only \d+ easy puzzles here; try another grade[^-]*$/);
});

test("a puzzle typed into its cells gets a hint, steps, a check, the answer and the counts", async (t) => {
  const { page } = await openApp(t);
  await click(page, "Solve my puzzle");
  await click(page, "Count");
  assert.match(await message(page), /^8 placements.*1 essentially different/s);
  for (const [cell, number] of [["A", "8"], ["B", "1"], ["E", "5"]]) await type(page, cell, number);
  for (let rungs = 0; rungs < 3; rungs++) await click(page, "Hint");
  assert.match(await message(page), /^Put \d in/);
  await click(page, "Undo");
  await click(page, "Steps");
  assert.match(await message(page), /exactly one solution/);
  while ((await texts(page, "#offers button")).includes("More")) await click(page, "More");
  assert.equal((await entries(page)).join(""), "816357492");
  await click(page, "My answers");
  await type(page, "C", "7");
  await click(page, "Check");
  assert.match(await message(page), /^✗/);
  await type(page, "C", "6");
  await click(page, "Check");
  assert.match(await message(page), /Right so far/);
  await click(page, "Answer");
  assert.match(await message(page), /adds up to 15\. This is the only solution/);
});

test("it says which numbers it assumes, and one tap changes them", async (t) => {
  const { page } = await openApp(t, "#v=1&use=solve&figure=wheel:11");
  await click(page, "Paste a grid");
  await enter(page, "#grid", "-1, _, 1.5\n_, 0.5, _\n_, _, _");
  await click(page, "Use this grid");
  assert.ok(await page.$("[name=chosen][value=any]:checked"));
  await click(page, "Answer");
  assert.equal((await entries(page)).join(" "), "-1 1 1.5 3 0.5 -2 -0.5 0 2");
  await click(page, "1 to 9");
  await click(page, "Answer");
  assert.match(await message(page), /^No solution: the clue .* is not one of the numbers/);
});

test("a clue outside the assumed numbers gets the command line's verdict", async (t) => {
  const { page } = await openApp(t, "#v=1&use=solve&figure=triangle:3");
  await type(page, "A", "12");
  await click(page, "Answer");
  assert.match(await message(page), /^The numbers are assumed to be 1 to 6.*No solution: the clue .* is not one of the numbers/s);
  await click(page, "Allow any numbers");
  assert.match(await message(page), /infinitely many/);
});

test("a puzzle file is drawn as it is edited, shows its mistakes, and is saved, solved and handed out", async (t) => {
  const { page, saved } = await openApp(t, "#v=1&use=own");
  const file = readFileSync("examples/olympic-rings.toml", "utf8");
  writeFileSync(inFolder("rings.toml"), `\ufeff${file}`, "utf16le");
  await (await page.$("#open-file")).uploadFile(inFolder("rings.toml"));
  await page.waitForFunction(() => /1 to 9/.test(document.getElementById("own-picture").alt));
  await enter(page, "#file", `# é😀\nsum = "1x^"\n${file}`);
  assert.match(await trouble(page), /^Line 2, column \d+: /);
  assert.match(await text(page, "#mirror mark"), /1x/);
  await enter(page, "#file", `sum = 11\n${file}`);
  assert.equal(`${await saved("Save the file", "rings.toml")}`, `sum = 11\n${file}`);
  await click(page, "Solve it");
  await click(page, "Answer");
  assert.match(await message(page), /adds up to 11/);
  await click(page, "Use my own figure");
  await click(page, "Make a handout of it");
  await page.reload();
  await settled(page);
  assert.match(await text(page, "#pages"), /11.*Answers/s);
});

test("the assignment runs, and a class's files are marked as the command line marks them", async (t) => {
  const { page, saved } = await openApp(t, "#v=1&use=assignment&seed=1&rand=msvc");
  const printed = (...flags) => execFileSync(process.env.NUMBER_WHEEL, flags, { encoding: "utf8" });
  assert.equal(await text(page, "#output"), printed("--seed", "1", "--rand", "msvc"));
  await enter(page, "#pasted", printed("--seed", `${Math.floor(Date.now() / 1000) - 5}`));
  await click(page, "Mark it");
  await page.waitForFunction(() => document.getElementById("tally").textContent === "1 right, 0 wrong, 0 unreadable.");

  await click(page, "Empty the table");
  const noon = 1_800_000_000;
  const outputs = { "=sum.txt": "<b>hello", "ada.txt": printed("--seed", `${noon}`), "zoë.txt": printed("--seed", "1") };
  for (const [name, output] of Object.entries(outputs)) {
    writeFileSync(inFolder(name), output);
    utimesSync(inFolder(name), noon + 9, noon + 9);
  }
  await (await page.$("#class-files")).uploadFile(...Object.keys(outputs).map(inFolder));
  await page.waitForFunction(() => document.getElementById("tally").textContent === "1 right, 1 wrong, 1 unreadable.");
  const table = spawnSync(process.env.NUMBER_WHEEL, ["mark", "--csv", ...Object.keys(outputs)], { cwd: folder }).stdout;
  assert.equal(`${await saved("Download the table", "marks.csv")}`, `${table}`);
});

test("a zip of outputs is marked, and source gets the command that marks it", async (t) => {
  const { page } = await openApp(t, "#v=1&use=assignment&told=7");
  writeFileSync(inFolder("ada.txt"), execFileSync(process.env.NUMBER_WHEEL, ["--seed", "7"]));
  writeFileSync(inFolder("bo.cpp"), "#include <iostream>");
  execFileSync("python3", ["-m", "zipfile", "-c", "class.zip", "ada.txt", "bo.cpp"], { cwd: folder });
  await (await page.$("#class-files")).uploadFile(inFolder("class.zip"));
  await page.waitForFunction(() => document.getElementById("tally").textContent === "1 right, 0 wrong, 1 unreadable.");
  assert.match(await text(page, "#for-source:not([hidden])"), /mark --run/);
  await enter(page, "[name=told]", "");
  assert.match(await text(page, "#rows"), /does not say when it was saved/);
  await press(page, "Take class.zip/bo.cpp out of the table");
  await settled(page);
  assert.deepEqual(await texts(page, "#rows th"), ["class.zip/ada.txt"]);
});

inChromium("a dropped file and a dropped folder join the table, and an empty box adds nothing", async (t) => {
  const { page } = await openApp(t, "#v=1&use=assignment");
  mkdirSync(inFolder("class/ada"), { recursive: true });
  for (const name of ["class/ada/out.txt", "late.txt"]) writeFileSync(inFolder(name), "nothing");
  const session = await page.createCDPSession();
  for (const [nth, name] of ["late.txt", "class"].entries()) {
    const data = { items: [], files: [inFolder(name)], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    await page.waitForSelector(`#rows tr:nth-child(${nth + 1})`);
  }
  await click(page, "Mark it");
  assert.deepEqual(await texts(page, "#rows th"), ["class/ada/out.txt", "late.txt"]);
});

test("long work shows its progress, and Stop ends it", async (t) => {
  const { page } = await openApp(t, "#v=1&use=solve&figure=square:5&known=1");
  await tap(page, "Count");
  await page.waitForFunction(() => document.querySelector("#solve progress").value > 0 && document.querySelector("#solve.stale"));
  await click(page, "Stop");
  assert.equal(await trouble(page), "Stopped.");
  await click(page, "Answer");
  assert.match(await message(page), /adds up to 65/);
});

test("Stop ends work that reports no progress", { skip: !isWebKit && "it runs in WebKit" }, async (t) => {
  const [{ page }, { isWorking }] = [await openApp(t, "#v=1&use=solve&figure=square:6"), await browserFor("light")];
  await tap(page, "Count");
  // WebKit can end the worker by itself until it has optimised the code.
  await sleep(4000);
  assert.ok(isWorking());
  await click(page, "Stop");
  for (let waits = 0; isWorking(); waits++) await sleep(100).then(() => assert.ok(waits < 50, "the worker runs on"));
});

inChromium("a crash is a message and a fresh worker, and the input is kept", async (t) => {
  const { page } = await openApp(t, "#v=1&use=solve&figure=square:4&known=16,3");
  const breakIt = () => (globalThis.reportProgress = () => new ArrayBuffer(2 ** 52));
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(breakIt)));
  await click(page, "Count");
  assert.match(await trouble(page), /broke off/);
  await click(page, "Try again");
  assert.ok((await message(page)).startsWith(`${run("count square:4 --clues A=16,B=3")[0].placements} placements`));
});

test("the keyboard alone solves a puzzle", async (t) => {
  const { page } = await openApp(t);
  const tabTo = async (selector) => {
    for (let tabs = 0; !(await page.evaluate((selector) => document.activeElement.matches(selector), selector)); tabs++) {
      assert.ok(tabs < 60, selector);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("nav :nth-child(2)");
  await page.keyboard.press("Enter");
  await settled(page);
  await tabTo(".cell");
  for (const key of ["2", "ArrowRight", "9", "Backspace", "7"]) await page.keyboard.press(key);
  await tabTo("[data-want=answer]");
  await page.keyboard.press(" ");
  await settled(page);
  assert.equal((await entries(page)).join(""), "276951438");
});

inChromium("every use fits a phone and has no axe-core finding, in light and dark", async (t) => {
  const actions = { handout: [], solve: ["Hint"], own: ["Line"], assignment: ["Mark it"] };
  for (const [viewport, scheme] of [[UPRIGHT, "light"], [UPRIGHT, "dark"], [LAPTOP, "light"], [LAPTOP, "dark"]]) {
    for (const [use, labels] of Object.entries(actions)) {
      const { page } = await openApp(t, `#v=1&use=${use}&figures=star:6&grade=easy&seed=1&figure=star:6&known=1&file=figure%3D"triangle:3"`, { viewport, scheme });
      for (const label of labels) await click(page, label);
      await page.$$eval("details", (all) => all.forEach((each) => (each.open = true)));
      await page.evaluate(`${axe.source}; null`);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${use}, ${scheme}, ${id}: ${nodes[0].html}`), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), use);
      await page.close();
    }
  }
});

inChromium("the stored seeds give the same puzzles in 32 bits", async (t) => {
  const stored = ["seeds.txt", "seeds-2.txt", "seeds-planned.txt"].map((name) => readFileSync(`tests/data/${name}`, "utf8")).join("");
  const cases = stored.split("$ generate ").slice(1).map((each) => each.trim().split("\n"));
  const valued = ["clues", "count", "denominator", "difficulty", "from", "give", "level", "numbers", "seed", "show-sum", "sum", "versions", "within"];
  const options = Object.fromEntries(valued.map((name) => [name, { type: "string" }]));
  const jobs = cases.map(([command]) => {
    const { values, positionals } = parseArgs({ args: command.split(" "), options, strict: false });
    const { numbers, sum, clues, reuse, from, seed, difficulty = "easy", count = 1, versions, level, within, give, denominator, mix } = values;
    const file = (figure) => (figure.endsWith(".toml") ? readFileSync(figure, "utf8") : undefined);
    const sources = (positionals.length > 0 ? positionals : ["wheel:11"]).map((figure) => ({ figure, file: file(figure), numbers, sum, clues, reuse }));
    const more = { versions: versions && Number(versions), show_sum: { yes: true, no: false }[values["show-sum"]], vary_numbers: values["vary-numbers"] };
    const plan = { level: level?.split(",").map(Number), within: within && Number(within), give, denominator: denominator && Number(denominator), mix };
    return { job: "puzzles", sources, from, seed, difficulty: difficulty.split(","), count: Number(count), ...more, ...plan };
  });
  const results = await work((await openApp(t)).page, jobs);
  assert.ok(cases.length > 120);
  cases.forEach(([command, ...puzzles], nth) => {
    assert.deepEqual(results[nth].failure ? [] : results[nth].map((flags) => flags.join(" ")), puzzles, command);
  });
});

inChromium("the published counts are the same in 32 bits", async (t) => {
  const published = {
    "wheel:11": "576 up to rotation and reflection",
    "square:4": "880 up to rotation and reflection",
    "hexagon:3": "1 up to rotation and reflection",
    "star:5": "0 placements",
    "star:6": "80 up to rotation and reflection",
    "star:11": "1,177,616 placements",
    "polygon:7x3": "118 up to rotation and reflection",
    "polygon:11x3": "794,816 placements",
    "polygon:5x4": "1,943,360 placements",
    "triangle:5": "700 essentially different",
    "triangle:7": "3,280,684,032,000 placements",
    "triangle:12": "2,601,357,956,367 essentially different",
  };
  const jobs = Object.keys(published).map((figure) => ({ job: "solve", source: { figure }, known: [], entries: [], want: "count" }));
  const results = await work((await openApp(t)).page, jobs);
  Object.values(published).forEach((count, nth) => assert.match(results[nth].parts[0].text, new RegExp(`^${count}`, "m")));
});
