// The given values that can leave a figure hard to read, on the smallest or the largest screen that it is sent to.

import { segments } from "../../shared/segments.js";
import type { Name } from "../table.js";
import { type Draft, hasFigure, settingsOf } from "./draft.js";

/** With fewer, strokes fall apart into dots. */
const FEWEST_METEORS = 300;
const METEORS_FOR_A_CHARACTER = 25;

/** CSS pixels. With more, the letters of a few words run together on a phone. */
const MOST_WANDER = 4;

/** CSS pixels. A given reach never widens, and with less a tap in the middle of a monitor misses a secret's ends. */
const SHORTEST_RADIUS = 800;

/** With less, a secret is still forming for most of the time that a tap shows it. */
const LEAST_STRENGTH = 0.04;

export function illegibleOptions(draft: Draft): Name[] {
  if (!hasFigure(draft)) return [];
  const settings = settingsOf(draft);
  const isUnder = (name: Name, least: number): boolean => settings.has(name) && Number(settings.get(name)) < least;
  const isOver = (name: Name, most: number): boolean => settings.has(name) && Number(settings.get(name)) > most;

  const names: Name[] = [];
  if (isUnder("meteors", fewestMeteors(draft))) names.push("meteors");
  if (settings.has("secret")) {
    if (isUnder("radius", SHORTEST_RADIUS)) names.push("radius");
    if (isUnder("strength", LEAST_STRENGTH)) names.push("strength");
  } else if (isOver("wander", MOST_WANDER)) {
    names.push("wander");
  }
  return names;
}

/** Words count beside a picture too, since a link shows them in its place. */
function fewestMeteors({ values }: Draft): number {
  const characters = segments(String(values.figure ?? "")).length;
  return Math.max(FEWEST_METEORS, characters * METEORS_FOR_A_CHARACTER);
}
