// A handout's choices, its words in each language, and its way to the pupils.

import assert from "node:assert/strict";
import { test } from "node:test";

import readCode from "jsqr";

import { click, enter, host, inChromium, openApp, reload, settled, tap, text, trouble, type, valueOf, written } from "./app-driver.js";
import { UPRIGHT, entries, message, press, run, texts } from "./driver.js";

test("Enter in a field keeps the sheet, and a change during a download loses neither", async (t) => {
  const { page, received } = await openApp(t, "#v=1&use=handout&figures=square:4&grade=hard&count=20&seed=1");
  const command = await text(page, "#handout-command");
  await tap(page, "Download PDF");
  await enter(page, "[name=count]", "1");
  assert.ok((await received("square-4-1.pdf")).equals(written(command, "puzzles.pdf")));
  await page.click("[name=count]");
  await page.keyboard.press("Enter");
  await settled(page);
  assert.deepEqual([await trouble(page), (await texts(page, "#picture-number option")).length], ["", 1]);
});

test("an error shows at its field, in the screen's words, until it is mended", async (t) => {
  const { page } = await openApp(t, "", { viewport: UPRIGHT });
  await click(page, "Title, language, versions and answers");
  await page.click("[name=title]");
  await enter(page, "[name=title]", "Party 🎉");
  assert.match(await trouble(page), /^[^+]*🎉[^+]*$/);
  const [field, error] = await page.evaluate(() => ["[name=title]", "#handout .trouble:not(:empty)"].map((each) => document.querySelector(each).getBoundingClientRect().bottom));
  assert.ok(error > field && error < field + 150 && error <= UPRIGHT.height + 1, `${field} ${error}`);
  await enter(page, "[name=title]", "Party");
  assert.equal(await trouble(page), "");
  const few = (await openApp(t, "#v=1&use=handout&figures=star:6&kind=list&list=1..4&grade=easy&seed=1")).page;
  assert.match(await trouble(few), /^(?!.*(--|reuse)).*12/);
});

const offered = (page, name) => page.$$eval(`#handout [name=${name}]:enabled`, (all) => all.map((each) => each.value));

test("only sizes, levels and ranges that can work are offered", async (t) => {
  const { page } = await openApp(t);
  await page.select("#handout .sizes select", "pyramid:6");
  await settled(page);
  assert.deepEqual([await valueOf(page, "[name=within]:checked"), await trouble(page)], ["20", ""]);
  assert.match(await text(page, "#handout-note"), /“20” does not work for these figures, so the sheet has “100”/);
  assert.match(await text(page, "#handout-command"), /--within 100/);
  assert.ok(!(await offered(page, "within")).includes("10"));
  await page.click("#handout [name=picked][value=bond]");
  await settled(page);
  assert.deepEqual(await offered(page, "level"), ["1", "2"]);
  const sizes = (await openApp(t, "#v=1&use=handout&figures=star:6,square:3,hexagon:3,pandiagonal:4&grade=easy&count=1&seed=1")).page;
  const all = await sizes.$$eval("#handout .sizes option", (options) => options.map((option) => option.value));
  assert.deepEqual(["star:5", "square:2", "hexagon:2", "hexagon:4", "pandiagonal:3", "pandiagonal:6", "star:7"].filter((size) => all.includes(size)), ["star:7"]);
});

test("products are offered only where a puzzle was found", async (t) => {
  const settings = "#v=1&use=handout&plan=levels&times=yes&level=2&count=2&seed=1";
  // The least product of a magic square is 216.
  const square = (await openApp(t, `${settings}&figures=square:3&within=1000`)).page;
  assert.deepEqual((await offered(square, "within")).filter((range) => Number(range) > 0), ["1000"]);
  // Turning every corner's sign keeps the products, so level 3 would have two solutions.
  const signed = (await openApp(t, `${settings}&figures=arithmagon:3&within=100&values=negative&with=negative`)).page;
  assert.equal(await text(signed, "#handout-note"), "");
  await signed.click("#handout [name=level][value='3']");
  await settled(signed);
  assert.equal(await trouble(signed), "");
  assert.match(await text(signed, "#handout-note"), /“100” does not work/);
});

