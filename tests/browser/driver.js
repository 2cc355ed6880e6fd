// Drives the page. NUMBER_WHEEL is the program to test, and BROWSER the path of Chromium, Firefox or WebKit's driver.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

import { launchWebKit } from "./webkit.js";

export const UPRIGHT = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };
export const folder = mkdtempSync(join(tmpdir(), "number-wheel-"));

const executablePath = process.env.BROWSER;
const isFirefox = /firefox/.test(executablePath);
export const isWebKit = /WebKit/.test(executablePath);
export const isChromium = !isFirefox && !isWebKit;
const browsers = new Map();

/** Firefox can only be given a colour scheme at its start, and would open each PDF over the page. Chromium has no sandbox in a container. */
export async function browserFor(scheme) {
  const options = isFirefox
    ? { browser: "firefox", extraPrefsFirefox: { "pdfjs.disabled": true, "layout.css.prefers-color-scheme.content-override": scheme === "dark" ? 0 : 1 } }
    : { args: ["--no-sandbox", `--blink-settings=preferredColorScheme=${scheme === "dark" ? 0 : 1}`] };
  if (!browsers.has(scheme)) browsers.set(scheme, await (isWebKit ? launchWebKit(executablePath, scheme, folder) : puppeteer.launch({ executablePath, ...options })));
  return browsers.get(scheme);
}

after(async () => {
  for (const browser of browsers.values()) await browser.close();
  rmSync(folder, { recursive: true });
});

export const run = (command) =>
  execFileSync(process.env.NUMBER_WHEEL, [...command.split(" "), "--json"], { cwd: folder, encoding: "utf8", stdio: "pipe" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Opens the page that a command makes, with the script `before` put first. Any script error or request fails the test. */
export async function open(t, command, { before, viewport = UPRIGHT, scheme = "light" } = {}) {
  const made = run(`${command} --output page.html`);
  const path = join(folder, "page.html");
  if (before) writeFileSync(path, readFileSync(path, "utf8").replace("<body>", `<body><script>${before}</script>`));
  const context = await (await browserFor(scheme)).createBrowserContext();
  const trouble = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(trouble, []);
  });
  const newTab = async () => {
    const page = await context.newPage();
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.isNavigationRequest() || request.url().startsWith("data:") || trouble.push(request.url()));
    await page.setViewport(viewport);
    await page.goto(pathToFileURL(path).href);
    return page;
  };
  return { page: await newTab(), made, newTab };
}

export const texts = (page, selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent));
export const message = async (page) => (await texts(page, "#message"))[0];
export const chosen = (page) => page.$eval(".chosen", (cell) => cell.dataset.name);
export const choose = (page, name) => page.click(`.cell[data-name="${name}"]`);
export const cellName = (index) => (index < 26 ? "" : "A") + String.fromCharCode(65 + (index % 26));

/** What each cell holds, as a screen reader is told. */
export const entries = (page) =>
  page.$$eval(".cell", (cells) => cells.map((cell) => cell.getAttribute("aria-label").split(", ")[1].replace(/^\p{L}+$/u, "")));

export async function press(page, name, within = "body") {
  const find = (name, within) =>
    [...document.querySelectorAll(`${within} button`)].find((button) => [button.textContent, button.getAttribute("aria-label")].includes(name));
  const button = (await page.evaluateHandle(find, name, within)).asElement();
  assert.ok(button, `there is no button "${name}"`);
  await button.click();
}

export async function put(page, name, value) {
  await choose(page, name);
  await press(page, value, "#numbers");
}

export async function fill(page, values, except = "") {
  for (const [index, entry] of (await entries(page)).entries()) {
    if (entry === "" && cellName(index) !== except) await put(page, cellName(index), values[index]);
  }
}

/** The figure, the numbers, the buttons and the whole message are in view at once, and nothing covers a button. */
export async function assertOnScreen(page) {
  const hidden = await page.evaluate(() => {
    const isOutside = (element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const isCovered = element.matches("button") && !element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      const isSmall = element.matches("button") && Math.min(width, height) < 29.5;
      const isCut = element.matches("#actions *") && element.scrollWidth > element.clientWidth;
      return isCut || left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1 || isCovered || isSmall;
    };
    const message = document.getElementById("message");
    const outside = [...document.querySelectorAll("#screen button:not(.idle), #message, .badge:not(:empty)")].filter(isOutside);
    return [...outside, ...(message.scrollHeight > message.clientHeight + 1 ? [message] : [])].map((each) => each.outerHTML);
  });
  assert.deepEqual(hidden, []);
}

/** Presses Hint until it has given the number, reads each rung to its end, and returns all that was said. */
export async function climb(page, { hint = "Hint", more = "More", afterEach = async () => {} } = {}) {
  const rungs = [];
  for (let rung = 0; rung < 3; rung++) {
    rungs.push([]);
    for (let button = hint; button; button = (await texts(page, "#offers button")).includes(more) && more) {
      await press(page, button);
      await afterEach();
      rungs[rung].push(await message(page));
    }
  }
  return rungs;
}
