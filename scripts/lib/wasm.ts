// The crate into www/generated: the wasm, and wasm-bindgen's bindings as it wrote them.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { zlibAsync } from "@gfx/zopfli";
import { ensureWasmTarget, WASM_TARGET } from "./rust.js";
import { output, run, script } from "./shell.js";

const BINDINGS = join("www", "generated");
const WASM = join(BINDINGS, "starwell_bg.wasm");

/** Packing takes longer than all the rest of a warm build, so each result is kept here under its input's hash. */
const CACHE = join("target", "packed");

/** For wasm-opt. Rust's stack lies lowest in memory and grows down, so the first kilobyte is never used. */
const SHRINK = [
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  // Small functions, with like ones side by side, compress better.
  "--one-caller-inline-max-function-size=20",
  "--reorder-functions-by-name",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
  // Each of wasm-bindgen's names ends in a hash, which does not compress. This prints the short ones that it gives.
  "--minify-imports-and-exports-and-modules",
];

/** What wasm-opt calls the module that all imports come from. */
const SHORT_MODULE_NAME = "a";

export interface Wasm {
  /** Shrunk, deflated and in base64. */
  packed: string;
  /** The short name of each import and export, by the name that the bindings use. */
  shortNames: Record<string, string>;
}

interface Renaming {
  imports: [module: string, name: string, short: string][];
  exports: [name: string, short: string][];
}

/** A debug build keeps its names, and prints panics to the console. */
export async function buildWasm(isDebug: boolean): Promise<Wasm> {
  ensureWasmTarget();
  run("cargo", ["run", "--locked", "--package", "xtask", "--", compile(isDebug ? "dev" : "release"), BINDINGS]);

  const flags = isDebug ? ["--debuginfo"] : SHRINK;
  const hash = createHash("sha256").update(readFileSync(WASM)).update(`${flags}`).digest("hex");
  const cached = join(CACHE, `${hash}.json`);
  if (!existsSync(cached)) {
    const shortNames = optimize(flags);
    const deflated = await zlibAsync(readFileSync(WASM), { numiterations: isDebug ? 1 : 15 });
    const wasm: Wasm = { packed: Buffer.from(deflated).toString("base64"), shortNames };
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(cached, JSON.stringify(wasm));
  }
  return JSON.parse(readFileSync(cached, "utf8"));
}

/** Rewrites the wasm in place, and returns its short names. */
function optimize(flags: string[]): Wasm["shortNames"] {
  const command = [script("binaryen", "wasm-opt"), WASM, "--output", WASM, ...flags];
  const printed = execFileSync(process.execPath, command, { encoding: "utf8" });
  if (!printed) return {};
  const { imports, exports }: Renaming = JSON.parse(printed);
  const names = imports.map(([, name, short]) => [name, short]);
  const modules = imports.map(([module]) => [module, SHORT_MODULE_NAME]);
  return Object.fromEntries([...modules, ...names, ...exports]);
}

/** Returns the path of the wasm. */
function compile(profile: string): string {
  // A panic's message names its source file, and must not name the builder's folders with it.
  const folders = [process.env.CARGO_HOME ?? join(homedir(), ".cargo"), output("rustc", ["--print", "sysroot"]) ?? ""];
  const remap = folders.map((folder) => `--remap-path-prefix=${resolve(folder)}=`);
  const rustFlags = JSON.stringify(remap);
  // The `web` feature would add 3 kB for what www/src/sky.ts does in a few lines.
  // The crate type is not in Cargo.toml, since a cdylib beside an rlib loses link-time optimisation.
  run("cargo", [
    ...["rustc", "--locked", "--lib", "--crate-type=cdylib", "--profile", profile],
    ...["--target", WASM_TARGET, "--config", `target.${WASM_TARGET}.rustflags=${rustFlags}`],
    ...["--no-default-features", "--features=small-allocator,element"],
  ]);
  const metadata = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"]) ?? "");
  return join(metadata.target_directory, WASM_TARGET, profile === "dev" ? "debug" : profile, "starwell.wasm");
}
