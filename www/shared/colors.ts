// CSS colours into numbers. No pixel is read, since some browsers scramble those against fingerprinting.

import { ON_LIGHT } from "../generated/options.js";

/** Red, green, blue and alpha, each from 0 to 255. */
export type Rgba = [number, number, number, number];

/** With less contrast than this, even the brightest star is lost. */
const FAINTEST = 1.25;

const CSS_WIDE_KEYWORD = /^(inherit|initial|unset|revert|revert-layer)$/i;

/** An option's text as a colour that stands alone. `inherit` and its like leave the choice to the page. */
export function asColor(name: string, text: string): string {
  if (!CSS_WIDE_KEYWORD.test(text)) return text;
  return name === "background" ? "transparent" : "currentColor";
}

/** What a colour comes to where `probe` is, since `currentColor`, `var()` and `light-dark()` depend on the place. */
export function resolveColor(probe: HTMLElement, color: string): Rgba {
  // Extensions that darken a page rewrite `color` and `background`, and leave this property alone.
  const compute = (text: string): string => {
    probe.style.columnRuleColor = text;
    return getComputedStyle(probe).columnRuleColor;
  };
  return toRgba(compute(color), compute);
}

/** Any colour that a canvas understands, or undefined for anything else. It needs no document. */
export function parseColor(text: unknown): Rgba | undefined {
  if (typeof text !== "string") return undefined;
  const context = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  // A canvas ignores a style that it cannot read, and keeps the one before.
  const compute = (style: string, before = "#000"): string => {
    context.fillStyle = before;
    context.fillStyle = style;
    return hexAsRgb(context.fillStyle);
  };
  const computed = compute(text);
  const isUnderstood = computed === compute(text, "#fff");
  return isUnderstood ? toRgba(computed, compute) : undefined;
}

/** A canvas writes an opaque colour as `#rrggbb`. Any other text stays as it is. */
function hexAsRgb(color: string): string {
  if (!color.startsWith("#")) return color;
  const bytes = [1, 3, 5].map((start) => Number.parseInt(color.slice(start, start + 2), 16));
  return `rgb(${bytes.join()})`;
}

/** From a colour as the browser writes it. `compute` has the browser write another. */
function toRgba(computed: string, compute: (text: string) => string): Rgba {
  // Mixing turns any other colour space into sRGB, with channels from 0 to 1.
  const isMixed = !computed.startsWith("rgb");
  const srgb = isMixed ? compute(`color-mix(in srgb,${computed},${computed})`) : computed;
  const numbers = srgb.match(/-?[\d.]+(e[+-]?\d+)?/g);
  if (!numbers) return [0, 0, 0, 0];
  // An opaque colour is written with no alpha.
  const [red = 1, green = 1, blue = 1, alpha = 1] = numbers.map(Number);
  const scale = isMixed ? 255 : 1;
  return [toByte(red * scale), toByte(green * scale), toByte(blue * scale), toByte(alpha * 255)];
}

function toByte(level: number): number {
  return Math.round(Math.max(0, Math.min(level, 255)));
}

/** As the wasm takes it: 0xRRGGBBAA. */
export function packColor(color: Rgba): number {
  return color.reduce((sum, byte) => 256 * sum + byte);
}

/** What is seen when `top` lies over an opaque `ground`. */
export function over(top: Rgba, ground: Rgba): Rgba {
  const mix = (index: 0 | 1 | 2): number => ground[index] + ((top[index] - ground[index]) * top[3]) / 255;
  return [mix(0), mix(1), mix(2), 255];
}

/** WCAG's ratio, from 1 to 21, of `ink` to the opaque `ground` that it lies on. */
export function contrast(ink: Rgba, ground: Rgba): number {
  const light = ([red, green, blue]: Rgba): number =>
    0.05 + 0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2;
  const ratio = light(over(ink, ground)) / light(ground);
  return Math.max(ratio, 1 / ratio);
}

/** Whether stars of `ink` cannot be seen on the opaque `ground`. */
export function isTooFaint(ink: Rgba, ground: Rgba): boolean {
  return contrast(ink, ground) < FAINTEST;
}

/** The options whose defaults are dark on a light background. */
export const INKS = ["star-color", "meteor-color"] as const;

/** Whether a background gets dark colours by default. `src/options/light.rs` has the same rule. */
export function isLight([red, green, blue, alpha]: Rgba): boolean {
  const luminance = (0.2126 * red ** 2 + 0.7152 * green ** 2 + 0.0722 * blue ** 2) / 255 ** 2;
  return alpha === 255 && luminance > ON_LIGHT.leastLuminance;
}

/** Whichever of black and white stands out more from an opaque colour. */
export function opposite(color: Rgba): Rgba {
  const black: Rgba = [0, 0, 0, 255];
  const white: Rgba = [255, 255, 255, 255];
  return contrast(white, color) > contrast(black, color) ? white : black;
}
