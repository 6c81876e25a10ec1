// The tuned sky as a scene for pictures and films.

import { init } from "starwell";
import { pictureMask } from "../../shared/mask.js";
import { wordsMask } from "../../shared/words.js";
import { COLORS, colorOf, hex } from "../colors.js";
import { find } from "../dom.js";
import type { Scene } from "../films/scene.js";
import { DEFAULT_PRESET, OPTIONS } from "../table.js";
import type { Settings } from "../tuning/draft.js";

export async function sceneOf(settings: Settings, picture?: string): Promise<Scene> {
  await init().catch(() => {
    throw new Error("Pictures and films need WebAssembly, which cannot run in this browser.");
  });
  const options = [...settings]
    .filter(([name]) => OPTIONS.has(name))
    .map(([name, value]) => [name, COLORS.includes(name) ? hex(colorOf(settings, name)) : Number(value)] as const);
  const preset = String(settings.get("preset") ?? DEFAULT_PRESET);
  return { preset, options, figure: await figureOf(settings, picture) };
}

async function figureOf(settings: Settings, picture?: string): Promise<Scene["figure"]> {
  const isSecret = settings.has("secret");
  if (picture) {
    const mask = await pictureMask(Object.assign(new Image(), { src: picture }));
    return { mask: () => mask, isSecret };
  }
  const words = settings.get("figure");
  if (!words) return undefined;
  return { mask: (aspect) => wordsMask(find("star-well"), String(words), aspect), isSecret };
}
