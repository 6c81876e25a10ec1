// Finding a Rust that can build for the browser.

import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { output, run, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** Milliseconds. Behind some proxies rustup waits for ever. */
const RUSTUP_TIME_LIMIT = 120_000;

/** conda-forge has the wasm library for only some versions. */
const CONDA_RUST = "1.96.0";
const CONDA_PREFIX = resolve("target", "conda-rust");

function hasWasmTarget(): boolean {
  const library = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return library !== undefined && existsSync(library);
}

function rustup(...args: string[]): void {
  console.error(`Running rustup ${args.join(" ")}`);
  output("rustup", args, { timeout: RUSTUP_TIME_LIMIT });
}

function useCondaRust(): void {
  const folders = [join(CONDA_PREFIX, "bin"), join(CONDA_PREFIX, "Library", "bin")];
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}

/** Tries what is there, then rustup, then micromamba, and then says what to install. */
export function ensureWasmTarget(): void {
  if (!hasWasmTarget() && existsSync(CONDA_PREFIX)) useCondaRust();
  if (!which("cargo"))
    throw new Error("Rust is missing. Install rustup from https://rustup.rs, then run: rustup default stable");
  if (!hasWasmTarget() && which("rustup")) rustup("target", "add", WASM_TARGET);
  if (!hasWasmTarget() && which("micromamba")) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "-y", "-q", "-p", CONDA_PREFIX, "-c", "conda-forge", ...packages]);
    useCondaRust();
  }
  if (!hasWasmTarget()) throw new Error(`Rust cannot build WebAssembly. Run: rustup target add ${WASM_TARGET}`);
}

export function ensureLinters(): void {
  const arePresent = (): boolean => ["fmt", "clippy"].every((tool) => output("cargo", [tool, "--version"]));
  if (!arePresent() && which("rustup")) rustup("component", "add", "rustfmt", "clippy");
  if (!arePresent()) throw new Error("Rust's linters are missing. Run: rustup component add rustfmt clippy");
}
