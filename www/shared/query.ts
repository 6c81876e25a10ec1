// Options from an address. Only the full-window page and the playground read one.

import { FLAGS, NAMES, type Name, NO, nameOf, squash } from "./read.js";

/** How the element sits in its page is for that page to say. */
const QUERY_NAMES = NAMES.filter((name) => !["backdrop", "width", "height"].includes(name));

/** What mailers, adverts and social sites add to a link. */
const TRACKING =
  /^(utm_|mc_|mtm_|pk_|hsa_|gad_|mkt_|vero_|oly_|ref_|_)|(clid|braid|shid|sltid)$|^(ref|source|si|igsh|[a-z])$/i;

/** The text that the query gives for each name that it knows. It warns of any other. */
export function readQuery({ search, hash }: { search: string; hash: string }): Map<Name, string> {
  // A bare # ends a query, so the rest of `?star-color=#fff&seed=7` is in the fragment.
  const query = (search.endsWith("=") ? search + hash : search).replace(/&(amp;|amp%3B|#0*38;)+/gi, "&");
  const given = new Map<Name, string>();
  for (const [key, text] of new URLSearchParams(query)) {
    const name = nameOf(key);
    if (!name || !QUERY_NAMES.includes(name)) warnOf(key);
    else if (!(FLAGS.some((flag) => flag === name) && NO.test(text))) given.set(name, text);
  }
  return given;
}

function warnOf(key: string): void {
  if (TRACKING.test(key)) return;
  const edits = (name: Name): number => editDistance(squash(name), squash(key));
  const nearest = QUERY_NAMES.reduce((one, other) => (edits(other) < edits(one) ? other : one));
  const hint = edits(nearest) <= 2 ? ` Did you mean ${nearest}?` : "";
  console.warn(`star-well: the address names "${key}", which is not an option.${hint}`);
}

/** How many letters must be added, dropped or changed to make one word the other. */
function editDistance(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (const [index, letter] of one.split("").entries()) {
    let left = index;
    row = row.map((above, column, before) => {
      const changed = (before[column - 1] ?? Number.POSITIVE_INFINITY) + Number(letter !== other[column - 1]);
      left = Math.min(above + 1, left + 1, changed);
      return left;
    });
  }
  return row[other.length] ?? 0;
}
