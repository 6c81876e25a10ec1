// What the Vue and Svelte apps have in common.

import assert from "node:assert/strict";
import { attempt, sh } from "./programs.js";
import { assertFollowsFinger, assertFollowsMouse, COMPONENT } from "./reader.js";
import { HEAD, publish } from "./site.js";

export const PAGE = `<!doctype html>${HEAD}<div id="app"></div><script type="module" src="/main.js"></script>`;

export const COMPILER_OPTIONS = {
  strict: true,
  skipLibCheck: true,
  moduleResolution: "bundler",
  target: "es2022",
  module: "preserve",
  jsx: "preserve",
  types: [],
};

export async function assertBuildsAndFollows(t, folder) {
  sh("vite build", folder);
  const address = await publish(t, folder, "dist");
  await assertFollowsMouse(address, COMPONENT, { hasCaption: true });
  await assertFollowsFinger(address);
}

/** Runs a checker of types, which must fault these components and no others. */
export function assertFaults(command, folder, components) {
  const { printed } = attempt(command, folder);
  const faulted = printed.split("\n").flatMap((line) => (/\berror /i.test(line) && line.match(/\w+\.\w+/)) || []);
  assert.deepEqual([...new Set(faulted)].sort(), Object.keys(components).sort(), printed);
}
