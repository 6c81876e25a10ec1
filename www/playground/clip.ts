// Records the three acts as a video.

import { Sky } from "starwell";
import { DURATION, perform } from "./acts.js";
import type { Tuning } from "./tuning.js";

/** CSS pixels, and the ratio that makes them 1280 × 720. */
const [WIDTH, HEIGHT, RATIO] = [960, 540, 4 / 3];

/** Faint stars are the first thing that a lower rate loses. */
const BITS_PER_SECOND = 8e6;

/** The most widely playable first. */
const FORMATS = ["video/mp4;codecs=avc1", "video/webm;codecs=vp9", "video/webm", "video/mp4"];

export function clipFormat(): string | undefined {
  if (!globalThis.MediaRecorder || !("captureStream" in HTMLCanvasElement.prototype)) return undefined;
  return FORMATS.find((format) => MediaRecorder.isTypeSupported(format));
}

interface Recording {
  canvas: HTMLCanvasElement;
  format: string;
  cancelled: AbortSignal;
  onProgress(share: number): void;
}

/** The clip, or undefined if it is cancelled. */
export async function record(tuning: Tuning, recording: Recording): Promise<Blob | undefined> {
  const { canvas, format, cancelled, onProgress } = recording;
  const sky = new Sky(canvas);
  const done = new AbortController();
  done.signal.onabort = () => sky.free();
  try {
    sky.resize(WIDTH, HEIGHT, RATIO);
    tuning.copyTo(sky);
    const paint = painter(sky, canvas, tuning);
    paint();

    const { recorder, clip } = startRecorder(canvas, format, done.signal);
    let before = await nextFrame();
    for (let seconds = 0; seconds < DURATION && !cancelled.aborted && recorder.state !== "inactive"; ) {
      const now = await nextFrame();
      // As the sky counts it, so that a stall skips none of the path.
      const passed = Math.min((now - before) / 1000, 0.1);
      [before, seconds] = [now, seconds + passed];
      perform(sky, seconds, WIDTH, HEIGHT);
      sky.tick(passed);
      paint();
      onProgress(seconds / DURATION);
    }
    recorder.stop();
    return await clip.then((blob) => (cancelled.aborted ? undefined : blob));
  } finally {
    done.abort();
  }
}

function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** Video has no transparency, so a sky that has some gets an underlay. */
function painter(sky: Sky, canvas: HTMLCanvasElement, tuning: Tuning): () => void {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const [isOpaque, underlay] = [tuning.isOpaque, tuning.underlay()];
  return () => {
    sky.draw();
    if (isOpaque) return;
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = underlay;
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.globalCompositeOperation = "source-over";
  };
}

function startRecorder(
  canvas: HTMLCanvasElement,
  mimeType: string,
  done: AbortSignal,
): { recorder: MediaRecorder; clip: Promise<Blob> } {
  const stream = canvas.captureStream();
  done.addEventListener("abort", () => stream.getVideoTracks()[0]?.stop());
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
  const parts: Blob[] = [];
  const clip = new Promise<Blob>((resolve, reject) => {
    recorder.ondataavailable = ({ data }) => parts.push(data);
    recorder.onstop = () => resolve(new Blob(parts, { type: mimeType }));
    recorder.onerror = ({ error }) => reject(error);
  });
  // A hidden tab paints nothing, which would leave a frozen stretch.
  const followTab = (): void => (document.hidden ? recorder.pause() : recorder.resume());
  document.addEventListener("visibilitychange", followTab, { signal: done });
  recorder.start();
  return { recorder, clip };
}
