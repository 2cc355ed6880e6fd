// Links that people have kept, with what the released app showed for each. `.ci/guards` holds this file to that app.
// Links may be added, and never changed.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openApp, text } from "./app-driver.js";
import { entries, message } from "./driver.js";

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

test("links of version 1 open whole", async (t) => {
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
