// npm test [-- <part>…]: every part, or only those named.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { findChromium } from "./lib/chromium.js";
import { ensureLinters, WASM_TARGET } from "./lib/rust.js";
import { run, script } from "./lib/shell.js";

const node = (...args: string[]): void => run(process.execPath, args);

/** The tests of the element's behaviour, which run a second time with `worker` on every sky. */
const BOTH_WAYS = ["colors", "departures", "far", "figures", "guest", "layout", "lifecycle", "page", "pointers"];

const BROWSER_TESTS = ["element", "playground", "slow"].flatMap((folder) =>
  readdirSync(join("www/test", folder)).map((file) => join(folder, file)),
);

const PARTS: Record<string, () => void> = {
  lint() {
    ensureLinters();
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["clippy", "--workspace", "--all-targets", "--", "--deny=warnings"]);
    for (const features of [
      ["--no-default-features"],
      ["--no-default-features", "--features=element"],
      [],
      ["--all-features"],
    ]) {
      run("cargo", ["clippy", ...features, "--target", WASM_TARGET, "--", "--deny=warnings"]);
    }
    node(script("@biomejs/biome", "biome"), "check", "--error-on-warnings");
    node(script("typescript", "tsc"));
  },
  rust() {
    run("cargo", ["test", "--locked"]);
    run("cargo", ["run", "--example", "three_acts"]);
    run("cargo", ["package", "--allow-dirty"]);
  },
};
for (const file of BROWSER_TESTS) {
  const [name, args] = [basename(file, ".test.js"), ["--import=tsx", "--test-reporter=spec", join("www/test", file)]];
  PARTS[name] = () => node(...args);
  if (BOTH_WAYS.includes(name)) {
    PARTS[`${name}-in-worker`] = () => run(process.execPath, args, { env: { ...process.env, IN_WORKER: "1" } });
  }
}

const names = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`No part is named ${unknown}. The parts: ${Object.keys(PARTS).join(", ")}`);

findChromium();
await import("./build.js");

const failed = names.filter((name) => {
  console.log(`\n== ${name}`);
  try {
    PARTS[name]?.();
    return false;
  } catch (error) {
    console.error(String(error));
    return true;
  }
});
if (failed.length) throw new Error(`Failed: ${failed.join(", ")}`);
console.log(`\nPassed: ${names.join(", ")}`);
