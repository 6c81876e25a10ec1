// A copy of the checkout, for a test that builds. Other tests are reading our own dist at the same time.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Copies the files as they are now, committed or not, into a folder that is removed when this process ends. */
export function copySources({ preserveTimestamps = true } = {}) {
  const copy = mkdtempSync(join(tmpdir(), "starwell-"));
  process.once("exit", () => rmSync(copy, { recursive: true, force: true }));
  const paths = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of String(paths).split("\0").filter(existsSync)) {
    cpSync(path, join(copy, path), { preserveTimestamps });
  }
  return copy;
}

/**
 * The same, ready to build. It shares our `target`, where Cargo finds nothing to do because the files keep their times.
 * A test that edits Rust or uses another compiler must name a `target` of its own, which stays warm between runs.
 */
export function copyCheckout(target = "target") {
  const copy = copySources({ preserveTimestamps: target === "target" });
  mkdirSync(target, { recursive: true });
  symlinkSync(resolve(target), join(copy, "target"), "junction");
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  return copy;
}
