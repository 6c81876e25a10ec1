// "starwell/vue": the package, and <star-well> in Vue's templates.

import type { HTMLAttributes, PublicProps } from "vue";
import type { StarWellAttributes, StarWellEvents } from "./markup.js";
import type { StarWellElement } from "./src/index.js";

export * from "./src/index.js";

type Handlers = { [Name in keyof StarWellEvents as `on${Capitalize<Name>}`]?: (event: StarWellEvents[Name]) => void };

export type StarWellProps = HTMLAttributes & PublicProps & StarWellAttributes & Handlers;

declare module "vue" {
  interface GlobalComponents {
    /** Vue's checker reads a tag's attributes from `$props`. */
    "star-well": new () => StarWellElement & { $props: StarWellProps };
  }
}
