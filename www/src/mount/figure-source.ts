// What a sky's figure is made from just now: words, a picture or nothing.

import { type Picture, pictureIn } from "../../shared/picture.js";
import type { Config } from "../core/config.js";
import type { Context } from "../core/context.js";
import { paintWords } from "../words/paint.js";
import { styleOf } from "../words/style.js";

/** Words are wrapped again when the sky's shape has changed by this factor. */
const SHAPE_STEP = 1.2;

export interface Source {
  /** Values that stand for what it shows. Another subject is another figure. */
  subjectKey: unknown[];
  /** Values for all else that its mask depends on. */
  layoutKey: unknown[];
  picture?: Picture;
  paintWords?(): ImageData;
}

export const NO_SOURCE: Source = { subjectKey: [], layoutKey: [] };

/** Has the element updated whenever the source may have changed. Returns the function that finds it. */
export function watchSource(context: Context): (config: Config, aspect: number) => Source {
  const { host, shadow, hostWindow, on, onEnd, update } = context;

  // The words, unseen. Their size changes with their font, which no event reports.
  const ruler = document.createElement("div");
  ruler.style.cssText = "visibility:hidden;width:max-content;font-size:100px;line-height:normal";
  shadow.figure.append(ruler);
  const sizes = new hostWindow.ResizeObserver(update);
  sizes.observe(ruler);

  const changes = new hostWindow.MutationObserver(update);
  changes.observe(host, { subtree: true, childList: true, attributeFilter: ["src", "srcset", "alt", "dir", "lang"] });
  on(host, "load error", update, { capture: true });
  onEnd(() => {
    sizes.disconnect();
    changes.disconnect();
    ruler.remove();
  });

  return ({ figure: text, secret }, aspect) => {
    if (ruler.textContent !== text) ruler.textContent = text;
    const picture = pictureIn(host);
    if (picture) return { subjectKey: [secret, picture, picture.currentSrc], layoutKey: [picture.complete], picture };
    if (!text) return NO_SOURCE;

    const style = styleOf(host, text);
    const roundedAspect = SHAPE_STEP ** Math.round(Math.log(aspect) / Math.log(SHAPE_STEP));
    return {
      subjectKey: [secret, text],
      layoutKey: [...Object.values(style), roundedAspect, ruler.clientWidth, ruler.clientHeight],
      paintWords: () => paintWords(text, roundedAspect, host.ownerDocument, style),
    };
  };
}

/** What the figure is called, for those who cannot see it. */
export function figureName(host: Element, { figure }: Config): string {
  const picture = pictureIn(host);
  if (!picture) return figure;
  return (
    picture.getAttribute("alt") ??
    picture.getAttribute("aria-label") ??
    picture.querySelector("title")?.textContent ??
    ""
  );
}
