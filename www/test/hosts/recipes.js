// The snippets of docs/hosts.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** The snippets under a heading. The caller names the language of each, so that none goes untested. */
export function recipe(heading, ...languages) {
  const sections = readFileSync("docs/hosts.md", "utf8").split(/^## /m);
  const blocks = [...sections.find((text) => text.startsWith(`${heading}\n`)).matchAll(/^```(\w+)\n(.*?)^```$/gms)];
  assert.deepEqual(
    blocks.map(([, language]) => language),
    languages,
  );
  return blocks.map(([, , code]) => code);
}
