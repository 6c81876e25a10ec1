import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { output } from "./shell.js";

/** A file's bytes after `gzip -9`. Node's zlib, which packs a little differently, stands in where gzip is missing. */
export function gzippedSize(path: string): number {
  const hex = output("gzip", ["-9", "--no-name", "--stdout", path], { encoding: "hex" });
  if (hex) return hex.length / 2;
  return gzipSync(readFileSync(path), { level: 9 }).length;
}
