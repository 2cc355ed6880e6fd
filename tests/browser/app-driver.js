// Drives the app, which `web/build` must have written.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { browserFor, folder } from "./driver.js";

/** `.ci/release` names a released app here. */
const APP = process.env.APP ?? new URL("../../web/dist/index.html", import.meta.url).href;
export const LAPTOP = { width: 1280, height: 800 };

/** Opens the app from the disk. Any script error or request fails the test. */
export async function openApp(t, address = "", { viewport = LAPTOP, scheme = "light" } = {}) {
  const downloadPath = mkdtempSync(join(folder, "downloads-"));
  const context = await (await browserFor(scheme)).createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath } });
  const [page, trouble] = [await context.newPage(), []];
  t.after(async () => {
    await context.close();
    assert.deepEqual(trouble, []);
  });
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(APP) || trouble.push(request.url()));
  await page.setViewport(viewport);
  await page.goto(APP + address);
  await settled(page);

  /** Presses a button, and reads back the file that it saves. */
  const saved = async (label, name) => {
    const path = join(downloadPath, name);
    await click(page, label);
    for (let waits = 0; !existsSync(path) || statSync(path).size === 0 || existsSync(`${path}.part`); waits++) {
      assert.ok(waits < 600, `${name} was not saved`);
      await sleep(50);
    }
    return readFileSync(path);
  };
  return { page, saved };
}

export const settled = (page) => page.waitForFunction(() => document.querySelector("form:not([hidden])") && !document.querySelector("[data-busy]"));
export const text = (page, selector) => page.$eval(selector, (element) => element.textContent);
export const trouble = (page) => page.$$eval("form:not([hidden]) .trouble", (all) => all.map((each) => each.textContent).join(""));

/** Clicks the button, choice or heading that is in view and has this text. */
export async function tap(page, label) {
  const find = (label) =>
    [...document.querySelectorAll("button, label, summary")].find((each) => each.checkVisibility() && each.textContent.trim() === label);
  const element = (await page.evaluateHandle(find, label)).asElement();
  assert.ok(element, `there is no "${label}"`);
  await element.click();
}

export async function click(page, label) {
  await tap(page, label);
  await settled(page);
}

/** Replaces a field's text, as pasting does. */
export async function enter(page, selector, value) {
  await page.$eval(selector, (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true })), value);
  await settled(page);
}

/** Gives jobs straight to an engine. */
export const work = (page, jobs) =>
  page.evaluate(async (jobs) => {
    /* global Engine, asJson */
    const [engine, results] = [new Engine(), []];
    for (const job of jobs) {
      const ending = await engine.run(job);
      results.push(ending.bytes ? asJson(ending.bytes) : ending);
    }
    return results;
  }, jobs);
