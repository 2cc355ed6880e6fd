// WebKit, through WebDriver, with just as much of Puppeteer's interface as the tests use.
// It has one session at a time, so a new context ends the one before.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const KEYS = {
  Backspace: "\uE003", Tab: "\uE004", Enter: "\uE006", Shift: "\uE008", ArrowLeft: "\uE012", ArrowUp: "\uE013",
  ArrowRight: "\uE014", ArrowDown: "\uE015", Delete: "\uE017", Escape: "\uE00C",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function launchWebKit(driverPath, scheme, folder) {
  // The browser's own toolbar would keep its window wider than a phone.
  mkdirSync(join(folder, "gtk-3.0"), { recursive: true });
  writeFileSync(join(folder, "gtk-3.0", "gtk.css"), "* { min-width: 0; margin: 0; padding: 0; border: 0; font-size: 1px; }");
  const port = await freePort();
  const [binary] = execFileSync("sh", ["-c", "ls /usr/lib/*/webkit2gtk-*/MiniBrowser"], { encoding: "utf8" }).split("\n");
  const env = { ...process.env, XDG_CONFIG_HOME: folder, WEBKIT_DISABLE_COMPOSITING_MODE: "1", GTK_THEME: scheme === "dark" ? "Adwaita:dark" : "Adwaita" };
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x1000x24", driverPath, `--port=${port}`], { env, stdio: "ignore", detached: true });
  const call = async (method, path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  for (let waits = 0; !(await call("GET", "/status").catch(() => null)); waits++) {
    if (waits > 200) throw new Error("WebKit's driver did not start");
    await sleep(100);
  }
  let end = async () => {};
  const createBrowserContext = async ({ downloadBehavior } = {}) => {
    await end();
    const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": { binary, args: ["--automation"] } } } });
    const session = { call: (method, path, body) => call(method, `/session/${sessionId}${path}`, body), pages: [], downloads: downloadBehavior?.downloadPath };
    let isOpen = true;
    end = async () => {
      if (isOpen) await session.pages.at(-1)?.collect();
      if (isOpen) await session.call("DELETE", "");
      isOpen = false;
    };
    return { close: end, newPage: () => Page.open(session) };
  };
  /** Whether some thread of the browser is running just now. */
  const isWorking = () => /^R/m.test(execFileSync("ps", ["-L", "-o", "stat=", "-s", `${driver.pid}`], { encoding: "utf8" }));
  return { createBrowserContext, isWorking, close: () => end().finally(() => process.kill(-driver.pid)) };
}

/** Runs in each page. WebDriver tells of neither errors nor downloads, and a dialog would block it. */
function watch() {
  if (window.seen) return;
  window.seen = { errors: [], files: [] };
  addEventListener("error", ({ message }) => window.seen.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.seen.errors.push(`${reason}`));
  const [blobs, create] = [new Map(), URL.createObjectURL];
  URL.createObjectURL = (blob) => [...blobs.set(create(blob), blob).keys()].at(-1);
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => window.seen.files.push([this.download, reader.result.split(",")[1]]);
    reader.readAsDataURL(blobs.get(this.href));
  };
  window.confirm = () => true;
}

class Page {
  listeners = { pageerror: [] };

  static async open(session) {
    const isFirst = session.pages.length === 0;
    const handle = isFirst ? await session.call("GET", "/window") : (await session.call("POST", "/window/new", { type: "window" })).handle;
    const page = Object.assign(new Page(), { session, handle });
    session.pages.push(page);
    await page.bringToFront();
    return page;
  }

  post = (path, body = {}) => this.session.call("POST", path, body);
  bringToFront = () => this.post("/window", { handle: this.handle });
  on = (event, listener) => this.listeners[event]?.push(listener);
  once = () => {};
  close = () => this.collect();
  url = () => this.session.call("GET", "/url");

  evaluate = (code, ...args) => this.post("/execute/sync", { script: typeof code === "string" ? code : `return (${code})(...arguments)`, args });
  $eval = (selector, code, ...args) => this.evaluate(`return (${code})(document.querySelector(arguments[0]), ...[...arguments].slice(1))`, selector, ...args);
  $$eval = (selector, code) => this.evaluate(`return (${code})([...document.querySelectorAll(arguments[0])])`, selector);
  $$ = async (selector) => (await this.post("/elements", { using: "css selector", value: selector })).map(this.element);
  $ = async (selector) => (await this.$$(selector))[0] ?? null;
  click = async (selector) => (await this.$(selector)).click();
  waitForSelector = (selector) => this.waitForFunction((selector) => Boolean(document.querySelector(selector)), {}, selector);
  select = (selector, value) => this.$eval(selector, (menu, value) => Object.assign(menu, { value }).dispatchEvent(new Event("input", { bubbles: true })), value);

  element = (reference) => ({
    click: async () => {
      await this.evaluate((element) => element.scrollIntoView({ block: "nearest", inline: "nearest" }), reference);
      await this.point([{ type: "pointerMove", origin: reference, x: 0, y: 0 }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]);
    },
    uploadFile: (...paths) => this.post(`/element/${reference[ELEMENT]}/value`, { text: paths.join("\n") }),
  });

  async evaluateHandle(code, ...args) {
    const reference = await this.evaluate(code, ...args);
    return { asElement: () => reference && this.element(reference) };
  }

  point = (actions) => this.post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  /** The driver may answer before the last key has arrived. */
  keys = (actions) => this.post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] }).then(() => sleep(50));
  mouse = {
    move: (x, y) => this.point([{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }]),
    down: () => this.point([{ type: "pointerDown", button: 0 }]),
    up: () => this.point([{ type: "pointerUp", button: 0 }]),
    click: (x, y) => this.mouse.move(x, y).then(this.mouse.down).then(this.mouse.up),
  };
  keyboard = {
    down: (key) => this.keys([{ type: "keyDown", value: KEYS[key] }]),
    up: (key) => this.keys([{ type: "keyUp", value: KEYS[key] }]),
    press: (key) => this.keyboard.type(KEYS[key] ?? key),
    type: (text, { delay = 0 } = {}) => this.keys([...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }, { type: "pause", duration: delay }])),
  };

  async waitForFunction(code, options, ...args) {
    for (let waits = 0; !(await this.evaluate(`return Boolean((${code})(...arguments))`, ...args)); waits++) {
      if (waits > 1200) throw new Error(`waited too long for ${code}`);
      await sleep(25);
    }
  }

  /** Passes on the page's errors, and writes its downloads. */
  async collect() {
    const { errors, files } = await this.evaluate(() => ({ errors: window.seen?.errors.splice(0) ?? [], files: window.seen?.files.splice(0) ?? [] }));
    for (const message of errors) this.listeners.pageerror.forEach((listener) => listener({ message }));
    for (const [name, contents] of files) writeFileSync(join(this.session.downloads, name), Buffer.from(contents, "base64"));
  }

  async navigate(path, body) {
    await this.collect();
    await this.post(path, body);
    await this.evaluate(watch);
  }

  goto = (url) => this.navigate("/url", { url });
  reload = () => this.navigate("/refresh");

  /** The window is sized until its inside is right. */
  async setViewport({ width, height }) {
    for (let tries = 0; tries < 20; tries++) {
      const [[across, down], outer] = [await this.evaluate(() => [innerWidth, innerHeight]), await this.session.call("GET", "/window/rect")];
      if (across === width && down === height) return;
      await this.post("/window/rect", { width: outer.width + width - across, height: outer.height + height - down });
      await sleep(50);
    }
    throw new Error(`WebKit's window cannot be ${width} by ${height}`);
  }
}
