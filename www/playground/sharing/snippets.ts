// The link to the full window, and the snippets.

import { asSeen, dependsOnPage, isOpaque, themeless } from "../colors.js";
import { find, isChecked, write } from "../dom.js";
import { compact } from "../films/canvas.js";
import { still } from "../films/still.js";
import type { Tuning } from "../tuning/tuning.js";
import { sizeOf } from "./files.js";
import { type Embed, iframe, POSTER, pageAddress, scriptAndTag } from "./markup.js";
import { sceneOf } from "./scene.js";
import { onPress } from "./status.js";

/** Milliseconds. The poster is painted again once the sky has been left alone this long. */
const POSTER_DELAY = 250;

/** The bulk of a `data:` address. */
const BULK = /(?<=(?:src|href)="data:[^,"]+,)([^"]+)/;

export function offerSnippets(tuning: Tuning): void {
  const [tagCode, frameCode] = [find("#tag-snippet"), find("#iframe-snippet")];
  let poster: string | undefined;
  let posterTimer = 0;

  const showTag = (): string => {
    const { settings, draft } = tuning;
    const embed: Embed = {
      settings: isChecked("#see-through") ? settings : asSeen(settings),
      picture: draft.picture,
      poster: isChecked("#poster") ? poster : undefined,
    };
    const snippet = scriptAndTag(embed, isChecked("#script-inside"));
    showCode(tagCode, snippet);
    write(find("#tag-size"), snippet.length > 1000 ? sizeOf(snippet.length) : "");
    return snippet;
  };
  const finishTag = async (): Promise<string> => {
    const { draft } = tuning;
    if (isChecked("#poster")) poster = await posterOf(tuning);
    return draft === tuning.draft ? showTag() : finishTag();
  };
  const show = (): void => {
    const { settings } = tuning;
    const framed = isChecked("#see-through") ? themeless(settings) : asSeen(settings);
    find<HTMLAnchorElement>("#full-window").href = pageAddress(asSeen(settings));
    find("#see-through-choice").hidden = !dependsOnPage(settings);
    find("#picture-stays").hidden = !tuning.draft.picture;
    showCode(frameCode, iframe(framed, isOpaque(framed)));
    showTag();
    clearTimeout(posterTimer);
    const report = (error: Error): void => write(find("#tag-status"), error.message);
    if (isChecked("#poster")) posterTimer = window.setTimeout(() => finishTag().catch(report), POSTER_DELAY);
  };

  find("#local-notice").hidden = !["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  for (const choice of ["#see-through", "#script-inside", "#poster"]) find(choice).onchange = show;
  tuning.watch(show);
  onPress(find("#copy-tag"), find("#tag-status"), () => copy(finishTag(), tagCode));
  onPress(find("#copy-iframe"), find("#iframe-status"), () => copy(frameCode.textContent, frameCode));
}

/** The sky at rest, as it is when the script takes over. A feed has no page to see through to. */
async function posterOf({ settings, draft }: Tuning): Promise<string> {
  const scene = await sceneOf(asSeen(settings), draft.picture);
  return compact(still(scene, { ...POSTER, ratio: 1 }, false), ["image/webp", "image/jpeg"]);
}

/** All of the text is there to be selected, but the bulk of each `data:` address is folded up. */
function showCode(code: HTMLElement, snippet: string): void {
  const parts = snippet.split(BULK);
  while (code.children.length > parts.length) code.lastElementChild?.remove();
  parts.forEach((part, index) => {
    write(code.children[index] ?? code.appendChild(document.createElement("span")), part);
  });
}

async function copy(snippet: Promise<string> | string, code: HTMLElement): Promise<string> {
  const text = await snippet;
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    getSelection()?.selectAllChildren(code);
    return "The browser keeps its clipboard closed. The snippet is selected, for you to copy.";
  }
}
