// The playground into dist.

import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { bundle } from "./bundle.js";

/** What `buildPlayground` writes. */
export const PLAYGROUND_FILES = ["dist/playground.js", "dist/playground.css"];

/** It takes the package as any user would, so it comes after the scripts. */
export async function buildPlayground(isDebug: boolean): Promise<void> {
  const define = { STARWELL_SCRIPT: JSON.stringify(readFileSync("dist/starwell.js", "utf8")) };
  await bundle("www/playground/main.ts", "dist/playground.js", isDebug, { format: "iife", define });
  await build({ entryPoints: ["www/playground/styles/page.css"], outfile: "dist/playground.css", bundle: true });
}
