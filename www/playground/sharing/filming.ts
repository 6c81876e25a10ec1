// A film in the making: its progress, its frames in a corner of the stage, and the way to cancel it.

import { find, setAvailable } from "../dom.js";
import { contextOf } from "../films/canvas.js";
import type { Progress } from "../films/reel.js";
import type { Frame } from "../films/scene.js";

/** The monitor's pixels to one CSS pixel of the film. */
const MONITOR_SCALE = 0.5;

/** Runs `film`. The buttons stay where they are and keep the focus, so a second press does nothing. */
export async function withProgress(frame: Frame, film: (progress: Progress) => Promise<string>): Promise<string> {
  const bar = find<HTMLProgressElement>("#filming progress");
  const monitor = find<HTMLCanvasElement>("#monitor");
  const starter = document.activeElement;
  const cancelling = new AbortController();
  const cancel = (): void => cancelling.abort();
  find("#cancel").onclick = cancel;
  const onKey = ({ key, target }: KeyboardEvent): void => {
    // In a field, and on the sky, Escape has other work.
    if (key === "Escape" && !(target as Element).matches(".field, star-well")) cancel();
  };
  addEventListener("keydown", onKey, { signal: cancelling.signal });

  const onFrame = (canvas: HTMLCanvasElement, share: number): void => {
    bar.value = share;
    contextOf(monitor).drawImage(canvas, 0, 0, monitor.width, monitor.height);
  };
  monitor.width = frame.width * MONITOR_SCALE;
  monitor.height = frame.height * MONITOR_SCALE;
  bar.value = 0;
  showFilming(true);
  const cancelled = new Promise<string>((resolve) => {
    cancelling.signal.onabort = () => resolve("Cancelled.");
  });
  try {
    // The film may be waiting for its encoder. It stops at its next frame.
    return await Promise.race([cancelled, film({ cancelled: cancelling.signal, onFrame })]);
  } finally {
    cancel();
    if (document.activeElement === find("#cancel") && starter instanceof HTMLElement) starter.focus();
    showFilming(false);
  }
}

function showFilming(isFilming: boolean): void {
  find("#filming").hidden = !isFilming;
  find("#monitor").hidden = !isFilming;
  for (const button of document.querySelectorAll("#pictures .buttons button")) setAvailable(button, !isFilming);
}
