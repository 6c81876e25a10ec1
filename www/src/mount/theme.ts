// What the sky's colours come to in its page.

import { asColor, contrast, opposite, over, type Rgba, resolveColor } from "../../shared/colors.js";
import type { ColorName, Config } from "../core/config.js";

const COLOR_NAMES: ColorName[] = ["star-color", "meteor-color", "background"];

/** With less contrast than this, even the brightest star is lost. */
const FAINTEST = 1.25;

export type Colors = Record<ColorName, Rgba> & {
  /** What the stars are seen against: the background, over whatever shows through it. */
  ground: Rgba;
  isGroundKnown: boolean;
};

export class Theme {
  readonly #host: Element;
  readonly #frame: HTMLElement;
  readonly #probe: HTMLElement;
  #hasWarned = false;

  /** `frame` passes the colours on to the shadow's CSS, and `probe` is free to be styled. */
  constructor(host: Element, frame: HTMLElement, probe: HTMLElement) {
    this.#host = host;
    this.#frame = frame;
    this.#probe = probe;
  }

  declare(config: Config): void {
    for (const name of COLOR_NAMES) this.#frame.style.setProperty(`--star-well-${name}`, asColor(name, config[name]));
  }

  /** Only a sky that has a box has colours. */
  resolve(config: Config): Colors {
    const resolve = (color: string): Rgba => resolveColor(this.#probe, color);
    const [star, meteor, background] = COLOR_NAMES.map((name) => resolve(asColor(name, config[name]))) as [
      Rgba,
      Rgba,
      Rgba,
    ];

    const layers = [background];
    let isPlain = true;
    for (let node: Element | undefined = this.#host; node && layers[0]?.[3] !== 255; node = parentOf(node)) {
      const { backgroundColor, backgroundImage } = getComputedStyle(node);
      layers.unshift(resolve(backgroundColor));
      isPlain &&= backgroundImage === "none";
    }
    // What lies behind a picture, or behind a frame's page, is not known. The author chose stars that show on it.
    const isGroundKnown = isPlain && (layers[0]?.[3] === 255 || top === window);
    const ground = isGroundKnown
      ? layers.reduce((ground, layer) => over(layer, ground), resolve("Canvas"))
      : over(background, opposite(star));

    const isLost = config.stars > 0 && contrast(star, ground) < FAINTEST;
    if (isLost && !this.#hasWarned) {
      console.warn(
        `star-well: stars of "${config["star-color"]}" cannot be seen on "${config.background}". Set star-color.`,
      );
    }
    this.#hasWarned ||= isLost;
    return { "star-color": star, "meteor-color": meteor, background, ground, isGroundKnown };
  }
}

function parentOf(node: Element): Element | undefined {
  return node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
}
