// The saved draft, format version 3. A window keeps its whole state as JSON, which outlives a reload. For the next visit,
// each tab's work has a record of its own, which only an edit of that tab replaces, so windows do not undo each other.
// The booklet has one record, which all windows share.
//
// Version 2 had the booklet in the handout's work, and one set of rules for all the solver's figures.
// Version 1 kept the whole state for the next visit too. Its works are as a link has them.

import { BY_NAME } from "./typed.js";
import { NO_RULES, OWN, UNSAID, USES, changed, exampleOf, fromLink, shown } from "./work.js";

const VERSION = 3;
const KEY = "number-wheel:draft";
export const BOOKLET_KEY = `${KEY}:booklet`;

/** @type {(storage: Storage, key: string) => Record<string, any> | null} */
function recall(storage, key) {
  const saved = JSON.parse(storage.getItem(key) ?? "{}");
  return saved.version >= 1 && saved.version <= VERSION ? saved : null;
}

/** @type {(storage: Storage, key: string, value: object) => void} */
const remember = (storage, key, value) => storage.setItem(key, JSON.stringify({ ...value, version: VERSION }));

/**
 * @param {UseName} use
 * @param {Work} old
 * @param {number} version
 * @param {State} state
 * @returns {Work} In today's form.
 */
function upgraded(use, { _file, ...old }, version, { works, ids, language }) {
  const work = { ...UNSAID[use], ...old };
  const { file = "", _drawing = "" } = works[ids.own];
  if (version === VERSION) return work;
  delete work._booklet;
  if (use === "handout") work.example = exampleOf(work);
  if (version === 1) {
    // It showed numbers that were typed into an own figure only while its file was the same.
    const isOutdated = work.figure === OWN && _file !== file;
    return fromLink(use, { ...work, ...(isOutdated && { known: BY_NAME, entries: BY_NAME }) }, language, "");
  }
  if (use !== "solve") return work;
  const rules = Object.fromEntries([...Object.keys(NO_RULES), "ask"].map((name) => [name, work[name]]));
  return changed(work, { ...rules, _any: shown(work, _drawing)._any }, _drawing);
}

/**
 * @param {State} state
 * @param {UseName} use Its works are brought into today's form.
 * @param {number} version
 */
function upgrade(state, use, version) {
  const { _booklet, seed } = state.works[state.ids[use]];
  if (_booklet) adoptBooklet(_booklet, seed);
  for (const id of Object.keys(state.works).filter((id) => id.split(" ")[0] === use)) state.works[id] = upgraded(use, state.works[id], version, state);
  for (const way of [state.past, state.future]) way[use] = way[use].map((work) => upgraded(use, work, version, state));
}

/**
 * Each window of version 2 had its own booklet, and none is lost. Those that were built in the app are just sheets.
 * @param {string} text
 * @param {string} seed The handout's, which served a booklet that had none.
 */
function adoptBooklet(text, seed) {
  const adopted = recall(localStorage, `${KEY}:adopted`)?.texts ?? [];
  if (adopted.includes(text)) return;
  const kept = savedBooklet() ?? { text: "", seed };
  const isSheets = text.startsWith("[[sheet]]");
  const both = isSheets ? [kept.text, text] : [text, kept.text.slice(Math.max(0, kept.text.indexOf("[[sheet]]")))];
  remember(localStorage, BOOKLET_KEY, { text: both.filter(Boolean).join("\n"), seed: isSheets ? kept.seed : seed, isSaved: false });
  remember(localStorage, `${KEY}:adopted`, { texts: [...adopted, text] });
}

/**
 * @param {State} first What a first visit starts with.
 * @returns {State}
 */
export function savedDraft(first) {
  try {
    const own = recall(sessionStorage, KEY);
    const { version, ...whole } = own ?? recall(localStorage, KEY) ?? { ...structuredClone(first), version: VERSION };
    const state = /** @type {State} */ (whole);
    const versions = { handout: version, solve: version, own: version, assignment: version };
    const frame = own ? null : recall(localStorage, `${KEY}:frame`);
    if (frame) Object.assign(state, { use: frame.use, language: frame.language });
    for (const use of own ? [] : USES) {
      const tab = recall(localStorage, `${KEY}:${use}`);
      if (!tab) continue;
      state.ids[use] = tab.id;
      state.works[tab.id] = tab.work;
      state.past[use] = tab.past;
      state.future[use] = tab.future;
      versions[use] = tab.version;
    }
    for (const use of USES) upgrade(state, use, versions[use]);
    return state;
  } catch {
    return first;
  }
}

/** @returns {KeptBooklet | null} */
export function savedBooklet() {
  try {
    return /** @type {KeptBooklet | null} */ (recall(localStorage, BOOKLET_KEY));
  } catch {
    return null;
  }
}

/** @type {(booklet: KeptBooklet) => boolean} Whether it was saved. */
export function saveBooklet(booklet) {
  try {
    remember(localStorage, BOOKLET_KEY, booklet);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {State} state
 * @param {Set<UseName>} edited The tabs that were changed in this window. Each is taken out once it is saved.
 * @returns {boolean} Whether it was saved.
 */
export function saveDraft(state, edited) {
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
