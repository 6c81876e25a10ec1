// The crate into www/generated: its wasm, packed into a JavaScript module with its bindings.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zlibAsync } from "@gfx/zopfli";
import { ensureWasmTarget, WASM_TARGET } from "./rust.js";
import { output, run, script } from "./shell.js";

const OUT = join("www", "generated");
const at = (file: string): string => join(OUT, file);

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
];

/** A debug build keeps its names, and prints panics to the console. */
export async function buildWasm(isDebug: boolean): Promise<void> {
  const profile = isDebug ? "debug" : "release";
  ensureWasmTarget();
  // The crate type is not in Cargo.toml, since a cdylib beside an rlib loses link-time optimisation.
  const crate = ["rustc", "--lib", "--crate-type=cdylib", "--features=small-allocator", "--target", WASM_TARGET];
  run("cargo", isDebug ? crate : [...crate, "--release"]);
  const { target_directory: target } = JSON.parse(
    output("cargo", ["metadata", "--no-deps", "--format-version=1"]) ?? "",
  );
  const wasm = join(target, WASM_TARGET, profile, "starwell.wasm");
  rmSync(OUT, { recursive: true, force: true });
  run("cargo", ["run", "--package", "xtask", "--", profile, wasm, OUT]);

  const shortNames = optimise(isDebug ? ["--debuginfo"] : SHRINK);
  const packed = await zlibAsync(readFileSync(at("packed.wasm")), { numiterations: isDebug ? 1 : 50 });
  writeBindings(shortNames, Buffer.from(packed).toString("base64"));
}

interface ShortNames {
  /** Module, old name and new name. */
  imports: [string, string, string][];
  /** Old name and new name. */
  exports: [string, string][];
}

/** Runs wasm-opt. The imports' names hold hashes, which do not compress, so it shortens them too. */
function optimise(flags: string[]): ShortNames {
  const files = [at("starwell_bg.wasm"), "--output", at("packed.wasm")];
  const shorten = ["--minify-imports-and-exports-and-modules", "--strip-target-features"];
  const report = output(process.execPath, [script("binaryen", "wasm-opt"), ...files, ...flags, ...shorten], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (!report) throw new Error("wasm-opt failed");
  return JSON.parse(report);
}

function writeBindings({ imports, exports }: ShortNames, packedWasm: string): void {
  const shortExports = new Map(exports);
  const glue = readFileSync(at("starwell_bg.js"), "utf8").replace(
    /\bwasm\.(\w+)/g,
    (_, name: string) => `wasm.${shortExports.get(name) ?? name}`,
  );
  const table = imports.map(([, name, short]) => `${JSON.stringify(short)}: ${name}`);
  writeFileSync(
    at("bindings.js"),
    `${glue}
export const packedWasm = "${packedWasm}";
export const imports = { a: { ${table.join(", ")} } };
export function start(exports) {
    __wbg_set_wasm(exports);
    wasm.${shortExports.get("__wbindgen_start")}();
}
`,
  );
  writeFileSync(
    at("bindings.d.ts"),
    `${readFileSync(at("starwell.d.ts"), "utf8").replace(/^.*Symbol\.dispose.*\n/m, "")}
export const packedWasm: string;
export const imports: WebAssembly.Imports;
export function start(exports: WebAssembly.Exports): void;
`,
  );
}
