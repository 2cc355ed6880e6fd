// The marker's page: own marks are typed, outlast a reload, are saved, and come back in the next run.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { browserFor, folder, isWebKit } from "./driver.js";

const STUDENTS = 200;
const SOUND = readFileSync("tests/programs/sound.cpp");

function mark(...flags) {
  const command = ["mark", "--run", "class", "--gradebook", "grades.csv", "--output", "upload.csv", "--report", "review.html", "--json", ...flags];
  const ran = spawnSync(process.env.NUMBER_WHEEL, command, { cwd: folder, encoding: "utf8" });
  assert.equal(ran.status, 1, ran.stderr);
  return ran.stdout.trim().split("\n").map((line) => JSON.parse(line));
}

const field = (id, name) => `[data-student="${id}"] [name=${name}]`;
const valueOf = (page, selector) => page.$eval(selector, ({ value }) => value);

/** The text that the button saves, or null if it saves none. */
const saved = (page) =>
  page.evaluate(() => {
    let file = null;
    URL.createObjectURL = (blob) => ((file = blob), "#");
    HTMLAnchorElement.prototype.click = () => {};
    document.querySelector("#save").click();
    return file?.text() ?? null;
  });

test("own marks go from the review page to the next run", { skip: isWebKit && "WebKit's driver cannot reload a page from disk" }, async (t) => {
  mkdirSync(join(folder, "class"));
  let grades = "Student,ID,Section,Wheel (1)\nPoints Possible,,,100\nOn paper,999,CS,\n";
  for (let id = 1; id <= STUDENTS; id++) {
    // Few are programs, so that the class is quick to mark.
    writeFileSync(join(folder, "class", `s${id}_${id}_9${id}_main.${id <= 2 ? "cpp" : "docx"}`), SOUND);
    grades += `s${id},${id},CS,\n`;
  }
  writeFileSync(join(folder, "grades.csv"), grades);
  writeFileSync(join(folder, "marks.csv"), "student,score,comment\n999,50,\n2,,Tidy\n");
  mark("--own", "marks.csv");

  const context = await (await browserFor("light")).createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(pathToFileURL(join(folder, "review.html")).href);
  const order = await page.$$eval("fieldset", (all) => all.map(({ dataset }) => dataset.student));
  assert.deepEqual([order.length, order.slice(-2)], [STUDENTS, ["1", "2"]]);
  const comment = '=Good, "mostly"\nZoë </textarea>';
  await page.type(field(7, "score"), "850");
  await page.type(field(7, "comment"), comment);
  assert.equal(await saved(page), null);
  await page.focus(field(7, "score"));
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(",5");
  await page.reload();
  assert.deepEqual([await valueOf(page, field(7, "score")), await valueOf(page, field(7, "comment"))], ["85,5", comment]);

  writeFileSync(join(folder, "marks.csv"), await saved(page));
  const rows = Object.fromEntries(mark("--own", "marks.csv").map((row) => [row.id, [row.score, row.own, row.comment]]));
  assert.deepEqual([rows[7], rows[2]], [[85.5, true, comment], [100, false, "Tidy"]]);
  assert.match(readFileSync(join(folder, "upload.csv"), "utf8"), /On paper,999,CS,50\n.*s7,7,CS,85.5\n/s);

  // A change to the file wins over what the browser kept.
  writeFileSync(join(folder, "marks.csv"), "student,score\n7,90\n");
  mark("--own", "marks.csv");
  await page.reload();
  assert.equal(await valueOf(page, field(7, "score")), "90");
});
