// The workflow's last step, with a mock of `gh` that keeps one release in a file.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";

const GH = `#!/usr/bin/env node
const fs = require("node:fs");
const [command, tag, ...rest] = process.argv.slice(3);
const files = rest.filter((word) => !word.startsWith("--"));
let release = JSON.parse(fs.readFileSync(process.env.RELEASE));

if (tag !== "v1.0.0" || (command === "create") === Boolean(release)) process.exit(1);
if (command === "create") release = { notes: "generated", isDraft: false, files };
if (command === "edit" && rest.includes("--draft=false")) release.isDraft = false;
if (command === "upload") {
  if (release.locks && !release.isDraft) process.exit(1);
  if (!rest.includes("--clobber") && files.some((file) => release.files.includes(file))) process.exit(1);
  release.files = [...new Set([...release.files, ...files])];
}
fs.writeFileSync(process.env.RELEASE, JSON.stringify(release));
`;

const FILES = ["starwell.js", "SHA256SUMS"];
const skip = process.platform === "win32";

/** Runs the step where GitHub has this release, and returns its status and the release after it. */
function publish(t, release) {
  const folder = mkdtempSync(join(tmpdir(), "starwell-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const env = { PATH: folder + delimiter + process.env.PATH, RELEASE: join(folder, "release.json") };
  writeFileSync(join(folder, "gh"), GH, { mode: 0o755 });
  writeFileSync(env.RELEASE, JSON.stringify(release));
  const { status } = spawnSync(".github/publish-release", ["v1.0.0", ...FILES], { env });
  return [status, JSON.parse(readFileSync(env.RELEASE))];
}

test("a new tag gets a release with its files", { skip }, (t) => {
  assert.deepEqual(publish(t, null), [0, { notes: "generated", isDraft: false, files: FILES }]);
});

for (const [what, release] of Object.entries({
  "a release that was published on the site": { isDraft: false, files: [] },
  "a draft that will be locked once it is published": { isDraft: true, files: [], locks: true },
  "a release that an earlier run left with one file": { isDraft: false, files: [FILES[0]] },
})) {
  test(`${what} gets the files, and keeps its notes`, { skip }, (t) => {
    const before = { ...release, notes: "by hand" };
    assert.deepEqual(publish(t, before), [0, { ...before, isDraft: false, files: FILES }]);
  });
}

test("a release that takes no files fails the step", { skip }, (t) => {
  const locked = { isDraft: false, files: [], locks: true };
  assert.deepEqual(publish(t, locked), [1, locked]);
});

test("the release is built with the Rust that the tests ran with", () => {
  const workflow = readFileSync(".github/workflows/ci.yml", "utf8");
  const versions = workflow.match(/(?<=rust:|toolchain install |rustup default )[\d.]+/g);
  assert.match(versions[0], /^\d+\.\d+\.\d+$/);
  assert.deepEqual(versions, Array(3).fill(versions[0]));
});
