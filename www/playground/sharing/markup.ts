// A tuned sky as HTML. Snippets are ASCII, with no text in braces and no tag left open, so that they come whole
// through a page with no charset, a site generator's templates and MDX.

import type { Settings } from "../tuning/draft.js";

/** CSS pixels. */
export const POSTER = { width: 640, height: 360 };

/** Until the script has run, these give the tag the size that it will have afterwards, and fit its pictures in it. */
const TAG_STYLE = "display: flow-root; width: 100%; aspect-ratio: 16 / 9";
const PICTURE_STYLE = "display: block; width: 100%; height: 100%; margin: 0; object-fit: contain";

/** A frame whose colour scheme differs from its page's is made opaque. */
const SEE_THROUGH_FRAME = "link+iframe{color-scheme:light}";

/** What a tag is made of. The pictures are `data:` addresses. */
export interface Embed {
  settings: Settings;
  picture?: string;
  poster?: string;
}

/** The pages that a frame can show. Heights are CSS pixels. */
export const FRAMES = {
  sky: { path: "index.html", title: "Night sky", height: 400 },
  code: { path: "www/code/index.html", title: "Night sky and its code", height: 500 },
};

type Attributes = Record<string, unknown>;

function entity(character: string): string {
  return character === "&" ? "&amp;" : `&#${character.codePointAt(0)};`;
}

/** As an attribute's value or an element's text. A line break is an entity too, since a blank line ends HTML in Markdown. */
function escaped(text: string): string {
  return text.replace(/[&"<>{}]|[^ -~]/gu, entity);
}

function attribute(name: string, value: unknown): string {
  const text = value === true ? "" : String(value);
  return `${name}="${escaped(text)}"`;
}

/** Those that are undefined are left out. */
function attributes(all: Attributes): string {
  return Object.entries(all)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => attribute(name, value))
    .join(" ");
}

function styleSheet(rules: string): string {
  return `<link rel="stylesheet" href="data:text/css,${rules.replace(/[%> ]/g, encodeURIComponent)}" />`;
}

/** The `style` of the tag and of each child that it has. */
interface Styles {
  tag?: string;
  poster?: string;
  picture?: string;
}

function stylesOf({ settings, picture, poster }: Embed): Styles {
  const styles: Styles = { tag: picture || poster ? `${TAG_STYLE}; overflow: hidden` : TAG_STYLE };
  if (poster) styles.poster = PICTURE_STYLE;
  if (picture) styles.picture = poster || settings.has("secret") ? "display: none" : PICTURE_STYLE;
  return styles;
}

/** The words, unless they are a secret. */
function openWords({ settings }: Embed): string | undefined {
  return settings.has("secret") ? undefined : settings.get("figure")?.toString();
}

function tag(embed: Embed, styles: Styles = {}): string {
  const { settings, picture, poster } = embed;
  const words = settings.get("figure");
  const description = openWords(embed) ? `${words}, in stars` : "A night sky";
  const images: Attributes[] = [];
  if (poster) images.push({ alt: description, ...POSTER, style: styles.poster, src: poster });
  if (picture) images.push({ slot: "figure", alt: words ?? "A picture in stars", style: styles.picture, src: picture });
  const children = images.map((image) => `<img ${attributes(image)} />`);
  const inside = children.length > 0 ? `\n  ${children.join("\n  ")}\n` : "";
  return `<star-well ${attributes({ ...Object.fromEntries(settings), style: styles.tag })}>${inside}</star-well>`;
}

/** MDX under React refuses a `style` attribute, so there the same styles go in a `data:` style sheet. */
export function scriptAndTag(src: string, embed: Embed, isForMdx: boolean): string {
  const script = `<script ${attributes({ src })} defer></script>`;
  const styles = stylesOf(embed);
  if (!isForMdx) return `${script}\n${tag(embed, styles)}`;
  const rules = Object.entries({ "": styles.tag, ">img:not([slot])": styles.poster, ">[slot]": styles.picture })
    .filter(([, style]) => style)
    .map(([child, style]) => `link+star-well:not(:defined)${child}{${style}}`);
  return `${script}\n${styleSheet(rules.join(""))}\n${tag(embed)}`;
}

export function iframe(src: string, { title, height }: typeof FRAMES.sky, isOpaque: boolean): string {
  const frame = `<iframe ${attributes({ src, title, loading: "lazy", width: "100%", height, frameBorder: 0 })}></iframe>`;
  return isOpaque ? frame : `${styleSheet(SEE_THROUGH_FRAME)}\n${frame}`;
}

/** A full-window sky that needs no other file. `script` is the text of starwell.js. */
export function wholePage(script: string, embed: Embed): string {
  const { settings, picture } = embed;
  const fullWindow = new Map(settings).set("touch", "drag").set("controls", "hidden");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(openWords(embed) ?? "Starwell")}</title>
<style>star-well { position: fixed; inset: 0 }</style>
${tag({ settings: fullWindow, picture })}
<script>${script}</script>
</html>
`;
}
