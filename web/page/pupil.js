// A pupils' link: the app makes one sheet's play page, and gives way to it.

import { byId } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";
import { readAddress } from "./address.js";
import { sentence } from "./desk.js";
import { Engine } from "./engine.js";
import { orderOf } from "./order.js";
import { translate } from "./screen.js";

/**
 * If it cannot be made, it throws an error that says why.
 * @returns {Promise<string>}
 */
async function playPage() {
  const { work, file, sheet } = readAddress(location.hash);
  work.lang ||= "en";
  translate(work.lang);
  byId("opening").hidden = false;
  const job = { job: "file", format: "html", order: orderOf(work, file ?? ""), sheet };
  const ending = await new Engine().run(job);
  if (ending && "bytes" in ending) return new TextDecoder().decode(ending.bytes);
  throw new Error(ending && "failure" in ending ? sentence(ending.failure.message) : say("app-too-old"));
}

/** @param {(text: string) => void} notify */
export async function openForPupil(notify) {
  document.body.className = "for-pupil";
  try {
    const page = await playPage();
    document.open();
    document.write(page);
    document.close();
  } catch (error) {
    byId("opening").hidden = true;
    notify(/** @type {Error} */ (error).message);
  }
  addEventListener("hashchange", () => {
    // With no state at all, the app would take the reload for one of its own, and not follow the address.
    history.replaceState(history.state ?? {}, "");
    location.reload();
  });
}
