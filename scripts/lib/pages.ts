// What the site's pages gain as they are built: previews for their links, and a way to run from a disk.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import manifest from "../../package.json" with { type: "json" };

export const SITE_FOLDER = "dist/site";

/** Adds lines to the head of every page. `path` is the page's address within the site. */
export function addToHeads(lines: (html: string, path: string) => string[]): void {
  const paths = readdirSync(SITE_FOLDER, { recursive: true, encoding: "utf8" });
  for (const path of paths.filter((path) => path.endsWith(".html"))) {
    const file = join(SITE_FOLDER, path);
    const html = readFileSync(file, "utf8");
    const end = html.search(/ *<\/head>/);
    if (end < 0) throw new Error(`${path} has no </head>`);
    const added = lines(html, path.replaceAll(sep, "/")).map((line) => `    ${line}\n`);
    writeFileSync(file, html.slice(0, end) + added.join("") + html.slice(end));
  }
}

/** The values are HTML already, but for their quotation marks. */
export function openGraph(properties: Record<string, string | number>): string[] {
  return Object.entries(properties).map(
    ([name, value]) => `<meta property="og:${name}" content="${String(value).replaceAll('"', "&quot;")}">`,
  );
}

function preview(html: string, path: string): string[] {
  const title = html.match(/<title>(.+?)<\/title>/s)?.[1];
  if (!title) throw new Error(`${path} has no title`);
  const description = html.match(/<meta\s+name="description"\s+content="(.+?)"/s)?.[1] ?? manifest.description;
  return openGraph({ type: "website", site_name: "Starwell", title, description });
}

/** A page on file:// may import no file, so one that imports the module carries a copy. */
function importMap(html: string): string[] {
  const specifier = html.match(/from "([./]+dist\/starwell\.mjs)"/)?.[1];
  if (!specifier) return [];
  const copy = `data:text/javascript;base64,${readFileSync("dist/starwell.mjs", "base64")}`;
  return [
    "<!-- Only so that this page also runs from a disk. On a server, leave it out. -->",
    `<script type="importmap">${JSON.stringify({ imports: { [specifier]: copy } })}</script>`,
  ];
}

export function finishPages(): void {
  addToHeads((html, path) => [...preview(html, path), ...importMap(html)]);
}
