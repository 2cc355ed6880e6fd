// The saved draft, format version 2. A window keeps its whole state as JSON, which outlives a reload. For the next visit,
// each tab's work has a record of its own, which only an edit of that tab replaces, so windows do not undo each other.
//
// Version 1 kept the whole state for the next visit too. Its works are as a link has them.

import { BY_NAME } from "./typed.js";
import { OWN, UNSAID, USES, fromLink } from "./work.js";

const VERSION = 2;
const KEY = "number-wheel:draft";

/** @type {(storage: Storage, key: string) => Record<string, any> | null} */
function recall(storage, key) {
  const saved = JSON.parse(storage.getItem(key) ?? "{}");
  return saved.version === 1 || saved.version === VERSION ? saved : null;
}

/**
 * @param {Record<string, any>} saved A whole state, in either version.
 * @returns {State}
 */
function opened({ version, ...saved }) {
  const state = /** @type {State} */ (saved);
  const file = state.works[state.ids.own].file ?? "";
  /** @type {(use: UseName, work: Work) => Work} */
  const filledIn = (use, { _file, ...work }) => {
    if (version === VERSION) return { ...UNSAID[use], ...work };
    // Version 1 showed numbers that were typed into an own figure only while its file was the same.
    const isOutdated = work.figure === OWN && _file !== file;
    return fromLink(use, { ...UNSAID[use], ...work, ...(isOutdated && { known: BY_NAME, entries: BY_NAME }) }, state.language, "");
  };
  for (const [id, work] of Object.entries(state.works)) state.works[id] = filledIn(/** @type {UseName} */ (id.split(" ")[0]), work);
  for (const use of USES) {
    for (const way of [state.past, state.future]) way[use] = way[use].map((work) => filledIn(use, work));
  }
  return state;
}

/**
 * @param {State} first What a first visit starts with.
 * @returns {State}
 */
export function savedDraft(first) {
  try {
    const own = recall(sessionStorage, KEY);
    if (own) return opened(own);
    const old = recall(localStorage, KEY);
    const state = old ? opened(old) : structuredClone(first);
    const frame = recall(localStorage, `${KEY}:frame`);
    if (frame) Object.assign(state, { use: frame.use, language: frame.language });
    for (const use of USES) {
      const tab = recall(localStorage, `${KEY}:${use}`);
      if (!tab) continue;
      state.ids[use] = tab.id;
      state.works[tab.id] = tab.work;
      state.past[use] = tab.past;
      state.future[use] = tab.future;
    }
    return opened({ ...state, version: VERSION });
  } catch {
    return first;
  }
}

/**
 * @param {State} state
 * @param {Set<UseName>} edited The tabs that were changed in this window. Each is taken out once it is saved.
 * @returns {boolean} Whether it was saved.
 */
export function saveDraft(state, edited) {
  /** @type {(storage: Storage, key: string, value: object) => void} */
  const remember = (storage, key, value) => storage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
  try {
    remember(sessionStorage, KEY, state);
    remember(localStorage, `${KEY}:frame`, { use: state.use, language: state.language });
    for (const use of USES) {
      const isFirst = !localStorage.getItem(`${KEY}:${use}`) && !localStorage.getItem(KEY);
      if (!edited.has(use) && !isFirst) continue;
      const id = state.ids[use];
      remember(localStorage, `${KEY}:${use}`, { id, work: state.works[id], past: state.past[use], future: state.future[use] });
      edited.delete(use);
    }
    return true;
  } catch {
    return false;
  }
}

/** @returns {boolean} Whether the page was reloaded, and has this window's state to go on from. */
export function isResumed() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    return navigation?.type === "reload" && recall(sessionStorage, KEY) !== null;
  } catch {
    return false;
  }
}
