// The sky that a link asks for.

import { readQuery } from "../../shared/query.js";
import { read } from "../../shared/read.js";
import { quote } from "../notices.js";
import { TUNABLE } from "../table.js";
import { type Draft, draftOf, type Settings, withWords } from "./draft.js";

/** Also gives a sentence for each part that cannot be taken as it is. */
export function readLink(
  link: { search: string; hash: string },
  picture?: string,
): { draft: Draft; problems: string[] } {
  const query = readQuery(link);
  const asked = [...query].filter(([name]) => TUNABLE.includes(name));
  const settings: Settings = new Map();
  const problems: string[] = [];
  for (const [name, text] of asked) {
    const { value, problem } = read(name, text);
    if (value !== undefined) settings.set(name, value);
    const outcome = value === undefined ? "It is left out." : `Using ${value}.`;
    // Too many words are kept, to be shortened, and their field says so.
    if (problem && name !== "figure") problems.push(`The link’s ${name}, ${quote(text)}, ${problem}. ${outcome}`);
  }
  return { draft: withWords(draftOf(settings, picture), query.get("figure") ?? ""), problems };
}
