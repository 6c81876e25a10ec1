// What the npm scripts do before anything is installed.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

test("a Node that is older than the manifest allows is refused in a sentence", () => {
  const oldest = JSON.parse(readFileSync("package.json")).engines.node.slice(2);
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "20.9.0" })';
  const { status, stderr } = spawnSync(process.execPath, ["--import", pretend, "scripts/run.mjs", "build"]);
  assert.deepEqual([status, String(stderr).trim()], [1, `Starwell needs Node ${oldest} or later, and this is 20.9.0.`]);
});

test("with `allow-scripts` in the user's .npmrc the tools are installed, and npm can be run, the second time too", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "starwell-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = {
    "tool/package.json": '{ "name": "tool", "version": "1.0.0" }',
    "package.json": '{ "devDependencies": { "tool": "file:tool" }, "scripts": { "start": "node start.mjs" } }',
    "start.mjs": `import { install } from "${pathToFileURL(resolve("scripts/install.mjs"))}"; install(".");
      (await import("node:child_process")).execSync("npm ci --offline");`,
    npmrc: "allow-scripts=esbuild",
  };
  mkdirSync(join(folder, "tool"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const options = { cwd: folder, stdio: "pipe", env: { ...process.env, npm_config_userconfig: join(folder, "npmrc") } };
  execSync("npm install --package-lock-only --offline && npm start && npm start", options);
  assert.ok(existsSync(join(folder, "node_modules/tool/package.json")));
});
