// Plays the page in Chromium. NUMBER_WHEEL is the program to test, and CHROMIUM the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "number-wheel-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const run = (command) =>
  execFileSync(process.env.NUMBER_WHEEL, [...command.split(" "), "--json"], { cwd: folder, encoding: "utf8", stdio: "pipe" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Opens the page that a command makes. Any script error or request fails the test. */
async function open(t, command, { before, ...options } = {}) {
  const made = run(`${command} --output page.html`);
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, ...options });
  const page = await context.newPage();
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
  if (before) await page.addInitScript(before);
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  t.after(async () => {
    await context.close();
    assert.deepEqual(trouble, []);
  });
  return { page, made };
}

const cell = (page, index) => page.locator(".cell").nth(index);
const entries = (page) => page.locator(".cell").allTextContents();
const message = (page) => page.getByRole("status").textContent();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function put(page, index, value) {
  await cell(page, index).click();
  await page.locator("#numbers").getByText(value, { exact: true }).click();
}

async function fill(page, values) {
  for (const [index, entry] of (await entries(page)).entries()) if (entry === "") await put(page, index, values[index]);
}

test("a batch is played to the end by pointer, and survives a reload", async (t) => {
  const { page, made } = await open(t, "generate star:6 --count 3 --seed 7");
  await press(page, "Puzzle 2");
  const clues = await entries(page);
  await fill(page, made[1].solution);
  assert.match(await message(page), /Solved/);
  assert.deepEqual(await page.locator(".badge").allTextContents(), Array(6).fill("26 ✓"));
  await page.reload();
  assert.deepEqual(await entries(page), made[1].solution);
  assert.equal(await page.getByRole("button", { name: "Puzzle 2, solved" }).count(), 1);
  await press(page, "Reset");
  assert.deepEqual(await entries(page), clues);
  await press(page, "Undo");
  assert.deepEqual(await entries(page), made[1].solution);
});

for (const numbers of ["1..16", "-0.7..0.8:0.1", "1/12..4/3:1/12", "99999999999985..100000000000000"]) {
  test(`${numbers} is played to the end by keyboard, with exact sums`, async (t) => {
    const { page, made } = await open(t, `generate square:4 --seed 1 --numbers ${numbers}`);
    for (const [index, entry] of (await entries(page)).entries()) {
      await page.keyboard.press(index % 4 === 0 ? "Tab" : "ArrowRight");
      if (entry === "") await page.keyboard.type(made[0].solution[index]);
    }
    assert.match(await message(page), /Solved/);
    assert.deepEqual(await page.locator(".badge").allTextContents(), Array(10).fill(`${made[0].sum} ✓`));
  });
}

test("hints name a wrong entry, and then lead to the end", async (t) => {
  const { page, made } = await open(t, "generate triangle:4 --difficulty hard --seed 1");
  const { solution } = made[0];
  const [first, second] = (await entries(page)).flatMap((entry, index) => (entry === "" ? [index] : []));
  await put(page, first, solution[second]);
  await press(page, "Am I right so far?");
  assert.match(await message(page), /Not quite/);
  await press(page, "Hint");
  assert.match(await message(page), new RegExp(`The ${solution[second]} in ${"ABCDEFGHI"[first]} is wrong`));
  assert.match(await cell(page, first).getAttribute("aria-label"), /fault/);
  await press(page, "Erase");
  for (let hints = 0; hints < 9 && (await entries(page)).includes(""); hints += 1) {
    await press(page, "Hint");
    const name = await page.locator(".chosen").getAttribute("data-name");
    assert.match(await message(page), new RegExp(`\\b${name}\\b`));
    await put(page, "ABCDEFGHI".indexOf(name), solution["ABCDEFGHI".indexOf(name)]);
  }
  assert.match(await message(page), /Solved/);
});

test("an open puzzle tallies different solutions", async (t) => {
  const { page } = await open(t, "draw wheel:11");
  const rounds = [["--sum 14 --seed 1", 1], ["--sum 14 --seed 2", 1], ["--sum 22", 2]];
  for (const [flags, different] of rounds) {
    await press(page, "Reset");
    await fill(page, run(`solve wheel:11 ${flags}`)[0].values);
    assert.equal(await page.locator("#tally").textContent(), `Different solutions found: ${different} of 3.`);
  }
});

test("past 20,000 placements it checks lines only, and plays on with storage blocked", async (t) => {
  const before = () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } });
  const { page } = await open(t, "draw wheel:13", { before });
  assert.match(await page.locator("#tally").textContent(), /checks lines only/);
  assert.ok(await page.locator("#unsaved").isVisible());
  await fill(page, run("solve wheel:13 --seed 5")[0].values);
  assert.match(await message(page), /Solved/);
});

test("progress saved in format version 1 still opens", async (t) => {
  const before = () =>
    localStorage.setItem(
      "number-wheel:74febe0260d38a1420c968ba",
      '{"version":1,"entries":["1",null,null,null,null,"5"],"found":[["1","6","2","4","3","5"]]}',
    );
  const { page } = await open(t, "draw triangle:3", { before });
  assert.deepEqual(await entries(page), ["1", "", "", "", "", "5"]);
  assert.match(await page.locator("#tally").textContent(), /1 of 4/);
});

test("titles and names stay text", async (t) => {
  const name = "</script><b>&";
  writeFileSync(join(folder, "odd.toml"), `title = '${name}'\nlines = ['${name} B', 'C D']\npicture = '''\n${name} B\n\nC D'''`);
  const { page } = await open(t, "draw odd.toml");
  assert.equal(await page.locator("h1").textContent(), name);
  assert.equal(await page.getByRole("button", { name: `Cell ${name}, empty` }).count(), 1);
  assert.equal(await page.locator("b").count(), 0);
});

for (const figure of ["star:6", "square:4", "hexagon:3"]) {
  for (const colorScheme of ["light", "dark"]) {
    test(`${figure} passes axe-core and fits 360 pixels, ${colorScheme}`, async (t) => {
      const { page, made } = await open(t, `generate ${figure} --count 2 --seed 1`, { colorScheme });
      await fill(page, made[0].solution.map(() => "1"));
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map((violation) => `${violation.id}: ${violation.nodes[0].html}`), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
    });
  }
}
