// The WordPress plugin into dist.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import manifest from "../../package.json" with { type: "json" };

export const PLUGIN_FOLDER = "dist/wordpress";

const inPlugin = (file: string): string => join(PLUGIN_FOLDER, file);

/** It takes the built script and the generated table, so it comes after the build. */
export async function buildPlugin(): Promise<void> {
  cpSync("www/wordpress/plugin", PLUGIN_FOLDER, { recursive: true });
  cpSync("dist/starwell.js", inPlugin("starwell.js"));

  const main = inPlugin("starwell.php");
  writeFileSync(main, readFileSync(main, "utf8").replace("{version}", manifest.version));

  const { SKY_NAMES } = await import("../../www/wordpress/editor/options.js");
  writeFileSync(inPlugin("names.json"), `${JSON.stringify(SKY_NAMES, null, 2)}\n`);

  // Not minified: only editors load it, and a site's owner should be able to read it.
  await build({
    entryPoints: ["www/wordpress/editor/index.tsx"],
    outfile: inPlugin("editor.js"),
    bundle: true,
    target: "es2022",
  });
}
