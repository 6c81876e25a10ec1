// The colours that are seen in the preview. A sky can take some from its page, through transparency or
// `currentColor`. Here that page is the stage, so an export has the stage's colours written into it.

import { ON_LIGHT } from "../generated/options.js";
import { asColor, contrast, INKS, isLight, isTooFaint, over, type Rgba, resolveColor } from "../shared/colors.js";
import { isOneOf } from "../shared/read.js";
import { find } from "./dom.js";
import { type Name, OPTIONS, type Value } from "./table.js";
import type { Settings } from "./tuning/draft.js";

interface Theme {
  colorScheme: string;
  color: string;
}

const DARK: Theme = { colorScheme: "dark", color: "#e3e7f5" };
const LIGHT: Theme = { colorScheme: "light", color: "#1b2033" };
const WHITE: Rgba = [255, 255, 255, 255];

/** WCAG's ratio. With less, words in stars take an effort to read. */
const LEAST_FIGURE_CONTRAST = 2;

export const COLORS = [...OPTIONS].filter(([, { unit }]) => unit === "Color").map(([name]) => name);

function textOf(settings: Settings, name: Name): string {
  return asColor(name, String(settings.get(name) ?? defaultOf(settings, name)));
}

function defaultOf(settings: Settings, name: Name): Value | undefined {
  if (isOneOf(name, INKS) && isLight(colorOf(settings, "background"))) return ON_LIGHT[name];
  return OPTIONS.get(name)?.default;
}

function resolve(settings: Settings, name: Name, theme: Theme): Rgba {
  const probe = find("#probe");
  Object.assign(probe.style, theme);
  return resolveColor(probe, textOf(settings, name));
}

function night(): Rgba {
  return resolve(new Map(), "background", DARK);
}

/** The theme whose text shows on the sky's background. */
function themeOf(settings: Settings): Theme {
  const ground = over(resolve(settings, "background", DARK), night());
  return contrast(night(), ground) > contrast(WHITE, ground) ? LIGHT : DARK;
}

/** Whether the stars show better with white behind the sky than with the night. */
export function needsLightPage(settings: Settings): boolean {
  const stars = colorOf(settings, "star-color");
  const background = colorOf(settings, "background");
  return contrast(stars, over(background, WHITE)) > contrast(stars, over(background, night()));
}

/** What lies behind the sky. */
function stageColorOf(settings: Settings): Rgba {
  return needsLightPage(settings) ? WHITE : night();
}

export function colorOf(settings: Settings, name: Name): Rgba {
  return resolve(settings, name, themeOf(settings));
}

export function hex(color: Rgba): string {
  const digits = color.map((channel) => Math.round(channel).toString(16).padStart(2, "0"));
  if (color[3] === 255) digits.pop();
  return `#${digits.join("")}`;
}

export function colorStage(settings: Settings): void {
  Object.assign(find(".stage").style, themeOf(settings), { backgroundColor: hex(stageColorOf(settings)) });
}

/** What the sky is seen against. */
function groundOf(settings: Settings): Rgba {
  return over(colorOf(settings, "background"), stageColorOf(settings));
}

export function areStarsLost(settings: Settings): boolean {
  return settings.get("stars") !== 0 && isTooFaint(colorOf(settings, "star-color"), groundOf(settings));
}

/** The colour of a figure's strokes: that of its meteors' hearts, as `src/paint/palette.rs` mixes it. */
export function heartColor(meteor: Rgba, star: Rgba): Rgba {
  const mix = (index: 0 | 1 | 2): number => Math.floor((2 * meteor[index] + 3 * star[index]) / 5);
  return [mix(0), mix(1), mix(2), meteor[3]];
}

export function isFigureLost(settings: Settings): boolean {
  const heart = heartColor(colorOf(settings, "meteor-color"), colorOf(settings, "star-color"));
  return contrast(heart, groundOf(settings)) < LEAST_FIGURE_CONTRAST;
}

export function isOpaque(settings: Settings): boolean {
  return colorOf(settings, "background")[3] === 255;
}

function followsTheme(settings: Settings, name: Name): boolean {
  const dark = resolve(settings, name, DARK);
  const light = resolve(settings, name, LIGHT);
  return hex(dark) !== hex(light) || /var\(/i.test(textOf(settings, name));
}

/** Whether another page would show other colours. */
export function dependsOnPage(settings: Settings): boolean {
  return !isOpaque(settings) || COLORS.some((name) => followsTheme(settings, name));
}

/** The same settings, with each colour that follows a theme fixed as it is seen. Transparency stays. */
export function themeless(settings: Settings): Settings {
  const fixed = new Map(settings);
  for (const name of COLORS) if (followsTheme(settings, name)) fixed.set(name, hex(colorOf(settings, name)));
  return fixed;
}

/** Settings that give the preview's colours on any page. */
export function asSeen(settings: Settings): Settings {
  const fixed = themeless(settings);
  if (isOpaque(settings)) return fixed;
  fixed.set("background", hex(groundOf(settings)));
  // Once it is opaque, a light background would bring other defaults.
  for (const name of INKS) {
    const seen = hex(colorOf(settings, name));
    if (seen !== hex(colorOf(fixed, name))) fixed.set(name, seen);
  }
  return fixed;
}
