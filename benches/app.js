// Times the app in Chromium, for `run.py`: from opening the file to the first sheet, and a PDF of 30 puzzles.
// usage: node benches/app.js FIGURE GRADE. It prints both medians in seconds, and the PDF's SHA-256.

import { createHash } from "node:crypto";

import puppeteer from "puppeteer-core";

const RUNS = 5;
const app = new URL("../web/dist/index.html", import.meta.url).href;
const [figure, grade] = process.argv.slice(2);
const args = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const [opening, making] = [[], []];
let pdf;

for (let run = 0; run < RUNS; run++) {
  // A new browser each time, so that nothing is compiled in advance.
  const browser = await puppeteer.launch({ executablePath: process.env.BROWSER, args });
  const page = await browser.newPage();
  await page.goto(app);
  const mark = await page.waitForFunction(() => performance.getEntriesByName("sheet")[0]?.startTime);
  opening.push(await mark.jsonValue());
  // As for a person, the preview of these settings comes first.
  await page.goto(`${app}#v=1&use=handout&figures=${figure}&grade=${grade}&count=30&seed=1`);
  await page.waitForFunction(() => performance.getEntriesByName("sheet").length === 2);
  const made = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const start = performance.now();
        URL.createObjectURL = (file) => {
          const time = performance.now() - start;
          file.arrayBuffer().then((bytes) => resolve({ time, bytes: [...new Uint8Array(bytes)] }));
          return "#";
        };
        document.getElementById("get-pdf").click();
      }),
  );
  making.push(made.time);
  pdf = Buffer.from(made.bytes);
  await browser.close();
}
const median = (times) => times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] / 1000;
console.log(median(opening), median(making), createHash("sha256").update(pdf).digest("hex"));
