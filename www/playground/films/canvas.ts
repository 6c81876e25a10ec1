// Canvases whose pixels are read back.

import { scramblesPixels } from "../../shared/scrambling.js";

/** Of the lossy formats, from 0 to 1. */
const QUALITY = 0.8;

export function readableCanvas(): HTMLCanvasElement {
  if (scramblesPixels(document)) {
    throw new Error("This browser scrambles pictures, against fingerprinting. Allow this page to read its canvas.");
  }
  return contextOf(document.createElement("canvas")).canvas;
}

/**
 * Software paints it, which is quick to read and gives the same pixels on every run. A copy to another such canvas
 * needs no upload to the GPU, which can crash WebKitGTK (webkit.org/b/304134).
 */
export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** One number for each pixel. */
export function pixelsOf(canvas: HTMLCanvasElement): Uint32Array {
  return new Uint32Array(contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height).data.buffer);
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => {
      if (blob) resolve(blob);
      else reject(new Error("The browser could not write the picture."));
    });
  });
}

/** The shortest `data:` address among these types. For one that it lacks, a browser gives PNG. */
export function compact(canvas: HTMLCanvasElement, types: readonly string[]): string {
  return types
    .map((type) => canvas.toDataURL(type, QUALITY))
    .reduce((one, other) => (other.length < one.length ? other : one));
}
