// A scripted pointer. Whoever changes a number has no hand left for the sky, and would see no effect without it.

import type { StarWellElement } from "starwell";
import { find } from "./dom.js";

/** In shares of the part of the sky that is in view. */
const STOPS = [
  [0.3, 0.55],
  [0.68, 0.38],
  [0.58, 0.66],
  [0.34, 0.36],
] as const;

/** Seconds: for the move to a stop, for the move and the wait there, and for the stars to go home after the last. */
const MOVE = 0.7;
const LEG = 2.4;
const ABSENCE = 2.5;

function placeAt(seconds: number): [number, number] | undefined {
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
  const [view, dot] = [find("#sketch"), find("#demo-pointer")];
  let [areLawsInView, hasPointer, start, request] = [false, false, 0, 0];

  const moveTo = (place?: [number, number]): void => {
    dot.hidden = !place;
    if (place) {
      const [x, y] = [place[0] * view.clientWidth, place[1] * view.clientHeight];
      dot.style.translate = `${x}px ${y}px`;
      sky.point("demo", x, y);
    } else sky.release("demo");
  };
  const frame = (now: number): void => {
    start ||= now;
    moveTo(placeAt((now - start) / 1000));
    request = requestAnimationFrame(frame);
  };
  const decide = (): void => {
    if (areLawsInView && !hasPointer && !sky.paused && !sky.matches(":focus-visible")) {
      request ||= requestAnimationFrame(frame);
    } else {
      cancelAnimationFrame(request);
      start = request = 0;
      moveTo(undefined);
    }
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
