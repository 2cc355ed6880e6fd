// Links and drafts that people have kept, with what the released apps showed for each. `.ci/guards` holds this file to
// those apps. Cases may be added, and never changed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { click, openApp, reloadWithDraft, text, valueOf } from "./app-driver.js";
import { entries, message, open, press, texts } from "./driver.js";

const SETTINGS = "figures=square:3,star:6&grade=easy&grade=hard&count=2&title=Year+5&versions=2&shown=yes&key=none&paper=letter&seed=7";
const FLAGS = "--difficulty easy,hard --count 2 --seed 7 --versions 2 --show-sum yes --title 'Year 5' --paper letter --no-key";
const FILE = encodeURIComponent('figure = "triangle:3"\nnumbers = "2..7"');

/** The stored seeds say which puzzles each command gives. */
const HANDOUTS = {
  [`kind=small&${SETTINGS}`]: `square:3 star:6 ${FLAGS}`,
  [`kind=larger&${SETTINGS}`]: `square:3 star:6 --numbers any --from 10..99 ${FLAGS}`,
  [`kind=negative&${SETTINGS}`]: `square:3 star:6 --numbers any --from -12..12 ${FLAGS}`,
  [`kind=decimals&${SETTINGS}`]: `square:3 star:6 --numbers any --from 0.1..5:0.1 ${FLAGS}`,
  [`kind=fractions&${SETTINGS}`]: `square:3 star:6 --numbers any --from 1/4..8:1/4 ${FLAGS}`,
  "figures=cross:3&kind=varied&grade=easy&key=steps&shown=no&seed=1": "cross:3 --difficulty easy --count 4 --seed 1 --show-sum no --vary-numbers --steps",
  "figures=square:3&kind=list&list=2..18:2&grade=medium&count=1&seed=2": "square:3 --numbers 2..18:2 --difficulty medium --count 1 --seed 2",
  [`figures=own&grade=easy&count=1&seed=3&file=${FILE}`]: "puzzle.toml --difficulty easy --count 1 --seed 3",
};

test("links of 5d348a6 open whole", async (t) => {
  const follow = async (address) => (await openApp(t, `#v=1&${address}`)).page;
  for (const [address, command] of Object.entries(HANDOUTS)) {
    const page = await follow(`use=handout&${address}`);
    assert.equal(await text(page, "#handout-command"), `number-wheel generate ${command} --output puzzles.pdf`);
    await page.close();
  }
  const listed = await follow("use=solve&figure=square:3&known=8,,,,5&entries=,1&typing=entries&numbers=list&list=1..10&sum=15");
  assert.deepEqual(await entries(listed), ["8", "1", "", "", "5", "", "", "", ""]);
  assert.match(await message(listed), /1 to 10.*15/);
  assert.match(await message(await follow("use=solve&figure=vee:3&numbers=list&list=1..4&reuse=yes")), /1 to 4, as often/);
  assert.match(await message(await follow("use=solve&figure=square:3&numbers=usual&known=12")), /1 to 9/);
  assert.match(await message(await follow("use=solve&figure=square:3&known=12")), /^Fill in the squares/);
  assert.match(await message(await follow(`use=solve&figure=own&file=${FILE}`)), /2 to 7/);
  assert.match(await (await follow("use=own&file=figure+%3D+%22star:7%22")).$eval("#own-picture", (picture) => picture.alt), /1 to 14/);
  assert.match(await text(await follow("use=assignment&seed=1&rand=glibc&told=4&within=3600"), "#output"), /^After 1894 /);
});

const PLAN = "to=end&plan=levels&count=2&seed=5";
const PLANNED = {
  "figures=pyramid:3&level=1&level=3&within=20&example=yes&lang=de": "pyramid:3 --numbers any --level 1,3 --within 20 --count 2 --seed 5 --lang de --example",
  "figures=bond:2&level=1&level=2&mix=yes&within=10&values=negative": "bond:2 --numbers any --from -10..10 --level 1,2 --within 10 --mix --count 2 --seed 5",
  "figures=grid:2x2&level=2&within=10&values=decimals": "grid:2x2 --numbers any --from 0.1..10:0.1 --level 2 --within 10 --count 2 --seed 5",
  "figures=fields:3&level=2&within=10&values=fractions&denominator=8": "fields:3 --numbers any --level 2 --within 10 --denominator 8 --count 2 --seed 5",
  "figures=square:3&level=1&versions=2": "square:3 --level 1 --count 2 --seed 5 --versions 2",
};

test("links of 9f489ce open whole", async (t) => {
  const follow = async (address) => (await openApp(t, `#v=1&${address}&end`)).page;
  for (const [address, command] of Object.entries(PLANNED)) {
    const page = await follow(`use=handout&${PLAN}&${address}`);
    assert.equal(await text(page, "#handout-command"), `number-wheel generate ${command} --output puzzles.pdf`);
    await page.close();
  }
  const asking = await follow("use=solve&to=end&figure=pyramid:3&known=,,,2&numbers=assumed&ask=A");
  assert.deepEqual([(await entries(asking)).join(), await valueOf(asking, "[name=ask]")], [",,,2,,", "A"]);
});

test("a pupils' link of 9f489ce opens its sheet", async (t) => {
  const { page } = await openApp(t);
  const link = `${(await page.url()).split("#")[0]}#v=1&use=play&to=end&sheet=2&figures=pyramid:3&plan=levels&level=1&level=2&level=3&within=20&count=3&lang=de&seed=1&end`;
  await page.goto("about:blank");
  await page.goto(link);
  await page.waitForSelector("#puzzles button");
  assert.deepEqual([await texts(page, "#puzzles button"), await texts(page, "#hint")], [["1", "2", "3"], ["Tipp"]]);
  assert.equal((await entries(page)).join(), ",5,,3,,3");
});

