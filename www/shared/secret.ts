// What the element and the pages agree on about a secret. This is no part of the API.

import { segments } from "./segments.js";

/** The element's event for the first secret that its visitor has been shown. */
export const SECRET_SHOWN = "star-well secret shown";

/** Seconds. */
const SHORTEST_SHOWING = 5;
const FORMING_AND_NOTICING = 3;

/** Words in stars are slower to read than print. */
const CHARACTERS_A_SECOND = 8;

/** Seconds for which a tap shows these words. */
export function showingTime(words: string): number {
  return Math.max(SHORTEST_SHOWING, FORMING_AND_NOTICING + segments(words).length / CHARACTERS_A_SECOND);
}
