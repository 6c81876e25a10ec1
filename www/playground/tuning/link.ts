// The sky that the playground opens with.

import { readQuery } from "../../shared/query.js";
import { read } from "../../shared/read.js";
import { TUNABLE } from "../table.js";
import type { Settings } from "./draft.js";

/** A new sky has this many followers. A link that names any option keeps its own reach. */
export const NEW_FOLLOWERS = 6;

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** What the address asks for, and a sentence for each part of it that cannot be taken as it is. */
export function readLink(): { settings: Settings; problems: string[] } {
  const asked = [...readQuery(location)].filter(([name]) => TUNABLE.includes(name));
  const settings: Settings = new Map([["seed", randomSeed()]]);
  if (!asked.length) settings.set("followers", NEW_FOLLOWERS);

  const problems: string[] = [];
  for (const [name, text] of asked) {
    const { value, problem } = read(name, text);
    if (value !== undefined) settings.set(name, value);
    const outcome = value === undefined ? "It is left out." : `Using ${value}.`;
    if (problem) problems.push(`The link’s ${name}, “${text}”, ${problem}. ${outcome}`);
  }
  return { settings, problems };
}
