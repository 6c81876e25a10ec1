// Options from an address. The element never reads one: only our own pages do.

import { FLAGS, TEXTS } from "../generated/attributes.js";
import { linesOf } from "./lines.js";
import { isOneOf, NAMES, type Name, NO, nameOf, read } from "./read.js";
import { unseal } from "./sealed.js";
import { squash } from "./spelling.js";

/** The text that an address gives for each name. */
export type Query = Map<Name, string>;

interface Link {
  search: string;
  hash: string;
  href?: string;
}

/** How the element sits in its page is for that page to say. */
const QUERY_NAMES = NAMES.filter((name) => !["backdrop", "width", "height"].includes(name));

/** What mailers, adverts and social sites add to a link. */
const TRACKING =
  /^(utm_|mc_|mtm_|pk_|hsa_|gad_|mkt_|vero_|oly_|ref_|_)|(clid|braid|shid|sltid)$|^(ref|source|si|igsh|[a-z])$/i;

/** `secret`, cut short or with something stuck to its end. */
const SECRET = /^\s*(sec|secr|secre|secret.*)$/is;

/** What a sentence, or its Markdown, can leave on the end of a link. A `%` would be part of a number. */
const PUNCTUATION = /((?!%)[\p{P}\s>~`]){1,10}$/u;

/** Every name that it knows, with `sealed` as `figure` and `secret`. Each line break in the words is one LF. */
export function readQuery({ search, hash, href }: Link, onDamagedSecret?: () => void): Query {
  // A bare # ends a query, so the rest of `?star-color=#fff&seed=7` is in the fragment.
  const runsIntoFragment = search.endsWith("=");
  const whole = runsIntoFragment ? search + hash : search;
  const query = whole.replace(/&(amp;|amp%3B|#0*38;)+/gi, "&");
  const given: Query = new Map();
  let sealed: string | undefined;
  let previous: Name | undefined;
  for (const [key, text] of new URLSearchParams(query)) {
    const name = text ? nameOf(key) : nameOfBare(key);
    const hasEqualsSign = text !== "" || query.includes(`&${key}=`);
    const isRestOfWords = previous === "figure" && !name && !hasEqualsSign;
    if (squash(key) === "sealed") sealed = text;
    else if (isRestOfWords) warnOfCut("&", "%26");
    else if (name && QUERY_NAMES.includes(name)) give(given, name, text);
    else warnOf(key);
    previous = name;
  }
  const hasFragment = hash || href?.endsWith("#");
  if (previous === "figure" && hasFragment && !runsIntoFragment) warnOfCut("#", "%23");
  if (sealed !== undefined) giveSecret(given, sealed, onDamagedSecret);
  const words = given.get("figure");
  if (words) given.set("figure", linesOf(words).join("\n"));
  return given;
}

/** The name of a key that has no value, and so may be the last thing in its link. */
function nameOfBare(key: string): Name | undefined {
  // A link that has lost or gained a character at its end must not give a secret away.
  if (SECRET.test(key)) return "secret";
  return nameOf(key.replace(PUNCTUATION, ""));
}

function give(given: Query, name: Name, text: string): void {
  const isTurnedOff = isOneOf(name, FLAGS) && NO.test(text.replace(PUNCTUATION, ""));
  if (isTurnedOff) return;
  // Words own their punctuation.
  given.set(name, name in TEXTS ? text : withoutPunctuation(name, text));
}

/** Drops as little as makes the text a value, so `rgb(1,2,3)).` keeps one bracket. Text that is none stays whole. */
function withoutPunctuation(name: Name, text: string): string {
  const shortest = text.replace(PUNCTUATION, "").length;
  for (let length = text.length; length >= shortest; length--) {
    const start = text.slice(0, length);
    if (read(name, start).value !== undefined) return start;
  }
  return text;
}

function giveSecret(given: Query, sealed: string, onDamaged?: () => void): void {
  const words = unseal(sealed);
  if (!words) {
    console.warn("star-well: the address has a `sealed` that is cut short or damaged. It is left out.");
    onDamaged?.();
    return;
  }
  given.set("figure", words);
  given.set("secret", "");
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
  // For each start of `other`, its distance from the part of `one` that has been read.
  let above = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let line = 1; line <= one.length; line++) {
    const row = [line];
    for (let column = 1; column <= other.length; column++) {
      const change = one[line - 1] === other[column - 1] ? 0 : 1;
      const byChanging = (above[column - 1] as number) + change;
      const byDropping = (above[column] as number) + 1;
      const byAdding = (row[column - 1] as number) + 1;
      row.push(Math.min(byChanging, byDropping, byAdding));
    }
    above = row;
  }
  return above[other.length] as number;
}
