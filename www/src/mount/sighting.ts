// The moment when a reader can first see a sky's figure. A sky whose edge alone is in view has not had it yet.

import type { Context } from "../core/context.js";

/** The share of the figure's box that must be in view. For a very large box, so many CSS pixels of its height will do. */
const LEAST_SHARE = 0.4;
const AMPLE_HEIGHT = 240;

/** An observer reports only when one of these shares is crossed. */
const THRESHOLDS = [0, 0.05, 0.1, 0.2, 0.3, LEAST_SHARE];

function isInView({ intersectionRatio, intersectionRect }: IntersectionObserverEntry): boolean {
  return intersectionRatio >= LEAST_SHARE || intersectionRect.height >= AMPLE_HEIGHT;
}

/** Has the element updated at that moment. Returns the function that tells whether it has come. */
export function watchForSighting({ shadow, hostWindow, onEnd, update }: Context): () => boolean {
  let wasSeen = false;
  const hear = (entries: IntersectionObserverEntry[]): void => {
    if (!entries.some(isInView)) return;
    wasSeen = true;
    observer.disconnect();
    update();
  };
  const observer = new hostWindow.IntersectionObserver(hear, { threshold: THRESHOLDS });
  observer.observe(shadow.figure);
  onEnd(() => observer.disconnect());
  return () => wasSeen;
}
