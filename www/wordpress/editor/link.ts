// A link from the playground into a block's options.

import { readQuery } from "../../shared/query.js";
import { entries, type Options, problemWith } from "./options.js";

const { __ } = wp.i18n;

export function asLink(text: string): URL | undefined {
  try {
    return /^(https?|file):\S+$/i.test(text.trim()) ? new URL(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The link's own sky and nothing else. There are no options if it names none, so that the block keeps what it has. */
export function readLink(text: string): { options?: Options; warning?: string } {
  const link = asLink(text);
  const given = link ? entries(Object.fromEntries(readQuery(link))) : [];
  if (link?.searchParams.has("sealed") && !given.some(([name]) => name === "figure")) {
    return { warning: __("The secret in that link is damaged, so nothing changed. Copy it again.", "starwell") };
  }
  if (!given.length) {
    return {
      warning: __("That is not a link to a sky, so nothing changed. Copy one from the playground.", "starwell"),
    };
  }
  const problems = given.flatMap(([name, text]) => {
    const problem = problemWith(name, text);
    return problem ? [`${name}: ${problem}`] : [];
  });
  return { options: Object.fromEntries(given), warning: problems.join(" ") };
}
