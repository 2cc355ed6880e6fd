// The engine in a worker. Stopping it is throwing the worker away, which works at once and frees its memory.

import { byId } from "../../src/render/page/elements.js";

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const text = atob(byId("engine").textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const compiled = compile();
const workerAddress = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }));

export const asJson = (/** @type {Uint8Array} */ bytes) => JSON.parse(new TextDecoder().decode(bytes));

export class Engine {
  /** @type {Worker | null} */
  worker = null;
  /** @type {((ending: Ending | null) => void) | null} Ends the job in hand. */
  finish = null;

  /**
   * @param {Job} job It replaces the one in hand.
   * @param {(share: number) => void} [onProgress]
   * @returns {Promise<Ending | null>} Nothing if it is stopped or replaced.
   */
  async run({ attached, ...job }, onProgress) {
    const module = await compiled.catch(() => null);
    if (!module) return { crash: true };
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
      worker.postMessage({ module, job: JSON.stringify(job), language: document.documentElement.lang, attached });
    });
  }

  stop() {
    this.finish?.(null);
  }
}
