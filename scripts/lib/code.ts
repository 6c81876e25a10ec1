// The code page into dist, with the Rust that it shows, as that is on the disk now.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { build } from "esbuild";
import { bundle } from "./bundle.js";
import { plainFile, rustFile, stepFunction } from "./highlight.js";

/** What `buildCodePage` writes. The last is the whole crate, which loads when a file is first opened. */
export const CODE_FILES = ["dist/code.js", "dist/code.css", "dist/code-source.js"];

const LAWS = ["src/sim/law.rs", "src/sim/spring.rs"];

const read = (path: string): string => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trimEnd();

function law(path: string): string {
  const html = stepFunction(read(path));
  if (!html) throw new Error(`${path} has no \`fn step\`, which the code page shows.`);
  return html;
}

export async function buildCodePage(isDebug: boolean): Promise<void> {
  const paths = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(rs|glsl|vert|frag)$/.test(path))
    .map((path) => `src/${path.replaceAll(sep, "/")}`);
  const listing = (path: string): string => (path.endsWith(".rs") ? rustFile(read(path)) : plainFile(read(path)));
  const source = Object.fromEntries(["Cargo.toml", ...paths.sort()].map((path) => [path, listing(path)]));
  writeFileSync("dist/code-source.js", `globalThis.starwellSource=${JSON.stringify(source)};\n`);

  const define = {
    LAWS: JSON.stringify(Object.fromEntries(LAWS.map((path) => [path, law(path)]))),
    SOURCE_PATHS: JSON.stringify(Object.keys(source)),
  };
  writeFileSync("dist/code.js", await bundle("www/code/main.ts", isDebug, { define }));
  await build({ entryPoints: ["www/code/styles/page.css"], outfile: "dist/code.css", bundle: true });
}
