// The TypeScript into dist: the scripts that ship.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { minify } from "terser";
import { SCRIPT_BINDINGS } from "./wasm.js";

const cssAsText: Plugin = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

const scriptBindings: Plugin = {
  name: "script-bindings",
  setup(bundler) {
    bundler.onResolve({ filter: /generated\/(starwell|wasm)\.js$/ }, ({ path }) =>
      bundler.resolve(`./${basename(path)}`, { kind: "import-statement", resolveDir: resolve(SCRIPT_BINDINGS) }),
    );
  },
};

export async function bundle(entry: string, outfile: string, isDebug: boolean, options: BuildOptions): Promise<void> {
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    target: "es2022",
    minify: !isDebug,
    plugins: [cssAsText],
    ...options,
  });
  if (isDebug) return;
  // Terser finds a few hundred bytes more, mostly in wasm-bindgen's glue.
  const { code = "" } = await minify(readFileSync(outfile, "utf8"), {
    ecma: 2020,
    module: outfile.endsWith(".mjs"),
    compress: { passes: 3 },
  });
  writeFileSync(outfile, code);
}

/**
 * Each script is one function that needs nothing outside itself. So its text is also the worker's source
 * (see www/src/twin.ts), and its "use strict" stays inside when a host joins it to other files.
 */
export async function buildScripts(isDebug: boolean): Promise<void> {
  await bundle("www/src/register.ts", "dist/starwell.js", isDebug, {
    format: "iife",
    plugins: [cssAsText, scriptBindings],
    banner: { js: "(function starwell() {" },
    footer: { js: "})();" },
  });
  await bundle("www/src/index.ts", "dist/starwell.mjs", isDebug, {
    format: "iife",
    globalName: "names",
    banner: { js: "export const { Sky, StarWellElement, init } = (function starwell() {" },
    footer: { js: "return names; })();" },
  });
  await bundle("www/src/page.ts", "dist/page.js", isDebug, { format: "iife" });
  cpSync("www/generated/options.json", "dist/options.json");
}
