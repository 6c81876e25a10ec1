// What a picture or a film shows, and how large it is.

import { Sky } from "starwell";
import { readableCanvas } from "./canvas.js";

/** A sky with nothing left to look up in a page. */
export interface Scene {
  preset: string;
  /** Only those that were given. */
  options: readonly (readonly [name: string, value: number | string])[];
  /** Words are wrapped to the frame, so the mask is made for its width over its height. */
  figure?: { mask(aspect: number): ImageData; isSecret: boolean };
}

/** A box in CSS pixels, and how many of the file's pixels go to each. */
export interface Frame {
  width: number;
  height: number;
  ratio: number;
}

/** CSS pixels. The areas are equal, so that every shape is as crowded as the others. */
export const SHAPES = {
  wide: { width: 960, height: 540 },
  square: { width: 720, height: 720 },
  tall: { width: 540, height: 960 },
};

export type Shape = keyof typeof SHAPES;

export interface Take {
  sky: Sky;
  canvas: HTMLCanvasElement;
}

/** The scene at its first moment, on a canvas of its own. The caller frees the sky. */
export function startTake(scene: Scene, { width, height, ratio }: Frame): Take {
  const canvas = readableCanvas();
  const sky = new Sky(canvas);
  try {
    sky.resize(width, height, ratio);
    sky.preset(scene.preset);
    for (const [name, value] of scene.options) sky.set(name, value);
    if (scene.figure) sky.figure(scene.figure.mask(width / height), scene.figure.isSecret);
    return { sky, canvas };
  } catch (error) {
    sky.free();
    throw error;
  }
}
