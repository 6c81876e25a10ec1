// A film's frames, rendered one by one at a fixed step. A slow machine takes longer, and gives the same ones.

import { nextTask } from "../../shared/task.js";
import { DURATION, ease, perform } from "./acts.js";
import { contextOf, pixelsOf } from "./canvas.js";
import { type Frame, type Scene, startTake } from "./scene.js";

/** Seconds. Blinks and orbits never repeat, so the film's end dissolves into the moments before its start. */
const DISSOLVE = 1.2;

export interface Reel {
  /** Pixels. */
  width: number;
  height: number;
  /** Frames a second. */
  rate: number;
  length: number;
  /** The pixels of every frame, or of every `stride`th. It throws if the film is cancelled. */
  frames(stride?: number): AsyncIterable<Uint32Array>;
}

export interface Progress {
  cancelled: AbortSignal;
  /** Runs for each frame of the whole film, with the share that is done. */
  onFrame(canvas: HTMLCanvasElement, share: number): void;
}

export function reelOf(scene: Scene, frame: Frame, rate: number, progress?: Progress): Reel {
  const length = Math.round(DURATION * rate);
  const overlap = Math.round(DISSOLVE * rate);

  async function* frames(stride = 1): AsyncGenerator<Uint32Array> {
    const film = startTake(scene, frame);
    const leadIn = startTake(scene, frame);
    try {
      for (let index = 0; index < overlap; index++) film.sky.tick(1 / rate);
      for (let index = 0; index < length; index++) {
        const dissolved = (index + 1 + overlap - length) / overlap;
        perform(film.sky, scene, frame, index / rate);
        film.sky.tick(1 / rate);
        if (dissolved > 0) leadIn.sky.tick(1 / rate);
        if (index % stride !== 0) continue;

        await nextTask();
        progress?.cancelled.throwIfAborted();
        film.sky.draw();
        if (dissolved > 0) {
          leadIn.sky.draw();
          overlay(film.canvas, leadIn.canvas, ease(dissolved));
        }
        if (stride === 1) progress?.onFrame(film.canvas, (index + 1) / length);
        yield pixelsOf(film.canvas);
      }
    } finally {
      film.sky.free();
      leadIn.sky.free();
    }
  }

  const width = Math.round(frame.width * frame.ratio);
  const height = Math.round(frame.height * frame.ratio);
  return { width, height, rate, length, frames };
}

function overlay(below: HTMLCanvasElement, above: HTMLCanvasElement, opacity: number): void {
  const context = contextOf(below);
  context.save();
  context.resetTransform();
  context.globalCompositeOperation = "source-over";
  context.globalAlpha = opacity;
  context.drawImage(above, 0, 0);
  context.restore();
}
