// A tuned sky as HTML.

import type { Tuning } from "./tuning.js";

/** The text of dist/starwell.js, which the build puts here. */
declare const STARWELL_SCRIPT: string;

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

function attribute(name: string, text: string): string {
  return `${name}="${text.replace(/[&"<>]/g, (character) => ENTITIES[character] ?? character)}"`;
}

function tag(attributes: [string, string][]): string {
  return `<star-well ${attributes.map(([name, text]) => attribute(name, text)).join(" ")}></star-well>`;
}

/** The address of a file of this site. */
function hosted(path: string): string {
  return new URL(`../../${path}`, location.href).href;
}

export function pageAddress(tuning: Tuning): string {
  return hosted(`index.html${tuning.query()}`);
}

export function scriptAndTag(tuning: Tuning): string {
  return `<script ${attribute("src", hosted("dist/starwell.js"))} defer></script>\n${tag(tuning.changes())}`;
}

export function iframe(tuning: Tuning): string {
  // A frame whose colour scheme differs from its page's is made opaque.
  const style = `width: 100%; aspect-ratio: 16 / 9; border: 0${tuning.isOpaque ? "" : "; color-scheme: light"}`;
  return `<iframe ${attribute("src", pageAddress(tuning))} title="Night sky" loading="lazy" style="${style}"></iframe>`;
}

/** A full-window sky that needs no other file. */
export function wholePage(tuning: Tuning): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Starwell</title>
<style>html { background: ${tuning.underlay()} } star-well { position: fixed; inset: 0 }</style>
${tag([...tuning.changes(), ["touch", "drag"], ["controls", "hidden"]])}
<script>${STARWELL_SCRIPT}</script>
</html>
`;
}
