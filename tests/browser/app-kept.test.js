// Nothing that is typed into the app is lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { click, enter, go, inChromium, openApp, reload, reloadWithDraft, settled, text, type, valueOf, written } from "./app-driver.js";
import { choose, entries } from "./driver.js";
import { picker } from "./walk.js";

const TABS = { handout: "Make a handout", solve: "Solve my puzzle", own: "Use my own figure", assignment: "Do the assignment" };
const openTab = (page) => page.$eval("form:not([hidden])", (form) => form.id);

test("every tab's work outlives a change of tab and a reload", async (t) => {
  const { page } = await openApp(t);
  await enter(page, "[name=title]", "Year 2");
  await click(page, TABS.own);
  await enter(page, "#file", 'lines = ["a b", "half typ');
  await click(page, TABS.solve);
  await choose(page, "E");
  await page.keyboard.type("5");
  await click(page, TABS.assignment);
  await enter(page, "#assignment [name=seed]", "41");
  await enter(page, "#pasted", "a student's words");
  await click(page, "Mark it");
  await page.waitForSelector("#rows th");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state, location.href])), /student/);
  await reload(page);
  assert.equal(await valueOf(page, "#assignment [name=seed]"), "41");
  await click(page, TABS.solve);
  assert.equal((await entries(page)).join(), ",,,,5,,,,");
  await click(page, TABS.own);
  assert.equal(await valueOf(page, "#file"), 'lines = ["a b", "half typ');
  await click(page, TABS.handout);
  assert.match(await text(page, "#pages"), /Year 2\s+Name/);
});

test("Back and Forward move through sheets and tabs", async (t) => {
  const { page } = await openApp(t);
  const first = await text(page, "#pages");
  await click(page, "New puzzles");
  const second = await text(page, "#pages");
  await click(page, TABS.solve);
  await type(page, "A", "8");
  await go(page, -1);
  assert.deepEqual([await openTab(page), await text(page, "#pages")], ["handout", second]);
  await reload(page);
  await go(page, -1);
  assert.equal(await text(page, "#pages"), first);
  await go(page, 2);
  assert.deepEqual([await openTab(page), (await entries(page))[0]], ["solve", "8"]);
});

test("whatever replaces typed work can be undone, even after a reload", async (t) => {
  const { page } = await openApp(t, "#v=1&use=solve&figure=square:3&known=8,1");
  for (const label of ["Triangle", "Clear the puzzle"]) {
    await click(page, label);
    assert.equal((await entries(page)).join(""), "");
    await reload(page);
    await click(page, "Undo");
    assert.equal((await entries(page)).join(), "8,1,,,,,,,");
  }
  await click(page, TABS.own);
  await enter(page, "#file", 'lines = ["mine too"]');
  await page.select("#examples", 'figure = "star:6"\n');
  await settled(page);
  await click(page, "Undo");
  assert.equal(await valueOf(page, "#file"), 'lines = ["mine too"]');
  await click(page, "Redo");
  assert.match(await valueOf(page, "#file"), /star/);
});

test("the address catches up with a flood of edits", async (t) => {
  const { page } = await openApp(t);
  await page.$eval("[name=title]", (field) => {
    for (let edit = 1; edit <= 250; edit++) Object.assign(field, { value: `n${edit}` }).dispatchEvent(new Event("input", { bubbles: true }));
  });
  await page.waitForFunction(() => location.hash.includes("title=n250"));
});

test("where storage is blocked it says so, and goes on", async (t) => {
  const { page } = await openApp(t);
  await page.evaluate(() => void (Storage.prototype.setItem = () => JSON.parse("blocked")));
  await enter(page, "[name=title]", "Still here");
  assert.match(await text(page, "#unsaved:not([hidden])"), /does not let the page save/);
  await click(page, TABS.solve);
  await click(page, TABS.handout);
  assert.match(await text(page, "#pages"), /Still here/);
});

inChromium("it starts where storage cannot even be read", async (t) => {
  const before = () => ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get: () => JSON.parse("blocked") }));
  const { page } = await openApp(t, "", { before });
  assert.match(await text(page, "#pages"), /Answers/);
  assert.ok(await page.$("#unsaved:not([hidden])"));
});