test("a link that is cut short gets a notice, and pictures have their printed numbers", async (t) => {
  const { page } = await openApp(t, "#v=1&use=handout&figures=star:6&grade=easy&count=2&versions=2");
  assert.match(await text(page, "#notice"), /no seed/);
  assert.deepEqual((await texts(page, "#picture-number option")).map((label) => label.at(-1)), ["1", "2", "1", "2"]);
  const cut = await page.evaluate(() => location.hash.slice(0, -7));
  assert.match(await text((await openApp(t, cut)).page, "#notice"), /cut short/);
});

test("a pupils' link opens one sheet to play, keeps progress, and sends nothing", async (t) => {
  const { app, asked } = await host(t);
  const { page } = await openApp(t, "#v=1&use=handout&figures=pyramid:3&plan=levels&level=1&level=2&within=20&count=3&versions=2&lang=de&seed=5", { app });
  await click(page, "A link and a QR code for pupils' tablets");
  await page.select("#shared-sheet", (await texts(page, "#shared-sheet option"))[3]);
  await page.waitForSelector("#coded:not([hidden])");
  const link = await valueOf(page, "#pupils-link");
  const pixels = await page.$eval("#code", async (picture) => {
    await picture.decode();
    const paper = Object.assign(document.createElement("canvas"), { width: 300, height: 300 }).getContext("2d");
    paper.drawImage(picture, 0, 0, 300, (300 * picture.naturalHeight) / picture.naturalWidth);
    return [...paper.getImageData(0, 0, 300, 300).data];
  });
  assert.equal(readCode(Uint8ClampedArray.from(pixels), 300, 300).data, link);
  assert.match(decodeURIComponent(await page.$eval("#code", ({ src }) => src)), />Zahlenmauern<.*>Stufe 2, \w+ 2</);
  assert.match(await text(page, "#local:not([hidden])"), /no tablet/);

  await page.goto("about:blank");
  await page.goto(link);
  await page.waitForSelector("#puzzles button");
  const made = run("generate pyramid:3 --level 1,2 --within 20 --count 3 --versions 2 --seed 5").at(-3);
  const clues = await entries(page);
  assert.deepEqual(clues, [..."ABCDEF"].map((name) => made.clues[name] ?? ""));
  assert.deepEqual([await texts(page, "#puzzles button"), await texts(page, "#hint"), await page.$("form")], [["1", "2", "3"], ["Tipp"], null]);
  const gap = clues.indexOf("");
  for (const key of [...made.solution[gap], "OK"]) await press(page, key, "#numbers");
  await page.reload();
  await page.waitForSelector("#puzzles button");
  assert.equal((await entries(page))[gap], made.solution[gap]);
  assert.deepEqual([...new Set(asked)], ["/"]);
});

test("from a disk there is no link, and it says why", async (t) => {
  const { page } = await openApp(t);
  await click(page, "A link and a QR code for pupils' tablets");
  assert.ok(await page.$("#shared[hidden]"));
  assert.match(await text(page, "#unhosted:not([hidden])"), /any web host/);
});

test("a teacher works in one language and prints in another, and cells take a comma", async (t) => {
  const { page } = await openApp(t);
  await page.select("#language", "de");
  await settled(page);
  assert.match(await text(page, "#pages"), /Zahlenmauern/);
  await page.select("[name=lang]", "fr");
  await reload(page);
  assert.match(await text(page, "#pages"), /Pyramide.*Corrigé/s);
  await page.waitForFunction(() => location.hash.includes("lang=fr") && document.documentElement.lang === "de");
  await page.click("#tabs :nth-child(2)");
  await settled(page);
  await type(page, "A", "2,5");
  await page.click("[name=chosen][value=usual]");
  await page.click("[data-want=answer]");
  await settled(page);
  assert.match(await message(page), /Keine Lösung.*2,5/s);
});

inChromium("it starts in the browser's language, and an address with none stays English", async (t) => {
  const before = () => void Object.defineProperty(navigator, "languages", { value: ["it", "es-MX", "en"] });
  const { page } = await openApp(t, "", { before });
  assert.match(await text(page, "#pages"), /Pirámide/);
  const linked = (await openApp(t, "#v=1&use=handout&figures=star:6&grade=easy&seed=1", { before })).page;
  assert.equal(await linked.evaluate(() => document.documentElement.lang), "es");
  assert.match(await text(linked, "#pages"), /Magic star/);
});
