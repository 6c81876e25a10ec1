// "starwell/svelte": the package, and <star-well> in Svelte's markup.

import type { HTMLAttributes } from "svelte/elements";
import type { StarWellAttributes, StarWellEvents } from "./markup.js";
import type { StarWellElement } from "./src/index.js";

export * from "./src/index.js";

type Handlers = {
  [Name in keyof StarWellEvents as `on${Name}` | `on:${Name}`]?: ((event: StarWellEvents[Name]) => void) | null;
};

export type StarWellProps = HTMLAttributes<StarWellElement> & StarWellAttributes & Handlers;

declare module "svelte/elements" {
  interface SvelteHTMLElements {
    "star-well": StarWellProps;
  }
}
