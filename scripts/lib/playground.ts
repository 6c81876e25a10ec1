// The playground into dist.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundle } from "./bundle.js";

/** The encoders, each a script of its own that loads when it is first used, and the library inside it. */
const ENCODERS = { clip: "mediabunny", gif: "gifenc" };

const encoderFile = (format: string): string => `dist/playground-${format}.js`;

/** What `buildPlayground` writes. */
export const PLAYGROUND_FILES = [
  "dist/playground.js",
  "dist/playground.css",
  ...Object.keys(ENCODERS).map(encoderFile),
];

/** It takes the package as any user would, so it comes after the scripts. */
export async function buildPlayground(isDebug: boolean): Promise<void> {
  const define = { STARWELL_SCRIPT: JSON.stringify(readFileSync("dist/starwell.js", "utf8")) };
  writeFileSync("dist/playground.js", await bundle("www/playground/main.ts", isDebug, { define }));
  await build({ entryPoints: ["www/playground/styles/page.css"], outfile: "dist/playground.css", bundle: true });
  for (const [format, library] of Object.entries(ENCODERS)) {
    await build({
      entryPoints: [`www/playground/films/${format}.ts`],
      outfile: encoderFile(format),
      globalName: `starwellEncoders.${format}`,
      banner: { js: notice(library) },
      bundle: true,
      target: "es2022",
      minify: !isDebug,
    });
  }
}

/** A comment with a library's licence, and where its source is. */
function notice(library: string): string {
  const folder = join("node_modules", library);
  const { version, license, repository } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licenseFile = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file)) ?? "LICENSE";
  const text = readFileSync(join(folder, licenseFile));
  const source = repository.url.replace(/^git(\+https)?:/, "https:");
  return `/*! Includes ${library} ${version} (${license}), whose source is at ${source}\n\n${text}*/`;
}
