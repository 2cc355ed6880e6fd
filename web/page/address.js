// The address, format version 1: `#v=1&use=handout&to=end&figures=star:6&…&end`. It has the keys of that tab's work that
// differ from `UNSAID`, and `file` where the puzzle file is in use. `use=play` is a handout's, with the number of one
// `sheet`. One that has `to=end` and no `end` was cut short. Keys and values are only ever added, and keep their meaning.
// A discreet sheet's link has all its further keys in `packed`, as base64, so that it shows no level.

import { say } from "../../src/render/page/words.js";
import { fieldsOf, takes } from "./fields.js";
import { UNSAID, exampleOf, listOf, needsFile } from "./work.js";

const VERSION = "1";
const MAX_ADDRESS = 30_000;
/** A key is repeated for each of its ticks. */
const TICKS = ["grade", "level", "without"];
const MAX_QUOTED = 40;

/**
 * @param {UseName} use
 * @param {Work} work
 * @param {string} file
 * @param {number} [sheet] Makes it a pupils' link.
 * @returns {string | null} Nothing if it would be too long.
 */
export function addressOf(use, work, file, sheet) {
  const head = new URLSearchParams({ v: VERSION, use: sheet ? "play" : use, to: "end" });
  const keys = new URLSearchParams();
  if (sheet) keys.append("sheet", `${sheet}`);
  for (const [name, value] of Object.entries(work)) {
    if (name.startsWith("_") || value === UNSAID[use][name]) continue;
    for (const each of TICKS.includes(name) ? listOf(value) : [value]) keys.append(name, each);
  }
  if (needsFile(work)) keys.append("file", file);
  const rest = sheet && work.discreet ? new URLSearchParams({ packed: btoa(`${keys}`).replaceAll("=", "") }) : keys;
  const address = `#${[head, rest, "end"].filter(String).join("&")}`.replaceAll("%3A", ":").replaceAll("%2C", ",");
  return address.length <= MAX_ADDRESS ? address : null;
}

/** @type {(address: string) => boolean} */
export const isForPupils = (address) => new URLSearchParams(address.slice(1)).get("use") === "play";

/** @type {(packed: string) => URLSearchParams} */
function unpacked(packed) {
  try {
    return new URLSearchParams(atob(packed));
  } catch (cause) {
    throw new Error(say("app-link-cut"), { cause });
  }
}

/**
 * If any of it is bad, it throws an error that says why.
 * @param {string} address
 * @returns {{ use: UseName, work: Work, file: string | null, sheet: number }}
 */
export function readAddress(address) {
  if (address.length > MAX_ADDRESS) throw new Error(say("app-link-long"));
  // A mail program may take the full stop or the bracket after a link for a part of it.
  const keys = new URLSearchParams(address.slice(1).replace(/&end[^&]*$/, "&end"));
  const [version, use] = [keys.get("v"), /** @type {UseName} */ (isForPupils(address) ? "handout" : keys.get("use"))];
  if (version !== VERSION && Number(version) > 1) throw new Error(say("app-link-newer"));
  if (version !== VERSION || !Object.hasOwn(UNSAID, use)) throw new Error(say("app-link-foreign"));
  if (keys.has("to") && !keys.has("end")) throw new Error(say("app-link-cut"));
  for (const [name, value] of unpacked(keys.get("packed") ?? "")) keys.append(name, value);
  const work = { ...UNSAID[use] };
  for (const name of Object.keys(work).filter((name) => keys.has(name) && !name.startsWith("_"))) {
    const [values, fields] = [keys.getAll(name), fieldsOf(use, name)];
    const bad = values.find((value) => fields.length > 0 && `${name}=${value}` !== "example=yes" && !fields.some((field) => takes(field, value)));
    if (bad !== undefined) throw new Error(say("app-link-setting", { name, value: bad.length > MAX_QUOTED ? `${bad.slice(0, MAX_QUOTED)}…` : bad }));
    work[name] = TICKS.includes(name) ? values.join(",") : values[0];
  }
  if (use === "handout") work.example = exampleOf(work);
  return { use, work, file: keys.get("file"), sheet: Number(keys.get("sheet") ?? 1) };
}
