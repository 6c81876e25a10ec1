// The ways that carry a sky in an address: the link to the full window, and the iframe.

import { writeQuery } from "../../shared/link.js";
import { asSeen, dependsOnPage, isOpaque, themeless } from "../colors.js";
import { find, isChecked } from "../dom.js";
import type { Tuning } from "../tuning/tuning.js";
import { copy, showCode } from "./code.js";
import { FRAMES, iframe } from "./markup.js";
import { addressOf, IS_LOCAL } from "./site.js";
import { onPress } from "./status.js";

export function setUpLinks(tuning: Tuning): void {
  const [fullWindow, linkCode, frameCode] = [
    find<HTMLAnchorElement>("#full-window"),
    find("#link"),
    find("#iframe-snippet"),
  ];
  const show = (): void => {
    const { settings, draft } = tuning;
    fullWindow.href = addressOf(FRAMES.sky.path + writeQuery(asSeen(settings)));
    showCode(linkCode, fullWindow.href);

    const frame = isChecked("#code-tab") ? FRAMES.code : FRAMES.sky;
    // The Code tab is a page of its own, and cannot be seen through.
    const framed = frame === FRAMES.sky && isChecked("#see-through") ? themeless(settings) : asSeen(settings);
    showCode(frameCode, iframe(addressOf(frame.path + writeQuery(framed)), frame, isOpaque(framed)));
    find("#see-through-choice").hidden = !dependsOnPage(settings);
    find("#picture-stays").hidden = !draft.picture;
  };
  tuning.watch(show);
  find("#share").addEventListener("change", show);

  find("#local-notice").hidden = !IS_LOCAL;
  find("#send-link").hidden = !navigator.canShare?.({ url: fullWindow.href });
  onPress(find("#copy-link"), find("#link-status"), () => copy(linkCode));
  onPress(find("#send-link"), find("#link-status"), () => share(fullWindow.href, linkCode));
  onPress(find("#copy-iframe"), find("#iframe-status"), () => copy(frameCode));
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
