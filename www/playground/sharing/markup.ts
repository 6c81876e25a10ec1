// A tuned sky as HTML. Each snippet is also valid MDX, so it has no `style` attribute, no text in braces
// and no tag left open. A script or a style that it needs goes in a `data:` address.

import { queryOf, type Settings } from "../tuning/draft.js";

/** The text of dist/starwell.js, which the build puts here. */
declare const STARWELL_SCRIPT: string;

export const SCRIPT = STARWELL_SCRIPT;
const SCRIPT_AS_ADDRESS = `data:text/javascript;charset=utf-8;base64,${base64(SCRIPT)}`;

/** CSS pixels. */
export const POSTER = { width: 640, height: 360 };

/** Until the script has run, the tag has the size that it will have afterwards. */
const PLACEHOLDER = "link+star-well:not(:defined){display:grid;grid:100%/100%;aspect-ratio:16/9;contain:size}";
const PLACEHOLDER_PICTURES = "link+star-well:not(:defined)>img{grid-area:1/1;width:100%;height:100%;margin:0}";
const UNSEEN_FIGURE = "link+star-well:not(:defined)>[slot]{display:none}";

/** A frame whose colour scheme differs from its page's is made opaque. */
const SEE_THROUGH_FRAME = "link+iframe{color-scheme:light}";

/** What a tag is made of. The pictures are `data:` addresses. */
export interface Embed {
  settings: Settings;
  picture?: string;
  poster?: string;
}

function base64(text: string): string {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));
}

/** Braces too, which the templates of site generators would take for their own. */
function attribute(name: string, value: unknown): string {
  const entity = (character: string): string => (character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`);
  return `${name}="${value === true ? "" : String(value).replace(/[&"<>{}\n\r]/g, entity)}"`;
}

function styles(...rules: string[]): string {
  return `<link rel="stylesheet" href="data:text/css,${rules.join("").replace(/[%>]/g, encodeURIComponent)}" />`;
}

function tag({ settings, picture, poster }: Embed): string {
  const words = settings.get("figure");
  const description = words && !settings.has("secret") ? `${words}, in stars` : "A night sky";
  const size = `width="${POSTER.width}" height="${POSTER.height}"`;
  const children = [
    poster && `<img ${attribute("alt", description)} ${size} src="${poster}" />`,
    picture && `<img slot="figure" ${attribute("alt", words ?? "A picture in stars")} src="${picture}" />`,
  ].filter(Boolean);
  const attributes = [...settings].map(([name, value]) => attribute(name, value)).join(" ");
  const inside = children.length ? `\n  ${children.join("\n  ")}\n` : "";
  return `<star-well ${attributes}>${inside}</star-well>`;
}

/** The address of a file of this site. */
function hosted(path: string): string {
  return new URL(`../../${path}`, location.href).href;
}

export function pageAddress(settings: Settings): string {
  return hosted(`index.html${queryOf(settings)}`);
}

export function scriptAndTag(embed: Embed, isScriptInside: boolean): string {
  const source = isScriptInside ? `src="${SCRIPT_AS_ADDRESS}"` : attribute("src", hosted("dist/starwell.js"));
  const rules = [PLACEHOLDER, embed.poster ? PLACEHOLDER_PICTURES : "", embed.picture ? UNSEEN_FIGURE : ""];
  return `<script ${source} defer></script>\n${styles(...rules)}\n${tag(embed)}`;
}

export function iframe(settings: Settings, isOpaque: boolean): string {
  const rest = 'title="Night sky" loading="lazy" width="100%" height="400" frameBorder="0"';
  const frame = `<iframe ${attribute("src", pageAddress(settings))} ${rest}></iframe>`;
  return isOpaque ? frame : `${styles(SEE_THROUGH_FRAME)}\n${frame}`;
}

/** A full-window sky that needs no other file. */
export function wholePage({ settings, picture }: Embed): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Starwell</title>
<style>star-well { position: fixed; inset: 0 }</style>
${tag({ settings: new Map([...settings, ["touch", "drag"], ["controls", "hidden"]]), picture })}
<script>${SCRIPT}</script>
</html>
`;
}
