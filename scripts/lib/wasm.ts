// The crate into www/generated: the wasm, and wasm-bindgen's bindings as it wrote them.

import { readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { zlibAsync } from "@gfx/zopfli";
import { ensureWasmTarget, WASM_TARGET } from "./rust.js";
import { output, run, script } from "./shell.js";

export const MODULE_BINDINGS = join("www", "generated");

/** starwell.js exports no `Sky`, so its wasm leaves out what only programs call. */
export const SCRIPT_BINDINGS = join(MODULE_BINDINGS, "script");

/** For wasm-opt. Rust's stack lies lowest in memory and grows down, so the first kilobyte is never used. */
const SHRINK = [
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** A debug build keeps its names, and prints panics to the console. */
export async function buildWasm(isDebug: boolean): Promise<void> {
  ensureWasmTarget();
  rmSync(MODULE_BINDINGS, { recursive: true, force: true });
  for (const [folder, features, profile] of [
    [MODULE_BINDINGS, "element,web", "release"],
    [SCRIPT_BINDINGS, "element", "script"],
  ] as const) {
    run("cargo", ["run", "--locked", "--package", "xtask", "--", compile(features, isDebug ? "dev" : profile), folder]);
    const wasm = wasmIn(folder);
    run(process.execPath, [
      script("binaryen", "wasm-opt"),
      wasm,
      "--output",
      wasm,
      ...(isDebug ? ["--debuginfo"] : SHRINK),
    ]);
  }
}

/** The wasm beside these bindings, deflated and in base64. */
export async function packWasm(folder: string, isDebug: boolean): Promise<string> {
  const packed = await zlibAsync(readFileSync(wasmIn(folder)), { numiterations: isDebug ? 1 : 15 });
  return Buffer.from(packed).toString("base64");
}

function wasmIn(folder: string): string {
  return join(folder, "starwell_bg.wasm");
}

/** Returns the path of the wasm. */
function compile(features: string, profile: string): string {
  // A panic's message names its source file, and must not name the builder's folders with it.
  const folders = [process.env.CARGO_HOME ?? join(homedir(), ".cargo"), output("rustc", ["--print", "sysroot"]) ?? ""];
  const remap = folders.map((folder) => `--remap-path-prefix=${resolve(folder)}=`);
  // The crate type is not in Cargo.toml, since a cdylib beside an rlib loses link-time optimisation.
  run("cargo", [
    ...["rustc", "--locked", "--lib", "--crate-type=cdylib", "--profile", profile],
    ...["--target", WASM_TARGET, "--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(remap)}`],
    ...["--no-default-features", `--features=small-allocator,${features}`],
  ]);
  const metadata = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"]) ?? "");
  return join(metadata.target_directory, WASM_TARGET, profile === "dev" ? "debug" : profile, "starwell.wasm");
}
