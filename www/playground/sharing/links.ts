// The ways that carry a sky in an address: the link to the full window, and the iframe.

import { writeQuery } from "../../shared/link.js";
import { asSeen, dependsOnPage, isOpaque, needsLightPage, themeless } from "../colors.js";
import { find, isChecked, write } from "../dom.js";
import { notify } from "../notices.js";
import type { Settings } from "../tuning/draft.js";
import type { Tuning } from "../tuning/tuning.js";
import { copy, showCode } from "./code.js";
import { FRAMES, iframe } from "./markup.js";
import { addressOf, IS_LOCAL } from "./site.js";
import { onLinkExport, whyNoLink } from "./status.js";

export function setUpLinks(tuning: Tuning): void {
  const fullWindow = find<HTMLAnchorElement>("#full-window");
  const linkCode = find("#link");
  const frameCode = find("#iframe-snippet");
  const show = (): void => {
    const { settings, draft } = tuning;
    fullWindow.href = addressOf(FRAMES.sky.path + writeQuery(asSeen(settings)));
    showCode(linkCode, fullWindow.href);

    const frame = isChecked("#code-tab") ? FRAMES.code : FRAMES.sky;
    // The Code tab is a page of its own, and cannot be seen through.
    const framed = frame === FRAMES.sky && isChecked("#see-through") ? themeless(settings) : asSeen(settings);
    showCode(frameCode, iframe(addressOf(frame.path + writeQuery(framed)), frame, isOpaque(framed)));
    showFrameNotice(framed);
    find("#see-through-choice").hidden = !dependsOnPage(settings);
    find("#picture-stays").hidden = !draft.picture;
  };
  tuning.watch(show);
  find("#share").addEventListener("change", show);

  keepBackWithoutFigure(tuning, fullWindow);
  find("#local-notice").hidden = !IS_LOCAL;
  // The link is offered under the words, and again among the other ways.
  for (const offer of document.querySelectorAll(".link-offer")) {
    const status = find(".status", offer);
    find(".send-link", offer).hidden = !navigator.canShare?.({ url: fullWindow.href });
    onLinkExport(tuning, find(".copy-link", offer), status, () => copy(linkCode));
    onLinkExport(tuning, find(".send-link", offer), status, () => share(fullWindow.href, linkCode));
  }
  onLinkExport(tuning, find("#copy-iframe"), find("#iframe-status"), () => copy(frameCode));
}

function keepBackWithoutFigure(tuning: Tuning, link: HTMLAnchorElement): void {
  const keepBack = (event: Event): void => {
    const refusal = whyNoLink(tuning.draft);
    if (!refusal) return;
    event.preventDefault();
    if (tuning.draft.longWords) find("#figure").focus();
    notify("full window", refusal);
  };
  link.onclick = keepBack;
  link.onauxclick = keepBack;
  tuning.watch(() => notify("full window", ""));
}

/** A transparent frame lies on its host's colours, and has no way to learn them. */
function showFrameNotice(framed: Settings): void {
  const notice = find("#iframe-notice");
  const needs = needsLightPage(framed)
    ? "a light page. For a dark one, choose a light star-color"
    : "a dark page. For a light one, choose a dark star-color";
  write(notice, `An iframe cannot read your page’s colours, so these stars need ${needs}.`);
  notice.hidden = isOpaque(framed);
}

/** Opens the system's share sheet. If that is refused, the link is copied. */
async function share(url: string, code: HTMLElement): Promise<string> {
  try {
    await navigator.share({ url });
    return "";
  } catch (error) {
    return (error as Error).name === "AbortError" ? "" : copy(code);
  }
}
