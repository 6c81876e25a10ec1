// What the build makes, and what it makes it with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { ensureWasmTarget, WASM_TARGET } from "../../../scripts/lib/rust.js";
import { which } from "../../../scripts/lib/shell.js";
import { gzippedSize } from "../../../scripts/lib/size.js";
import { copyCheckout } from "../support/checkout.js";
import { countPixels, host, isLit, painted, seen, someHeld, until, visit } from "../support/harness.js";
import { withGpu } from "../support/webgl.js";

const sh = (program, args, options) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options });

test("the download is under 61,500 bytes, gzipped", (t) => {
  const size = gzippedSize("dist/starwell.js");
  t.diagnostic(`${size} bytes`);
  assert.ok(size < 61_500, `${size} bytes`);
});

test("the wasm names no folder of the machine that built it", () => {
  const [packed] = readFileSync("dist/starwell.js", "utf8").match(/[\w+/=]{10000,}/);
  const wasm = inflateSync(Buffer.from(packed, "base64"));
  assert.ok(WebAssembly.validate(wasm));
  for (const folder of [homedir(), process.cwd(), ".cargo", ".rustup"]) assert.ok(!wasm.includes(folder), folder);
});

test("a debug build prints the log of a shader that fails", async () => {
  const copy = copyCheckout("target/debug-build");
  sh("npm", ["run", "build", "--", "--debug"], { cwd: copy });
  const spoilShaders = () => {
    webgl.before.shaderSource = (_, args) => {
      args[1] += "mistake";
    };
  };
  const page = await visit(host('<star-well figure="Hi"></star-well>'), withGpu(spoilShaders));
  await page.addScriptTag({ path: join(copy, "dist/starwell.js") });
  await painted(page);
  assert.match(page.logs.join(), /a shader has failed[\s\S]*ERROR.*mistake/);
});

test("the crate packs, and builds from its package", () => {
  sh("cargo", ["package", "--allow-dirty"]);
});

test("the crate's docs show `Sky`, and nothing that only the element needs", () => {
  ensureWasmTarget();
  assert.ok(readFileSync("Cargo.toml", "utf8").includes(`docs.rs]\ntargets = ["${WASM_TARGET}"]`));
  sh("cargo", ["doc", "--no-deps", "--all-features", "--target", WASM_TARGET]);
  const read = (name) => readFileSync(`target/${WASM_TARGET}/doc/starwell/${name}.html`, "utf8");
  const isListed = (method) => read("struct.Sky").includes(`id="method.${method}"`);
  assert.deepEqual(["draw", "set", "attach", "stretch"].map(isListed), [true, true, false, false]);
  assert.doesNotMatch(read("all"), /FIGURE_BOX/);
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

test("a dependent's own build of `Sky` takes options and presets by name", async () => {
  const [wasm, folder] = [`target/${WASM_TARGET}/debug/starwell.wasm`, "target/dependent"];
  sh("cargo", ["rustc", "--lib", "--crate-type=cdylib", "--target", WASM_TARGET]);
  sh("cargo", ["run", "--package", "xtask", "--", wasm, folder]);
  const files = ["starwell.js", "starwell_bg.wasm"].map((name) => readFileSync(join(folder, name), "base64"));
  const page = await visit(host(""));
  const answers = await page.evaluate(async ([script, wasm]) => {
    const { default: init, Sky } = await import(`data:text/javascript;base64,${script}`);
    await init({ module_or_path: `data:application/wasm;base64,${wasm}` });
    const sky = new Sky(document.createElement("canvas"), 7);
    const calls = [
      () => sky.preset("galaxy") ?? sky.meteors().length / 5,
      () => sky.set("radius", 1e6),
      () => sky.set("background", "rgb(255 0 0 / 20%)"),
      () => sky.set("background", "night"),
      () => sky.set("size", 1),
      () => sky.preset("calm"),
    ];
    return Promise.all(calls.map((call) => Promise.try(call).catch(({ message }) => message)));
  }, files);
  assert.deepEqual(answers, [
    600,
    2000,
    "#ff000033",
    "Sky needs a CSS colour for background",
    "Sky has no option named size",
    "Sky has no preset named calm",
  ]);
});

const [, OLDEST] = readFileSync("Cargo.toml", "utf8").match(/rust-version = "(.*)"/);
const PREFIX = resolve("target", `rust-${OLDEST}`);
const skip = !process.env.CI && !existsSync(PREFIX) && "skipped: it installs a second Rust, so it needs CI to be set";

test(`Rust ${OLDEST}, the oldest that the README names, builds a sky that runs`, { skip }, async () => {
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
  const copy = copyCheckout(join(PREFIX, "built"));
  const env = { ...process.env, PATH: join(PREFIX, "bin") + delimiter + process.env.PATH };
  assert.ok(sh("rustc", ["--version"], { env }).includes(OLDEST));
  sh(process.execPath, ["scripts/run.mjs", "build"], { cwd: copy, env });

  const script = readFileSync(join(copy, "dist/starwell.js"), "utf8");
  const page = await painted(await visit(host(`<script>${script}</script><star-well></star-well>`)));
  await page.mouse.move(400, 200);
  await until(page, someHeld);
  await seen(page, (picture) => countPixels(picture, isLit) > 400);
  assert.deepEqual(page.logs, []);
});
