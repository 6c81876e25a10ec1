// The WordPress plugin into dist.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { spellings } from "../../www/shared/spelling.js";

export const PLUGIN_FOLDER = "dist/wordpress";

const inPlugin = (file: string): string => join(PLUGIN_FOLDER, file);

/** It takes the built script and the generated table, so it comes after the build. */
export async function buildPlugin(): Promise<void> {
  cpSync("www/wordpress/plugin", PLUGIN_FOLDER, { recursive: true });
  cpSync("dist/starwell.js", inPlugin("starwell.js"));

  for (const file of ["starwell.php", "readme.txt"].map(inPlugin)) {
    writeFileSync(file, readFileSync(file, "utf8").replace("{version}", manifest.version));
  }

  const { OPTIONS } = await import("../../www/generated/options.js");
  const { SKY_NAMES } = await import("../../www/wordpress/editor/options.js");
  const { PRESET_NAMES } = await import("../../www/shared/presets.js");
  const { LONGEST_FIGURE, NAMES } = await import("../../www/shared/read.js");
  const table = {
    /** The options that a post may give, by each of their spellings. */
    names: Object.fromEntries(SKY_NAMES.flatMap((name) => spellings(name).map((spelling) => [spelling, name]))),
    /** Each spelling of all that the element takes. */
    attributes: NAMES.flatMap(spellings),
    defaults: Object.fromEntries(Object.entries(OPTIONS).map(([name, option]) => [name, option.default])),
    presets: PRESET_NAMES,
    longestFigure: LONGEST_FIGURE,
  };
  writeFileSync(inPlugin("options.json"), `${JSON.stringify(table, null, 2)}\n`);

  // A page puts the stars on the post's own colour. A feed needs them on the night's.
  const stars = readFileSync("www/night.svg", "utf8");
  const ground = `<rect width="100%" height="100%" fill="${OPTIONS.background.default}"/>`;
  writeFileSync(inPlugin("stars.svg"), stars);
  writeFileSync(inPlugin("night.svg"), stars.replace(/<svg.*?>/s, `$&${ground}`));

  // Not minified: only editors load it, and a site's owner should be able to read it.
  await build({
    entryPoints: ["www/wordpress/editor/index.tsx"],
    outfile: inPlugin("editor.js"),
    bundle: true,
    target: "es2022",
  });
}
