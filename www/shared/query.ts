// Options from an address. Only the full-window page and the playground read one.

import { FLAGS } from "../generated/attributes.js";
import { NAMES, type Name, NO, nameOf } from "./read.js";
import { unseal } from "./sealed.js";
import { squash } from "./spelling.js";

/** How the element sits in its page is for that page to say. */
const QUERY_NAMES = NAMES.filter((name) => !["backdrop", "width", "height"].includes(name));

/** What mailers, adverts and social sites add to a link. */
const TRACKING =
  /^(utm_|mc_|mtm_|pk_|hsa_|gad_|mkt_|vero_|oly_|ref_|_)|(clid|braid|shid|sltid)$|^(ref|source|si|igsh|[a-z])$/i;

/** `secret`, cut short or with something stuck to its end. */
const SECRET = /^\s*(sec|secr|secre|secret.*)$/is;

/** The text that the query gives for each name that it knows, with `sealed` as `figure` and `secret`. */
export function readQuery({ search, hash, href }: { search: string; hash: string; href?: string }): Map<Name, string> {
  // A bare # ends a query, so the rest of `?star-color=#fff&seed=7` is in the fragment.
  const query = (search.endsWith("=") ? search + hash : search).replace(/&(amp;|amp%3B|#0*38;)+/gi, "&");
  const given = new Map<Name, string>();
  let sealed: string | undefined;
  let previous: Name | undefined;
  for (const [key, text] of new URLSearchParams(query)) {
    // A link that has lost or gained a character at its end must not give a secret away.
    const name = nameOf(key) ?? (!text && SECRET.test(key) ? "secret" : undefined);
    if (squash(key) === "sealed") sealed = text;
    else if (previous === "figure" && !name && !text && !query.includes(`&${key}=`)) warnOfCut("&", "%26");
    else if (!name || !QUERY_NAMES.includes(name)) warnOf(key);
    else if (!(FLAGS.some((flag) => flag === name) && NO.test(text))) given.set(name, text);
    previous = name;
  }
  const hasFragment = hash || href?.endsWith("#");
  if (previous === "figure" && hasFragment && !search.endsWith("=")) warnOfCut("#", "%23");
  if (sealed === undefined) return given;

  const words = unseal(sealed);
  if (!words) console.warn("star-well: the address has a `sealed` that is cut short or damaged. It is left out.");
  return words ? given.set("figure", words).set("secret", "") : given;
}

function warnOfCut(sign: string, escaped: string): void {
  console.warn(
    `star-well: the address's figure ends at "${sign}". If that belongs to the words, write it as ${escaped}.`,
  );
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
