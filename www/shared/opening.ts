// The sky that a page opens with.

import { type Query, readQuery } from "./query.js";
import { type Name, OPTION_NAMES } from "./read.js";

/** For a new random sky. */
export const NEW_SKY_FOLLOWERS = 6;

const SKY_NAMES: readonly Name[] = ["preset", "figure", ...OPTION_NAMES];

/** A query that says nothing of the sky asks for a new one. Any other keeps the reach that it has always had. */
export function orNewSky(query: Query): Query {
  if (SKY_NAMES.some((name) => query.has(name))) return query;
  return new Map(query).set("followers", String(NEW_SKY_FOLLOWERS));
}

/** The attributes that this page's address asks of its sky. */
export function queryFor(sky: Element): Query {
  const query = readQuery(location);
  // The site's owner can keep other people's words off the page.
  if (sky.hasAttribute("data-no-figure")) query.delete("figure");
  return orNewSky(query);
}
