// The saved draft, format version 1: the whole state, as JSON. A browser tab has its own, which outlives a reload, and
// the newest of them all is kept for the next visit.

import { UNSAID } from "./work.js";

const VERSION = 1;
const KEY = "number-wheel:draft";

/** @returns {State | null} */
export function savedDraft() {
  try {
    const { version, ...state } = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "{}");
    if (version !== VERSION) return null;
    for (const [id, work] of Object.entries(state.works)) state.works[id] = { ...UNSAID[/** @type {UseName} */ (id.split(" ")[0])], ...work };
    return state;
  } catch {
    return null;
  }
}

/**
 * @param {State} state
 * @returns {boolean} Whether it was saved.
 */
export function saveDraft(state) {
  try {
    const text = JSON.stringify({ version: VERSION, ...state });
    sessionStorage.setItem(KEY, text);
    localStorage.setItem(KEY, text);
    return true;
  } catch {
    return false;
  }
}
