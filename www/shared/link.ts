// Options into an address.

import { isOneOf, type Name, OPTION_NAMES, type Value } from "./read.js";
import { seal } from "./sealed.js";

/**
 * A query that `readQuery` reads back. A secret's words are sealed, so that they cannot be read in it.
 * Linkers drop a link's last `_`, `.` or `)`, or add the sentence's own, so it ends in a whole number.
 * Every sky that is handed out has one in its seed.
 */
export function writeQuery(options: Iterable<readonly [Name, Value]>): string {
  const query = new URLSearchParams();
  for (const [name, value] of options) query.set(name, value === true ? "1" : String(value));

  const words = query.get("figure");
  if (words && query.has("secret")) {
    query.delete("figure");
    query.delete("secret");
    query.set("sealed", seal(words));
  }

  const ending = [...query].findLast(([name, text]) => isOneOf(name, OPTION_NAMES) && /^\d+$/.test(text));
  if (ending) {
    const [name, text] = ending;
    query.delete(name);
    query.set(name, text);
  }
  // In Markdown a bare * or _ can end the emphasis round a link, and the link with it.
  return `?${query}`.replaceAll("*", "%2A").replaceAll("_", "%5F");
}
