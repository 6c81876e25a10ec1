// "starwell/react": the package, and <star-well> in TSX.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { StarWellAttributes, StarWellEvents } from "./markup.js";
import type { StarWellElement } from "./src/index.js";

export * from "./src/index.js";

/** React 19 attaches these to a tag that it creates, but not to one that it hydrates. */
type Handlers = { [Name in keyof StarWellEvents as `on${Name}`]?: (event: StarWellEvents[Name]) => void };

export type StarWellProps = DetailedHTMLProps<HTMLAttributes<StarWellElement>, StarWellElement> &
  StarWellAttributes &
  Handlers;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "star-well": StarWellProps;
    }
  }
}
