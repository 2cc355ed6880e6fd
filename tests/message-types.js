// Writes the type of every message that a script may say, so that tsc refuses a mistyped id or a missing argument.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const text = ["app", "page"].map((topic) => readFileSync(`locales/en/${topic}.ftl`, "utf8")).join("\n");
const rows = [];
for (const [, id, words] of text.matchAll(/^([a-z][\w-]*) =(.*(?:\n +.*)*)/gm)) {
  const names = [...words.matchAll(/\$(\w+)/g)].map(([, name]) => `"${name}"`);
  rows.push(`  "${id}": ${names.join(" | ") || "never"};`);
}
mkdirSync("target", { recursive: true });
writeFileSync("target/messages.d.ts", `interface Messages {\n${rows.join("\n")}\n}\n`);
