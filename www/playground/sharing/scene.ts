// The tuned sky as a scene for pictures and films.

import { init } from "starwell";
import { COLORS, colorOf, hex } from "../colors.js";
import { find } from "../dom.js";
import type { Scene } from "../films/scene.js";
import { DEFAULT_PRESET, OPTIONS } from "../table.js";
import type { Settings } from "../tuning/draft.js";

export async function sceneOf(settings: Settings, _picture?: string): Promise<Scene> {
  await init().catch(() => {
    throw new Error("Pictures and films need WebAssembly, which cannot run in this browser.");
  });
  const options = [...settings]
    .filter(([name]) => OPTIONS.has(name))
    .map(([name, value]) => [name, COLORS.includes(name) ? hex(colorOf(settings, name)) : Number(value)] as const);
  return { preset: String(settings.get("preset") ?? DEFAULT_PRESET), options };
}

/** The font that the preview sets a figure's text in. */
export function figureFont(): string {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(find("star-well"));
  return `${fontWeight} ${fontSize} ${fontFamily}`;
}
