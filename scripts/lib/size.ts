import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { output } from "./shell.js";

/** A file's bytes after `gzip -9`. Node's zlib, which packs a little differently, stands in where gzip is missing. */
export function gzippedSize(path: string): number {
  const packed = output("gzip", ["-9", "--no-name", "--stdout", path], { encoding: "hex" });
  return packed ? packed.length / 2 : gzipSync(readFileSync(path), { level: 9 }).length;
}
