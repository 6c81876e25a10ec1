// The moment when a reader can first see a sky's figure. A sky whose edge alone is in view has not had it yet.

import type { Context } from "../core/context.js";

/** The share of the figure's box that must be in view, since one line of words lies at its middle. */
const LEAST_SHARE = 0.5;

/** An observer reports only when one of these shares is crossed. */
const THRESHOLDS = [0, 0.05, 0.1, 0.2, 0.3, 0.4, LEAST_SHARE];

/** Has the element updated at that moment. Returns the function that tells whether it has come. */
export function watchForSighting({ shadow, hostWindow, onEnd, update }: Context): () => boolean {
  let wasSeen = false;
  // A very tall box cannot show that share of itself, so the same share of the window will do.
  const isInView = ({ intersectionRatio, intersectionRect }: IntersectionObserverEntry): boolean =>
    intersectionRatio >= LEAST_SHARE || intersectionRect.height >= LEAST_SHARE * hostWindow.innerHeight;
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
