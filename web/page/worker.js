// The worker: it is sent one job at a time, with the compiled engine. The engine's own glue comes before this.

/* global wasm_bindgen */
/* exported reportProgress, pulse */
"use strict";

/** Progress is passed on at most this often, in milliseconds. */
const REPORT_GAP = 100;
let lastReport = 0;

/**
 * The engine calls this.
 * @param {number} done
 * @param {number} total
 */
function reportProgress(done, total) {
  if (performance.now() - lastReport < REPORT_GAP) return;
  lastReport = performance.now();
  postMessage({ progress: done / Math.max(1, total) });
}

/** And this, often. WebKit ends a worker only once it calls into the browser, which an empty function does not. */
function pulse() {
  performance.now();
}

addEventListener("message", (/** @type {MessageEvent<{ module: WebAssembly.Module, job: string, language: string, attached?: Uint8Array }>} */ { data }) => {
  try {
    wasm_bindgen.initSync({ module: data.module });
    const bytes = wasm_bindgen.work(data.job, data.language, data.attached ?? new Uint8Array());
    postMessage({ bytes }, { transfer: [bytes.buffer] });
  } catch (error) {
    // The engine throws its failures as text. Anything else is a trap, such as running out of memory.
    postMessage(typeof error === "string" ? { failure: JSON.parse(error) } : { crash: true });
  }
});
