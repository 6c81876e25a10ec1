// The TypeScript into dist: the scripts that ship.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { minify } from "terser";
import type { Wasm } from "./wasm.js";

const cssAsText: Plugin = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/** An entry and all that it imports, as a classic script. */
export async function bundle(entry: string, isDebug: boolean, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: !isDebug,
    ...options,
    write: false,
  });
  const code = outputFiles[0]?.text ?? "";
  // Terser finds a few hundred bytes more, mostly in wasm-bindgen's glue.
  return isDebug ? code : ((await minify(code, { ecma: 2020, compress: { passes: 3 } })).code ?? "");
}

/**
 * A call of one function that needs nothing outside itself, and gives the entry's exports. So its text is also the
 * worker's source (see www/src/painter), and its "use strict" stays inside when a host joins it to other files.
 * The wasm comes last. Where gzip's blocks mix it with code they pack both badly, which costs over 1 kB if it is first.
 */
async function wholeScript(entry: string, { packed, shortNames }: Wasm, isDebug: boolean): Promise<string> {
  const code = await bundle(entry, isDebug, {
    globalName: "names",
    plugins: [cssAsText],
    // The bindings must call the wasm by the names that it has now.
    mangleProps: new RegExp(`^(${Object.keys(shortNames).join("|")})$`),
    mangleQuoted: true,
    mangleCache: shortNames,
  });
  return `(function starwell(){"use strict";${code}return names;function packedWasm(){return"${packed}"}})();\n`;
}

export async function buildScripts(wasm: Wasm, isDebug: boolean): Promise<void> {
  const script = await wholeScript("www/src/register.ts", wasm, isDebug);
  const module = await wholeScript("www/src/index.ts", wasm, isDebug);
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/starwell.js", script);
  writeFileSync("dist/starwell.mjs", `export const{Sky,StarWellElement,init}=${module}`);
  writeFileSync("dist/page.js", await bundle("www/src/page.ts", isDebug));
  cpSync("www/generated/options.json", "dist/options.json");
}
