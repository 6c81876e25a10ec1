// Running other programs, the same way on every system.

import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Runs a program in the open, and throws if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (status === 0) return;
  const command = [program, ...args].join(" ");
  const cause = error ? ` (${error.message})` : "";
  throw new Error(`Failed: ${command}${cause}`);
}

/** What a program prints, or undefined if it is missing or fails. */
export function output(program: string, args: string[], options: SpawnSyncOptions = {}): string | undefined {
  const { status, stdout } = spawnSync(program, args, options);
  return status === 0 ? String(stdout).trim() : undefined;
}

/** The script behind an npm package's command. Node runs that directly, where Windows would need a shell. */
export function script(packageName: string, command: string): string {
  const folder = join("node_modules", packageName);
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, manifest.bin[command]);
}

/** The first of these programs that is on PATH. */
export function which(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const files = names.map((name) => (process.platform === "win32" ? `${name}.exe` : name));
  const paths = files.flatMap((file) => folders.map((folder) => join(folder, file)));
  return paths.find((path) => existsSync(path));
}