test("a draft of format version 1 opens", async (t) => {
  const { page } = await openApp(t);
  const ids = { handout: "handout", solve: "solve 0.5", own: "own", assignment: "assignment" };
  const works = { handout: { figures: "star:6", grade: "easy", seed: "1" }, "solve 0.5": { known: "8,1", numbers: "usual" }, own: {}, assignment: {} };
  const nothing = { handout: [], solve: [], own: [], assignment: [] };
  const draft = JSON.stringify({ version: 1, use: "solve", language: "en", ids, works, past: nothing, future: nothing });
  await reloadWithDraft(page, draft);
  assert.equal((await entries(page)).join(), "8,1,,,,,,,");
});

for (const seed of [11]) {
  test(`a walk through tabs and the history loses nothing, and screen and download agree, seed ${seed}`, async (t) => {
    const [{ page, saved }, pick] = [await openApp(t), picker(seed)];
    // What the history should hold. Entries share a tab's work until “New puzzles” gives the handout another.
    const typed = { solve: Array(9).fill(""), own: "", assignment: "" };
    let [trail, at] = [[{ use: "handout", sheet: { title: "" } }], 0];
    const push = (entry) => ([trail, at] = [[...trail.slice(0, at + 1), entry], at + 1]);
    const typeInto = async (selector, characters) => {
      await page.$eval(selector, (field) => {
        field.closest("details")?.setAttribute("open", "");
        field.focus();
        field.setSelectionRange(field.value.length, field.value.length);
      });
      await page.keyboard.type(characters, { delay: pick([0, 0, 120]) });
      await settled(page);
      return characters;
    };
    const edits = {
      handout: async () => {
        const label = pick(["New puzzles", "100", "20", "Start with a worked example", null, null]);
        if (label === "New puzzles") push({ use: "handout", sheet: { ...trail[at].sheet } });
        if (label) await click(page, label);
        else trail[at].sheet.title += await typeInto("[name=title]", pick(["ab", "c", "def"]));
      },
      solve: async () => {
        const cell = pick([0, 1, 2, 3, 4, 5, 6, 7, 8]);
        typed.solve[cell] = pick(["1", "7", "12", "0.5"]);
        await choose(page, "ABCDEFGHI"[cell]);
        await page.keyboard.type(typed.solve[cell], { delay: pick([0, 300]) });
        await page.keyboard.press("Enter");
        await settled(page);
      },
      own: async () => (typed.own += await typeInto("#file", pick(["li", "nes", " a"]))),
      assignment: async () => (typed.assignment += await typeInto("#assignment [name=seed]", typed.assignment.length < 8 ? pick(["1", "2"]) : "")),
    };
    const onScreen = {
      handout: async () => assert.equal(await valueOf(page, "[name=title]"), trail[at].sheet.title),
      solve: async () => assert.deepEqual(await entries(page), typed.solve),
      own: async () => assert.equal(await valueOf(page, "#file"), typed.own),
      assignment: async () => assert.equal(await valueOf(page, "#assignment [name=seed]"), typed.assignment),
    };
    for (let step = 0; step < 50; step++) {
      const [move, use] = [pick(["edit", "edit", "edit", "tab", "tab", "reload", "back", "forward"]), pick(Object.keys(TABS))];
      if (move === "edit") await edits[trail[at].use]();
      if (move === "reload") await reload(page);
      if (move === "tab" && use !== trail[at].use) await click(page, TABS[push({ ...trail[at], use })[0][at].use]);
      const by = { back: -1, forward: 1 }[move];
      if (trail[at + by]) await go(page, by).then(() => (at += by));
      assert.equal(await openTab(page), trail[at].use, `step ${step}, ${move}`);
      await onScreen[trail[at].use]().catch((error) => assert.fail(`step ${step}, ${move}: ${error.message}`));
      if (trail[at].use !== "handout" || step % 3 > 0) continue;
      const command = await text(page, "#handout-command");
      assert.ok((await text(page, "#pages")).includes(command.match(/--seed \d+/)[0].slice(7)));
      assert.ok((await saved("Download PDF", ".pdf")).equals(written(command, "puzzles.pdf")), `step ${step}: ${command}`);
    }
  });
}