test("a draft of 9f489ce opens whole", async (t) => {
  const { page } = await openApp(t);
  const draft = readFileSync(new URL("../data/draft-v1.json", import.meta.url), "utf8");
  await reloadWithDraft(page, draft);
  assert.equal((await entries(page)).join(), "8,1,,,,,,,");
  await click(page, "Undo");
  assert.equal((await entries(page)).join(), "8,,,,,,,,");
  await click(page, "Make a handout");
  assert.match(await text(page, "#handout-command"), /pyramid:3 .*--level 1 --within 100 --count 12 --seed \d+ --title 'Year 2'/);
  await click(page, "Use my own figure");
  assert.equal(await valueOf(page, "#file"), 'lines = ["a b", "b c"]');
  await click(page, "Do the assignment");
  assert.equal(await valueOf(page, "#assignment [name=seed]"), "41");
});

/** What 9f489ce saved for a pupil who solved the first puzzle, and entered a number in the second. */
const PROGRESS = JSON.parse(readFileSync(new URL("../data/progress-v1.json", import.meta.url), "utf8"));

async function assertProgress(page, { storage, cells }) {
  await page.waitForSelector("#puzzles button");
  await page.evaluate((storage) => {
    localStorage.clear();
    Object.assign(localStorage, storage);
  }, storage);
  for (let visits = 0; visits < 2; visits++) {
    await page.reload();
    await page.waitForSelector("#puzzles button");
    assert.deepEqual([await texts(page, "#puzzles button"), await entries(page)], [["1 ✓", "2", "3"], cells]);
  }
  await press(page, "Undo");
  assert.equal((await entries(page)).filter(Boolean).length, cells.filter(Boolean).length - 1);
}

test("progress on a page of 9f489ce opens whole", async (t) => {
  await assertProgress((await open(t, PROGRESS.page.command)).page, PROGRESS.page);
});

test("progress under a pupils' link of 9f489ce opens whole", async (t) => {
  const { page } = await openApp(t);
  const link = (await page.url()).split("#")[0] + PROGRESS.link.address;
  await page.goto("about:blank");
  await page.goto(link);
  await assertProgress(page, PROGRESS.link);
});

const WITH_TRAITS = {
  "figures=bond:2&plan=levels&level=1&within=100&times=yes&example=yes&without=zero": "bond:2 --numbers any --times --level 1 --within 100 --without zero --count 2 --seed 5 --example",
  "figures=pyramid:3&plan=levels&level=2&within=100&carry=with&without=repeat&example=yes&discreet=yes&large=yes&unit=cm": "pyramid:3 --numbers any --level 2 --within 100 --with carry --without repeat --count 2 --seed 5 --discreet --unit cm --large",
  "figures=bond:2&plan=levels&level=2&within=20&values=negative&with=negative&without=zero": "bond:2 --numbers any --from -20..20 --level 2 --within 20 --with negative --without zero --count 2 --seed 5",
  "figures=pyramid:3&plan=levels&level=2&within=100&times=yes&values=decimals": "pyramid:3 --numbers any --times --from 0.1..0.9:0.1,2..9 --level 2 --within 100 --count 2 --seed 5",
  "figures=bond:2&plan=grades&grade=easy&kind=negative&with=negative&without=zero&example=yes": "bond:2 --numbers any --from -12..12 --difficulty easy --count 2 --seed 5",
  "figures=bond:2&plan=grades&grade=hard&times=yes": "bond:2 --times --count 2 --seed 5",
  "figures=square:3&plan=levels&level=2&within=own&values=negative&with=negative": "square:3 --level 2 --count 2 --seed 5",
};

test("links of f1a8588 open whole", async (t) => {
  for (const [address, command] of Object.entries(WITH_TRAITS)) {
    const { page } = await openApp(t, `#v=1&use=handout&to=end&count=2&seed=5&${address}&end`);
    assert.equal(await text(page, "#handout-command"), `number-wheel generate ${command} --output puzzles.pdf`);
    await page.close();
  }
});

const stored = (name) => JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8"));

for (const visit of ["reload", "new visit"]) {
  test(`a draft of f1a8588 opens whole, with its booklet, on a ${visit}`, async (t) => {
    const [{ page }, { command, session, local }] = [await openApp(t), stored("draft-v2.json")];
    await page.evaluate((local) => [localStorage.clear(), Object.assign(localStorage, local)].length, local);
    await reloadWithDraft(page, visit === "reload" ? session["number-wheel:draft"] : "{}");
    assert.equal((await entries(page)).join(), "8,1,,,,,,,");
    assert.match(await message(page), /1 to 10.*15/);
    await click(page, "Undo");
    assert.match([await entries(page), await message(page)].join(), /^8,,,,,,,,,.*1 to 10.*15/);
    await click(page, "Make a handout");
    assert.deepEqual([await text(page, "#handout-command"), await texts(page, "#booklet-sheets span")], [command, ["1. One", "2. Two"]]);
  });
}

test("progress under a pupils' link of f1a8588 opens whole", async (t) => {
  const [{ page }, progress] = [await openApp(t), stored("progress-v2.json")];
  const link = (await page.url()).split("#")[0] + progress.address;
  await page.goto("about:blank");
  await page.goto(link);
  await assertProgress(page, progress);
});
