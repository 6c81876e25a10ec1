// A scripted pointer. Whoever changes a number has no hand left for the sky, and would see no effect without it.

import type { StarWellElement } from "starwell";
import { find } from "./dom.js";

/** In shares of the part of the sky that is in view. */
type Place = readonly [x: number, y: number];

const STOPS: readonly Place[] = [
  [0.3, 0.55],
  [0.68, 0.38],
  [0.58, 0.66],
  [0.34, 0.36],
];

/** Seconds: for the move to a stop, for the move and the wait there, and for the stars to go home after the last. */
const MOVE = 0.7;
const LEG = 2.4;
const ABSENCE = 2.5;

function placeAt(seconds: number): Place | undefined {
  const time = seconds % (STOPS.length * LEG + ABSENCE);
  const index = Math.floor(time / LEG);
  const to = STOPS[index];
  if (!to) return undefined;
  const from = STOPS[index - 1] ?? to;
  const share = (1 - Math.cos(Math.PI * Math.min((time % LEG) / MOVE, 1))) / 2;
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** It plays while the laws are in view, and gives way to the reader's own pointer or keys. */
export function playDemo(sky: StarWellElement): void {
  const sketch = find("#sketch");
  const dot = find("#demo-pointer");
  let areLawsInView = false;
  let hasPointer = false;
  /** The time of the first frame, and the request for the next. There are none while it does not play. */
  let start: number | undefined;
  let request: number | undefined;

  const moveTo = (place: Place | undefined): void => {
    dot.hidden = !place;
    if (!place) {
      sky.release("demo");
      return;
    }
    const x = place[0] * sketch.clientWidth;
    const y = place[1] * sketch.clientHeight;
    dot.style.translate = `${x}px ${y}px`;
    // The sky may be larger than the part of it that shows.
    sky.point("demo", x - sky.offsetLeft, y - sky.offsetTop);
  };
  const frame = (now: number): void => {
    start ??= now;
    moveTo(placeAt((now - start) / 1000));
    request = requestAnimationFrame(frame);
  };
  const stop = (): void => {
    if (request !== undefined) cancelAnimationFrame(request);
    start = undefined;
    request = undefined;
    moveTo(undefined);
  };
  const decide = (): void => {
    const shouldPlay = areLawsInView && !hasPointer && !sky.paused && !sky.matches(":focus-visible");
    if (!shouldPlay) stop();
    else if (request === undefined) request = requestAnimationFrame(frame);
  };

  new IntersectionObserver((entries) => {
    areLawsInView = entries.at(-1)?.isIntersecting ?? false;
    decide();
  }).observe(find("#laws"));
  for (const type of ["pointerenter", "pointerleave"]) {
    sky.addEventListener(type, () => {
      hasPointer = type === "pointerenter";
      decide();
    });
  }
  for (const type of ["play", "pause", "focusin", "focusout"]) sky.addEventListener(type, decide);
}
