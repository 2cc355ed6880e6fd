// “Solve my puzzle” answers the puzzle that was typed, by the rules that were chosen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { click, enter, openApp, paste, settled, text, type, valueOf, work } from "./app-driver.js";
import { choose, climb, entries, message, press, run } from "./driver.js";

const solving = async (t, keys) => (await openApp(t, `#v=1&use=solve&${keys}`)).page;

async function pasteGrid(page, grid) {
  await page.$eval("#grid", (field) => void field.closest("details").setAttribute("open", ""));
  await enter(page, "#grid", grid);
  await click(page, "Use this grid");
}

test("where 1 to 9 do not fit a square, it takes any numbers and says so", async (t) => {
  const page = await solving(t, "figure=square:3&numbers=assumed");
  for (const [cell, number] of [["A", "9"], ["B", "2"], ["E", "6"]]) await type(page, cell, number);
  await click(page, "Answer");
  assert.match(await message(page), /adds up to 18/);
  assert.match(await text(page, "#read-as"), /no solution with 1 to 9/);
  await click(page, "1 to 9");
  await click(page, "Answer");
  assert.match(await message(page), /No solution/);
});

test("the numbers never change by themselves", async (t) => {
  const page = await solving(t, "figure=triangle:3&numbers=assumed");
  for (const [nth, number] of [..."153335"].entries()) await type(page, "ABCDEF"[nth], number);
  await click(page, "Check");
  assert.match(await message(page), /^✗.*3 and 5 are repeated/s);
  const own = await solving(t, `figure=own&numbers=assumed&known=9&file=${encodeURIComponent('figure = "venn:3"\nnumbers = "1..7"\nclues = "A=9"')}`);
  await click(own, "Answer");
  assert.match(await message(own), /^No solution/);
});

test("a pasted grid keeps the chosen numbers and the sum of its figure, and has its own size", async (t) => {
  const page = await solving(t, "figure=square:3&numbers=any&sum=20");
  await pasteGrid(page, "8 _ _\n_ 5 _\n_ _ 2");
  assert.equal((await entries(page)).join(), "8,,,,5,,,,2");
  assert.deepEqual([await valueOf(page, "[name=chosen]:checked"), await valueOf(page, "[name=sum]")], ["any", "20"]);
  await pasteGrid(page, ",,,\n,10,11,8\n,6,7,12\n,15,14,1");
  assert.equal((await entries(page)).join(), ",,,,,10,11,8,,6,7,12,,15,14,1");
  await choose(page, "B");
  await paste(page, "3");
  assert.equal(await valueOf(page, "[name=sum]"), "");
  assert.equal((await entries(page)).join(), ",3,,,,10,11,8,,6,7,12,,15,14,1");
});

test("a pasted table loses its header and row numbers, and keeps its letters", async (t) => {
  const page = await solving(t, "figure=square:3&numbers=assumed");
  await pasteGrid(page, "\tA\tB\tC\tD\n1\t16\t3\t2\t13\n2\t5\ta\t11\t8\n3\t9\t6\t7\t12\n4\t4\t15\t14\t1");
  assert.equal((await entries(page)).length, 16);
  await click(page, "Answer");
  assert.match(await message(page), /a = 10/);
});

for (const delay of [0, 700]) {
  test(`a number is complete at Enter, Tab or leaving, with ${delay} ms between keys`, async (t) => {
    const page = await solving(t, "figure=square:3&numbers=any");
    await choose(page, "A");
    for (const [typed, key] of [["8", "Enter"], ["1", "Tab"], ["1 1/2", "ArrowDown"], ["1,000", "Enter"]]) {
      await page.keyboard.type(typed, { delay });
      await page.keyboard.press(key);
      await settled(page);
    }
    assert.match(await message(page), /^1,000 cannot be read as a number/);
    assert.match((await entries(page)).join(), /^8,1,(1 1\/2|3\/2),,,,,,$/);
  });
}

test("the keypad enters a number, with a backspace", async (t) => {
  const page = await solving(t, "figure=square:3&numbers=any");
  for (const key of ["minus", "1", "9", "backspace", "decimal mark", "5", "OK"]) await press(page, key, "#numbers");
  await settled(page);
  assert.match((await entries(page))[0], /^[-−]1\.5$/);
});

test("hints go on to the end, and prove the sum once", async (t) => {
  const page = await solving(t, "figure=square:3&numbers=usual&known=8,1,,,5");
  const said = [];
  for (let hints = 0; hints < 6 && (await entries(page)).includes(""); hints++) {
    const before = await entries(page);
    const held = [];
    const afterEach = () => settled(page).then(async () => held.push(await entries(page)));
    said.push(...(await climb(page, { afterEach })).flat());
    assert.deepEqual(held.slice(0, -1), Array(held.length - 1).fill(before));
  }
  assert.equal((await entries(page)).join(""), "816357492");
  assert.equal(said.filter((part) => /the sum is/.test(part)).length, 1, said.join("\n"));
});

test("a hint on a puzzle with no solution says so at once", async (t) => {
  const page = await solving(t, "figure=square:3&numbers=usual&known=1,,,,5");
  await click(page, "Hint");
  assert.equal(await message(page), "This puzzle has no solution.");
});

test("a question is answered, with numbers for the bottom row alone", async (t) => {
  const page = await solving(t, "figure=pyramid:3&numbers=list&list=2,5,8");
  await enter(page, "[name=ask]", "A");
  await click(page, "Find out");
  assert.match(await message(page), /17, 20 (and|or) 23/);
  await enter(page, "[name=ask]", "A + Q");
  await click(page, "Find out");
  assert.match(await text(page, "#solve .trouble"), /Q/);
});

test("the app's vector instructions count what the program's plain ones do", async (t) => {
  const { page } = await openApp(t);
  const spans = ["1..16", "1..12,40..44", "1..10,100..108", "1,1,2,2,2,3,3,4,5,5,6,7,8,8,9,9"];
  const sources = [...spans.map((numbers) => ({ figure: "star:7", numbers })), { figure: "star:9" }, { figure: "square:4" }, { figure: "polygon:9x3" }];
  const answers = await work(page, sources.map((source) => ({ job: "solve", source, known: [], entries: [], want: "count" })));
  for (const [nth, { figure, numbers }] of sources.entries()) {
    const [{ placements }] = run(`count ${figure} --portable${numbers ? ` --numbers ${numbers}` : ""}`);
    assert.equal(answers[nth].parts[0].text.match(/([\d,]+) placements/)[1].replaceAll(",", ""), placements, `${figure} ${numbers}`);
  }
});
