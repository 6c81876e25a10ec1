// The sky's colours, resolved where the element is in its page.

import { ON_LIGHT } from "../../generated/options.js";
import { asColor, INKS, isLight, isTooFaint, opposite, over, type Rgba, resolveColor } from "../../shared/colors.js";
import { type ColorName, type Config, shorten } from "../core/config.js";
import type { Context } from "../core/context.js";
import { warnOnce } from "../core/warn.js";

export type Colors = Record<ColorName, Rgba> & {
  /** What the stars are seen against: the background, over whatever shows through it. */
  ground: Rgba;
  isGroundKnown: boolean;
};

/** On a light background, the colours that are not given are dark ones. */
export function withColorsThatShow(config: Config, probe: HTMLElement): Config {
  const { given, background } = config;
  const isOnLight = given.has("background") && isLight(resolveColor(probe, asColor("background", background)));
  if (!isOnLight) return config;
  const shown = { ...config };
  for (const name of INKS) {
    if (!given.has(name)) shown[name] = ON_LIGHT[name];
  }
  return shown;
}

/** Only a sky that has a box has colours. */
export function resolveColors({ host, shadow }: Context, config: Config): Colors {
  const resolve = (color: string): Rgba => resolveColor(shadow.probe, color);
  const option = (name: ColorName): Rgba => resolve(asColor(name, config[name]));
  const star = option("star-color");
  const background = option("background");

  // From back to front, as far back as anything shows.
  const layers = [background];
  let isOpaque = background[3] === 255;
  let hasPicture = false;
  for (let node: Element | undefined = host; node && !isOpaque; node = parentOf(node)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(node);
    const layer = resolve(backgroundColor);
    layers.unshift(layer);
    isOpaque = layer[3] === 255;
    if (backgroundImage !== "none") hasPicture = true;
  }
  // What lies behind a picture, or behind an iframe's page, is not known. The author chose stars that show on it.
  const isGroundKnown = !hasPicture && (isOpaque || top === window);
  const ground = isGroundKnown
    ? layers.reduce((ground, layer) => over(layer, ground), resolve("Canvas"))
    : over(background, opposite(star));

  if (config.stars > 0 && isTooFaint(star, ground)) {
    const ink = shorten(config["star-color"]);
    const paper = shorten(config.background);
    warnOnce(host, "contrast", `stars of "${ink}" cannot be seen on "${paper}". Set star-color.`);
  }
  return { "star-color": star, "meteor-color": option("meteor-color"), background, ground, isGroundKnown };
}

function parentOf(node: Element): Element | undefined {
  return node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
}
