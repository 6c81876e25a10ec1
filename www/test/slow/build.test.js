// What the build makes, and what it makes it with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";
import { ensureWasmTarget, WASM_TARGET } from "../../../scripts/lib/rust.js";
import { which } from "../../../scripts/lib/shell.js";
import { gzippedSize } from "../../../scripts/lib/size.js";
import { countPixels, host, isLit, painted, seen, someHeld, until, visit } from "../support/harness.js";

const sh = (program, args, options) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options });

test("the download is no larger than the docs say", (t) => {
  const stated = readFileSync("docs/performance.md", "utf8").match(/`dist\/starwell\.js` to ([\d,]+) bytes/)[1];
  const size = gzippedSize("dist/starwell.js");
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= Number(stated.replace(",", "")));
});

test("the wasm names no folder of the machine that built it", () => {
  const wasm = readFileSync("www/generated/starwell_bg.wasm", "latin1");
  for (const folder of [homedir(), process.cwd(), ".cargo", ".rustup"]) assert.ok(!wasm.includes(folder), folder);
});

test("a dependent gets `Sky` and no more, or with no default features no browser crate and no export", () => {
  ensureWasmTarget();
  const exportsWith = (...flags) => {
    sh("cargo", ["rustc", "--lib", "--crate-type=cdylib", "--target", WASM_TARGET, ...flags]);
    const module = new WebAssembly.Module(readFileSync(`target/${WASM_TARGET}/debug/starwell.wasm`));
    return WebAssembly.Module.exports(module)
      .filter(({ kind }) => kind === "function")
      .map(({ name }) => name);
  };
  const names = exportsWith()
    .filter((name) => !name.startsWith("__"))
    .map((name) => name.replace(/_[0-9a-f]{16}$/, ""));
  const members = "draw figure held meteors new point preset release resize resting set tick wells".split(" ");
  assert.deepEqual(
    names.sort(),
    members.map((member) => `sky_${member}`),
  );
  assert.deepEqual(exportsWith("--no-default-features"), []);
  const tree = sh("cargo", ["tree", "--no-default-features", "--edges=normal", "--target", WASM_TARGET]);
  assert.equal(tree.trim().split("\n").length, 1);
});

const [, OLDEST] = readFileSync("Cargo.toml", "utf8").match(/rust-version = "(.*)"/);
const PREFIX = resolve("target", `rust-${OLDEST}`);
const skip = !process.env.CI && !existsSync(PREFIX) && "skipped: it installs a second Rust, so it needs CI to be set";

test(`Rust ${OLDEST}, the oldest that the README names, builds a sky that runs`, { skip }, async (t) => {
  assert.ok(readFileSync("README.md", "utf8").includes(`${OLDEST} or later`));
  if (!existsSync(PREFIX)) {
    assert.ok(which("micromamba"), "micromamba is missing");
    sh("micromamba", [
      "create",
      "-yq",
      "-p",
      PREFIX,
      "-c",
      "conda-forge",
      `rust=${OLDEST}`,
      `rust-std-${WASM_TARGET}=${OLDEST}`,
    ]);
  }
  const copy = mkdtempSync(join(tmpdir(), "starwell-"));
  t.after(() => rmSync(copy, { recursive: true }));
  const paths = sh("git", ["ls-files", "--cached", "--others", "--exclude-standard"]).trim().split("\n");
  for (const path of paths.filter((path) => existsSync(path))) cpSync(path, join(copy, path));
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));

  const env = {
    ...process.env,
    PATH: join(PREFIX, "bin") + delimiter + process.env.PATH,
    CARGO_TARGET_DIR: join(PREFIX, "built"),
  };
  assert.ok(sh("rustc", ["--version"], { env }).includes(OLDEST));
  sh(process.execPath, ["scripts/run.mjs", "build"], { cwd: copy, env });

  const script = readFileSync(join(copy, "dist/starwell.js"), "utf8");
  const page = await painted(await visit(host(`<script>${script}</script><star-well></star-well>`)));
  await page.mouse.move(400, 200);
  await until(page, someHeld);
  await seen(page, (picture) => countPixels(picture, isLit) > 400);
  assert.deepEqual(page.logs, []);
});
