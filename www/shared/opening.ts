// The sky that a page opens with.

import { TEXTS } from "../generated/attributes.js";
import { type Query, readQuery } from "./query.js";

/** The attributes that this page's address asks of its sky. */
export function queryFor(sky: Element, onDamagedSecret?: () => void): Query {
  // The site's owner can keep other people's words off the page.
  const takesWords = !sky.hasAttribute("data-no-figure");
  const query = readQuery(location, takesWords ? onDamagedSecret : undefined);
  if (!takesWords) query.delete("figure");
  if (hasText(query)) askNotToBeIndexed();
  return query;
}

function hasText(query: Query): boolean {
  return [...query.keys()].some((name) => name in TEXTS);
}

/** Anyone can write an address, so its words must not be found under this site's name. */
export function askNotToBeIndexed(): void {
  document.head.append(Object.assign(document.createElement("meta"), { name: "robots", content: "noindex" }));
}
