// The engine in a worker. Stopping it is throwing the worker away, which works at once and frees its memory.

/* global byId */
/* exported Engine, asJson */
"use strict";

const [FIRST_DIGIT, SKIPPED_DIGIT] = ["'", "<"].map((digit) => digit.charCodeAt(0));

/**
 * @param {string} text In base 85, as `web/bundle` writes it.
 * @returns {ArrayBuffer}
 */
function decoded(text) {
  const [length, digits] = text.split(" ");
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let nth = 0; 5 * nth < digits.length; nth++) {
    let word = 0;
    for (let at = 5 * nth; at < 5 * nth + 5; at++) {
      const code = digits.charCodeAt(at);
      word = 85 * word + code - FIRST_DIGIT - Number(code > SKIPPED_DIGIT);
    }
    words.setUint32(4 * nth, word);
  }
  return words.buffer.slice(0, Number(length));
}

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const packed = decoded(byId("engine").textContent ?? "");
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const compiled = compile();
const workerAddress = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }));

const asJson = (/** @type {Uint8Array} */ bytes) => JSON.parse(new TextDecoder().decode(bytes));

class Engine {
  /** @type {Worker | null} */
  worker = null;
  /** @type {((ending: Ending | null) => void) | null} Ends the job in hand. */
  finish = null;

  /**
   * @param {Job} job It replaces the one in hand.
   * @param {(share: number) => void} [onProgress]
   * @returns {Promise<Ending | null>} Nothing if it is stopped or replaced.
   */
  async run(job, onProgress) {
    const module = await compiled;
    this.stop();
    const worker = (this.worker ??= new Worker(workerAddress));
    return new Promise((resolve) => {
      this.finish = (ending) => {
        if (ending === null || "crash" in ending) {
          worker.onmessage = worker.onerror = this.worker = null;
          worker.terminate();
        }
        this.finish = null;
        resolve(ending);
      };
      worker.onmessage = ({ data }) => ("progress" in data ? onProgress?.(data.progress) : this.finish?.(data));
      worker.onerror = (event) => {
        event.preventDefault();
        this.finish?.({ crash: true });
      };
      worker.postMessage({ module, job: JSON.stringify(job) });
    });
  }

  stop() {
    this.finish?.(null);
  }
}
