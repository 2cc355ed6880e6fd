// The app's controls in a random order. After each, only its own field has changed, Undo restores the screen, a reload
// changes nothing, and the link on the screen gives what is on the screen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { click, enter, host, inChromium, openApp, reload, settled, text, type, valueOf } from "./app-driver.js";
import { entries, isWebKit } from "./driver.js";
import { picker, shuffled } from "./walk.js";

/** What each field of the open tab holds, by name, and what the tab shows for them. */
const screenOf = (page) =>
  page.$eval("form:not([hidden])", (form) => {
    const fields = {};
    for (const field of form.querySelectorAll("[name]")) {
      fields[field.name] ??= "";
      if (field.checked || !["radio", "checkbox"].includes(field.type)) fields[field.name] += `${field.value};`;
    }
    fields.sizes = [...form.querySelectorAll(".sizes select")].map(({ value }) => value).join();
    fields.cells = [...form.querySelectorAll(".cell")].map((cell) => cell.ariaLabel.split(", ")[1]).join();
    const trouble = [...form.querySelectorAll(".trouble")].map((each) => each.textContent).join("");
    return { fields, trouble, shown: trouble ? "" : (form.querySelector("#pages") ?? form.querySelector("#message")).textContent };
  });

/** Each move has the fields that it may change, and perhaps a way to take it back by hand. */
async function walk(page, moves, pick, checkLink) {
  for (const name of shuffled(Object.keys(moves), 1, pick)) {
    const [own, act, actBack] = moves[name];
    const before = await screenOf(page);
    await act();
    await settled(page);
    const after = await screenOf(page);
    const changed = Object.keys(after.fields).filter((field) => after.fields[field] !== before.fields[field]);
    assert.deepEqual(changed.filter((field) => !own.includes(field)), [], `${name} changed another's field`);
    assert.equal(changed.length > 0, own.length > 0, `${name} changed none of its own fields`);
    await checkLink(after, name);
    await reload(page);
    assert.deepEqual(await screenOf(page), after, `a reload after ${name}`);
    if (changed.length === 0) continue;
    await click(page, "Undo");
    assert.deepEqual(await screenOf(page), before, `Undo after ${name}`);
    await click(page, "Redo");
    assert.deepEqual(await screenOf(page), after, `Redo after ${name}`);
    if (!actBack) continue;
    const isOffered = await actBack(before.fields);
    await settled(page);
    const back = await screenOf(page);
    // A range that does not work is not offered again, but it gave the sheet that is shown.
    assert.deepEqual(isOffered ? back : back.shown, isOffered ? before : before.shown, `${name}, and back by hand`);
    await act();
    await settled(page);
  }
}

const tick = (page, selector) => () =>
  page.$eval(selector, (box) => {
    const isOffered = !box.disabled;
    box.click();
    return isOffered;
  });

inChromium("a walk over a handout's controls", async (t) => {
  const { app } = await host(t);
  const address = "#v=1&use=handout&figures=pyramid:4&plan=levels&level=1&level=2&level=3&within=20&count=2&seed=3";
  const { page } = await openApp(t, address, { app });
  const { page: pupil } = await openApp(t, "", { app });
  const toggle = (own, selector) => [own, tick(page, `#handout ${selector}`), tick(page, `#handout ${selector}`)];
  const figure = (name) => toggle(["picked", "sizes"], `[name=picked][value=${name}]`);
  const radio = (name, value) => [[name], tick(page, `[name=${name}][value="${value}"]`), (old) => tick(page, `[name=${name}][value="${old[name].slice(0, -1)}"]`)()];
  const typed = (name, value) => [[name], () => enter(page, `#handout [name=${name}]`, value)];
  const moves = {
    star: figure("star"),
    bond: figure("bond"),
    level: toggle(["level"], "[name=level][value='2']"),
    mix: toggle(["mix"], "[name=mix]"),
    range: radio("within", "100"),
    negatives: radio("values", "negative"),
    count: typed("count", "1"),
    refusedTitle: typed("title", "Party 🎉"),
    title: typed("title", "Year 2"),
    reshuffle: [["seed"], () => click(page, "New puzzles")],
  };
  await walk(page, moves, picker(4), async ({ trouble }, name) => {
    await page.$eval("#sharing", (details) => new Promise((resolve) => (details.open ? resolve() : Object.assign(details, { open: true, ontoggle: () => resolve() }) && null)));
    await settled(page);
    const link = await valueOf(page, "#pupils-link");
    if (trouble) return assert.equal(link, "", `a link after ${name}`);
    const clues = await page.$$eval("#pages svg:first-child text[font-weight=bold]", (all) => all.map((each) => each.textContent.replace("−", "-")));
    await pupil.goto("about:blank");
    await pupil.goto(link);
    await pupil.waitForSelector("#rule:not(:empty)");
    const given = (await entries(pupil)).filter(Boolean);
    assert.ok(given.length > 0 && clues.join(" ").includes(given.join(" ")), `the link after ${name}: ${given} among ${clues}`);
    assert.ok((await text(page, "#pages")).includes(await text(pupil, "h1")));
  });
});

test("a walk over the solver's controls, with an own figure that is changed meanwhile", { skip: isWebKit && "WebKit's driver has one session at a time" }, async (t) => {
  const file = 'cells = "A B C D E"\nlines = ["A B C", "C D E"]\n\n[positions]\nA = [1, 1]\nB = [3, 1]\nC = [5, 1]\nD = [5, 3]\nE = [5, 5]\n';
  const { page } = await openApp(t, `#v=1&use=own&file=${encodeURIComponent(file)}`);
  const { page: other } = await openApp(t);
  // Firefox all but stops a window that is behind another.
  await page.bringToFront();
  await click(page, "Solve it");
  await type(page, "E", "4");
  const redraw = (from, to) => async () => {
    await click(page, "Use my own figure");
    await enter(page, "#file", (await valueOf(page, "#file")).replace(from, to));
    await click(page, "Solve it");
  };
  const choice = (value) => tick(page, `#solve [name=picked][value=${value}]`);
  const typed = (name, value) => [[name], () => enter(page, `#solve [name=${name}]`, value)];
  const moves = {
    number: [["cells"], () => type(page, "B", "2")],
    sum: typed("sum", "9"),
    list: typed("list", "1..7"),
    question: typed("ask", "A + B"),
    listed: [["chosen"], tick(page, "[name=chosen][value=list]")],
    answers: [["typing"], tick(page, "[name=typing][value=entries]"), tick(page, "[name=typing][value=known]")],
    nudge: [[], redraw("[5, 5]", "[5, 6]")],
    again: [[], redraw("", "")],
  };
  const checkLink = async (screen, name) => {
    await page.waitForFunction((then) => Date.now() > then + 450, {}, Date.now());
    await other.bringToFront();
    await other.goto("about:blank");
    await other.goto(page.url());
    await settled(other);
    assert.deepEqual(await screenOf(other), screen, `the link after ${name}`);
    await page.bringToFront();
  };
  await walk(page, moves, picker(5), checkLink);
  const figures = {
    square: [["picked", "sizes", "cells", "chosen", "list", "sum", "ask"], choice("square"), choice("own")],
  };
  await walk(page, figures, picker(5), checkLink);
});
