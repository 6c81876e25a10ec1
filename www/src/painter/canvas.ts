// Gives a sky the canvas that it needs: none, one that it paints itself, or one that the worker paints.

import type { Sky } from "../../generated/starwell.js";
import type { Context } from "../core/context.js";
import type { WithSky } from "../core/wasm.js";
import { handToWorker, refused, type WorkerCanvas } from "./worker.js";

export type CanvasKind = "none" | "opaque" | "translucent";

export interface Canvas {
  kind: CanvasKind;
  inWorker?: WorkerCanvas;
  /** A canvas cannot change its kind or its thread, so it is replaced. */
  update(sky: Sky, kind: CanvasKind, wantsWorker: boolean): void;
}

export function createCanvas({ shadow, on, onEnd, update }: Context, withSky: WithSky, onPainted: () => void): Canvas {
  const replace = (kind: CanvasKind): HTMLCanvasElement => {
    canvas.inWorker?.close();
    canvas.inWorker = undefined;
    canvas.kind = kind;
    return shadow.newCanvas();
  };
  const canvas: Canvas = {
    kind: "none",
    update(sky, kind, wantsWorker) {
      const needsWorker = wantsWorker && kind !== "none" && !refused.aborted;
      if (kind === canvas.kind && needsWorker === Boolean(canvas.inWorker)) return;
      const element = replace(kind);
      const isOpaque = kind === "opaque";
      // The old canvas goes first, whatever takes its place.
      sky.detach();
      if (needsWorker) canvas.inWorker = handToWorker(element, isOpaque, withSky, onPainted);
      else if (kind !== "none") sky.attach(element, isOpaque);
    },
  };
  const startAfresh = (): void => {
    replace("none");
    update();
  };
  // The canvas's event does not bubble.
  on(shadow.stage, "contextrestored", startAfresh, { capture: true });
  on(refused, "abort", update);
  onEnd(() => replace("none"));
  return canvas;
}
