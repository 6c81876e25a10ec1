// The members of <star-well> that are no attributes.

import { readFileSync } from "node:fs";

export interface Member {
  name: string;
  description: string;
}

export const members = (descriptions: Record<string, string>): Member[] =>
  Object.entries(descriptions).map(([name, description]) => ({ name, description }));

interface Parameter {
  name: string;
  type: string;
}

export interface Declared extends Member {
  /** A getter has no list. */
  parameters?: Parameter[];
  type: string;
}

function readParameters(list: string): Parameter[] {
  const found = list.matchAll(/(\w+\??): ([^,]*)/g);
  return Array.from(found, ([, name = "", type = ""]) => ({ name, type }));
}

/** The methods and getters that have a doc comment, from the declaration that tsc has written. */
export function declared(): Declared[] {
  const declaration = readFileSync("dist/types/src/element/element.d.ts", "utf8");
  const found = declaration.matchAll(/\/\*\* (.*) \*\/\n\s*(get )?(\w+)\((.*)\): (.*);/g);
  return Array.from(found, ([, description = "", isGetter, name = "", list = "", type = ""]) => ({
    name,
    description,
    parameters: isGetter ? undefined : readParameters(list),
    type,
  }));
}

export const EVENTS = members({
  contact: "The first meteor is held.",
  letgo: "The last meteor is let go.",
  play: "The sky stops being paused.",
  pause: "The sky starts being paused.",
});

export const SLOTS = members({
  "": "Shown until the sky is painted, and for good if WebAssembly cannot run.",
  figure: "An img or svg in whose shape the meteors have their homes.",
});

export const PARTS = members({ button: "The pause button.", figure: "The box that a figure is fitted in." });
