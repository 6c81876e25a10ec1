// A link from the playground into a block's options.

import { readQuery } from "../../shared/query.js";
import { entries, type Options, problemWith } from "./options.js";

const { __ } = wp.i18n;

export function asLink(text: string): URL | undefined {
  if (!/^(https?|file):\S+$/i.test(text.trim())) return undefined;
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** The link's own sky and nothing else. There are no options if it names none, so that the block keeps what it has. */
export function readLink(text: string): { options?: Options; warning?: string } {
  const link = asLink(text);
  const given = link ? entries(Object.fromEntries(readQuery(link))) : [];
  const hasFigure = given.some(([name]) => name === "figure");
  if (link?.searchParams.has("sealed") && !hasFigure) {
    return { warning: __("The secret in that link is damaged, so nothing changed. Copy it again.", "starwell") };
  }
  if (!given.length) {
    return {
      warning: __("That is not a link to a sky, so nothing changed. Copy one from the playground.", "starwell"),
    };
  }
  const problems: string[] = [];
  for (const [name, value] of given) {
    const problem = problemWith(name, value);
    if (problem) problems.push(`${name}: ${problem}`);
  }
  return { options: Object.fromEntries(given), warning: problems.join(" ") };
}
