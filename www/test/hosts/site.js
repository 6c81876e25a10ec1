// A user's project. It lies below this folder, where Node finds the tools.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { files, serve } from "../../../scripts/lib/server.js";
import { sh } from "./programs.js";
import { recipe } from "./recipes.js";

export const STARWELL_JS = readFileSync("dist/release/starwell.js");

/** What every page's head has. */
export const HEAD = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Sky</title>';

/** A post in Markdown, with the snippet between two paragraphs. */
export const post = (frontMatter, snippet) =>
  `---\n${frontMatter}\n---\n\nBefore the sky.\n\n${snippet}\nAfter the sky.\n`;

export function write(folder, contents) {
  for (const [path, text] of Object.entries(contents)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** A new folder with these files. It stays until the next run, for a look after a failure. */
export function site(name, contents) {
  const folder = resolve("www/test/hosts/sites", name);
  rmSync(folder, { recursive: true, force: true });
  write(folder, { "package.json": '{ "type": "module" }', ...contents });
  return folder;
}

/** The same, with the tarball installed as the docs say. */
export function app(name, contents) {
  const folder = site(name, contents);
  const tarball = readdirSync("dist/release").find((file) => file.endsWith(".tgz"));
  cpSync(join("dist/release", tarball), join(folder, tarball));
  const [install] = recipe("React and Next.js", "sh", "tsx");
  sh(install, folder);
  return folder;
}

/** Serves a folder until the test ends, and returns its address. */
export async function publish(t, ...folder) {
  const server = await serve(files(join(...folder)));
  t.after(server.close);
  return server.url;
}
