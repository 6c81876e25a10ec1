// The parts of the test suite, and running several of them at once.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { install } from "../install.mjs";
import { findChromium } from "./chromium.js";
import { ensureLinters, ensureWasmTarget, WASM_TARGET } from "./rust.js";
import { run, script } from "./shell.js";

type Command = [program: string, ...args: string[]];

interface Part {
  /** `lint`, `rust`, or a test file's folder and name, as in `element/layout`. */
  name: string;
  commands: Command[];
  /** Its file, if it can share a process and a browser with other parts. */
  sharedFile?: string;
}

/** One more than there are cores, since a part often waits for a frame. A browser can keep several busy. */
const AT_ONCE = Math.min(availableParallelism() + 1, 4);

const clippy = (...flags: string[]): Command => ["cargo", "clippy", ...flags, "--", "--deny=warnings"];

const LINT: Part = {
  name: "lint",
  commands: [
    ["cargo", "fmt", "--all", "--check"],
    clippy("--workspace", "--all-targets"),
    clippy("--target", WASM_TARGET),
    clippy("--target", WASM_TARGET, "--all-features"),
    clippy("--target", WASM_TARGET, "--no-default-features"),
    clippy("--target", WASM_TARGET, "--no-default-features", "--features=element"),
    [process.execPath, script("@biomejs/biome", "biome"), "check", "--error-on-warnings"],
    [process.execPath, script("typescript", "tsc")],
  ],
};

const RUST: Part = {
  name: "rust",
  commands: [
    ["cargo", "test", "--locked"],
    ["cargo", "run", "--example", "three_acts"],
  ],
};

const SLOW_RUST: Part = { name: "slow/month", commands: [["cargo", "test", "--locked", "--tests", "--", "--ignored"]] };

/** Starting Node and a browser costs as much as three tests, so `npm test` deals its files into this many batches. */
const BATCHES = 2 * AT_ONCE;

const BROWSER_FOLDERS = ["playground", "element"];

const node = (...args: string[]): Command => [process.execPath, "--import=tsx", "--test-reporter=spec", ...args];

function partsIn(folder: string): Part[] {
  const files = readdirSync(`www/test/${folder}`).filter((file) => file.endsWith(".test.js"));
  return files.map((file) => {
    const path = `./www/test/${folder}/${file}`;
    return {
      name: `${folder}/${file.replace(".test.js", "")}`,
      commands: [node(path)],
      sharedFile: BROWSER_FOLDERS.includes(folder) ? path : undefined,
    };
  });
}

/** The same tests in fewer parts. */
export function inBatches(parts: Part[]): Part[] {
  const sharing = parts.filter(({ sharedFile }) => sharedFile);
  const batches = Array.from({ length: BATCHES }, (_, turn): Part => {
    const batch = sharing.filter((_, index) => index % BATCHES === turn);
    const imports = batch.map(({ sharedFile }) => `import "${sharedFile}";`).join("");
    const name = batch.map(({ name }) => name).join(" ");
    return { name, commands: [node("--input-type=module", "--eval", imports)] };
  });
  return [...batches, ...parts.filter(({ sharedFile }) => !sharedFile)];
}

// The unit tests come last, since short parts fill the end of a run best.
export const QUICK = [LINT, RUST, ...[...BROWSER_FOLDERS, "unit"].flatMap(partsIn)];
export const SLOW = [SLOW_RUST, ...partsIn("slow")];
export const HOSTS = partsIn("hosts");

/** The parts that the command line names, or else all. A name is a file's, a folder's or both. */
export function chosen(known: Part[]): Part[] {
  const names = process.argv.slice(3);
  const isNamed = (part: Part, name: string): boolean => `/${part.name}/`.includes(`/${name}/`);
  const unknown = names.find((name) => !known.some((part) => isNamed(part, name)));
  if (unknown) throw new Error(`No part is named ${unknown}. The parts: ${known.map(({ name }) => name).join(", ")}`);
  if (names.length === 0) return known;
  return known.filter((part) => names.some((name) => isNamed(part, name)));
}

/**
 * Builds once, runs the parts, and throws if any fails. No part may write to dist, which they all read.
 * Its last line counts the parts that are `leftOut`, and the cases that sweeps have left out.
 */
export async function runParts(parts: Part[], leftOut: Part[] = []): Promise<void> {
  const start = performance.now();
  prepare(parts);
  report("ok", "build", start);

  const waiting = [...parts];
  const failed: string[] = [];
  let casesLeftOut = 0;
  const work = async (): Promise<void> => {
    for (let part = waiting.shift(); part; part = waiting.shift()) {
      const { hasPassed, printed } = await runPart(part, parts.length === 1);
      if (!hasPassed) failed.push(part.name);
      for (const [, count] of printed.matchAll(/# left out (\d+)/g)) casesLeftOut += Number(count);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  const rest = `. Left to npm run test:all: ${casesLeftOut} cases of sweeps, and ${leftOut.length} slow parts and hosts`;
  report(failed.length ? "FAILED" : "ok", leftOut.length > 0 ? `in all${rest}` : "in all", start);
  if (failed.length) throw new Error(`Failed: ${failed.join(", ")}`);
}

function prepare(parts: Part[]): void {
  findChromium();
  // It may put a Rust on PATH, which the parts inherit.
  ensureWasmTarget();
  const hasHosts = parts.some((part) => HOSTS.includes(part));
  if (hasHosts) install("www/test/hosts");
  // The hosts get the files that a user would download.
  run(process.execPath, ["scripts/run.mjs", hasHosts ? "release" : "build"]);
  if (parts.includes(LINT)) ensureLinters();
}

/** A part that runs alone prints as it goes. Any other prints only its failure, or what it skipped. */
async function runPart({ name, commands }: Part, isAlone: boolean): Promise<{ hasPassed: boolean; printed: string }> {
  const start = performance.now();
  let printed = "";
  let hasPassed = true;
  for (const [program, ...args] of commands) {
    const child = spawn(program, args, { stdio: isAlone ? "inherit" : ["ignore", "pipe", "pipe"] });
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text) => {
        printed += text;
      });
    }
    const [status] = await once(child, "close");
    if (status !== 0) hasPassed = false;
  }
  report(hasPassed ? "ok" : "FAILED", name, start);
  const skipped = printed.match(/^.*# skipped.*\n/gm) ?? [];
  process.stdout.write(hasPassed ? skipped.join("") : printed);
  return { hasPassed, printed };
}

function report(outcome: string, name: string, start: number): void {
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${outcome.padEnd(6)}${seconds.padStart(7)} s  ${name}`);
}
