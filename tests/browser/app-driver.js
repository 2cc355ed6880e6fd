// Drives the app, which `web/build` must have written.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { browserFor, choose, folder, isChromium } from "./driver.js";

/** `.ci/guards` names a released app here. */
export const APP = process.env.APP ?? new URL("../../web/dist/index.html", import.meta.url).href;
export const LAPTOP = { width: 1280, height: 800 };

/** For a test that needs what only Chromium's driver has, or that no browser could change. */
export const inChromium = (name, body) => test(name, { skip: !isChromium && "it runs in Chromium" }, body);

/** Serves the app as a web host would, and lists what is asked of it. */
export async function host(t) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "content-type": "text/html", connection: "close" }).end(readFileSync(new URL(APP)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { app: `http://127.0.0.1:${server.address().port}/`, asked };
}

/** Opens the app, by default from the disk. Any script error or request fails the test. */
export async function openApp(t, address = "", { viewport = LAPTOP, scheme = "light", app = APP, before } = {}) {
  const downloadPath = mkdtempSync(join(folder, "downloads-"));
  const context = await (await browserFor(scheme)).createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath } });
  const [page, trouble] = [await context.newPage(), []];
  t.after(async () => {
    await context.close();
    assert.deepEqual(trouble, []);
  });
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(app) || trouble.push(request.url()));
  await page.setViewport(viewport);
  if (before) await page.evaluateOnNewDocument(before);
  await page.goto(app + address);
  await settled(page);

  /** Waits for a download whose name ends so, and takes it. */
  const received = async (ending) => {
    const find = () => readdirSync(downloadPath).filter((name) => name.endsWith(ending)).map((name) => join(downloadPath, name))[0];
    let path = find();
    for (let waits = 0; !path || statSync(path).size === 0 || existsSync(`${path}.part`); waits++) {
      assert.ok(waits < 600, `${ending} was not saved`);
      await sleep(50);
      await page.collect?.();
      path = find();
    }
    const contents = readFileSync(path);
    rmSync(path);
    return contents;
  };
  const saved = (label, name) => click(page, label).then(() => received(name));
  return { page, saved, received };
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

export const valueOf = (page, selector) => page.$eval(selector, (field) => field.value);

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Starts the app again, as if this window had saved that draft. */
export async function reloadWithDraft(page, draft) {
  await page.evaluate((draft) => {
    sessionStorage.setItem("number-wheel:draft", draft);
    history.replaceState(null, "", "#");
    // The running app may still owe the history an entry, which would lead back to its own work.
    history.replaceState = () => {};
  }, draft);
  await reload(page);
}

/** Presses the browser's Back, for -1, or Forward. */
export async function go(page, by) {
  await page.evaluate((by) => new Promise((resolve) => [addEventListener("popstate", () => resolve(null), { once: true }), history.go(by)]), by);
  await settled(page);
}

/** Types a whole number into a cell of the solver's figure. */
export async function type(page, cell, characters) {
  await choose(page, cell);
  await page.keyboard.type(characters);
  await page.keyboard.press("Enter");
  await settled(page);
}

/** Runs a command that the app shows, and reads the file that it writes. */
export function written(command, name) {
  execFileSync("sh", ["-c", command.replace("number-wheel", '"$NUMBER_WHEEL"')], { cwd: folder, stdio: "pipe" });
  return readFileSync(join(folder, name));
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

/** Another window of the same browser. */
export async function newWindow(page, address = "") {
  const other = await page.browserContext().newPage();
  await other.goto(APP + address);
  await settled(other);
  return other;
}

/** Pastes into the chosen cell. */
export async function paste(page, pasted) {
  await page.evaluate((pasted) => void dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => pasted } })), pasted);
  await settled(page);
}
