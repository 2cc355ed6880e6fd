// Times a count in the app, in Chromium, for `run.py`.
// usage: node benches/app-count.js FIGURE [APP]. It prints the median in seconds, and the placements.

/* global Engine, asJson */
import puppeteer from "puppeteer-core";

const RUNS = 3;
const [figure, app = new URL("../web/dist/index.html", import.meta.url).href] = process.argv.slice(2);
const browser = await puppeteer.launch({ executablePath: process.env.BROWSER, args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] });
const page = await browser.newPage();
await page.goto(app);
await page.waitForFunction(() => performance.getEntriesByName("sheet").length > 0);
const counts = [];
for (let run = 0; run < RUNS; run++) {
  const count = async (figure) => {
    const start = performance.now();
    const { bytes } = await new Engine().run({ job: "solve", source: { figure }, known: [], entries: [], want: "count" });
    return { seconds: (performance.now() - start) / 1000, text: asJson(bytes).parts[0].text };
  };
  counts.push(await page.evaluate(count, figure));
}
await browser.close();
const { seconds, text } = counts.sort((a, b) => a.seconds - b.seconds)[Math.floor(RUNS / 2)];
console.log(seconds, text.split(" ")[0].replaceAll(",", ""));
