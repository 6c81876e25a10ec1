// The live sky in the editor.

import type { ReactElement } from "react";
import { entries, type Options } from "./options.js";

const { createElement } = wp.element;

/** The editor may keep its blocks in a frame, and a custom element is defined for one window only. */
function defineBeside(sky: HTMLElement | null): void {
  const page = sky?.ownerDocument;
  if (!page) return;
  const hasScript = [...page.scripts].some(({ src }) => src === starwellPlugin.script);
  if (hasScript) return;
  const script = page.createElement("script");
  script.src = starwellPlugin.script;
  page.head.append(script);
}

export function Preview({ options, onFocus }: { options: Options; onFocus(): void }): ReactElement {
  return createElement("star-well", {
    ...Object.fromEntries(entries(options)),
    ref: defineBeside,
    onFocus,
    tabIndex: -1,
    style: { display: "block", width: "100%", aspectRatio: "16 / 9" },
  });
}
