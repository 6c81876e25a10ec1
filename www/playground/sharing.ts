// The ways to take a sky away: its address, the snippets and the three downloads.

import type { StarWellElement } from "starwell";
import { showInAddress } from "./address.js";
import { clipFormat, record } from "./clip.js";
import { find, write } from "./dom.js";
import { iframe, pageAddress, scriptAndTag, wholePage } from "./markup.js";
import type { Tuning } from "./tuning.js";

/** Milliseconds. A browser may still be reading a download well after the click. */
const DOWNLOAD_LIFE = 60_000;

export function offerSharing(tuning: Tuning, element: StarWellElement): void {
  find("#local-notice").hidden = !["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  // Going back from a link within the page brings an old address, and the sky has moved on.
  addEventListener("popstate", () => showInAddress(tuning.query()));
  tuning.watch(() => {
    showInAddress(tuning.query());
    find<HTMLAnchorElement>("#full-window").href = pageAddress(tuning);
    write(find("#tag-snippet"), scriptAndTag(tuning));
    write(find("#iframe-snippet"), iframe(tuning));
  });

  for (const button of document.querySelectorAll<HTMLElement>("[data-copy]")) {
    onPress(button, () => copy(find(`#${button.dataset.copy}`)));
  }
  onPress(find("#download-html"), async () => save(tuning, new Blob([wholePage(tuning)], { type: "text/html" })));
  onPress(find("#save-png"), async () => save(tuning, await element.toBlob()));
  onPress(find("#record-clip"), () => recordClip(tuning));
}

/** Runs a task on each press, and shows what it has to say, or why it failed. */
function onPress(button: HTMLElement, task: () => Promise<string>): void {
  button.onclick = async () => {
    write(find("#status"), "");
    write(find("#status"), await task().catch((error: Error) => `That did not work: ${error.message}`));
  };
}

async function copy(snippet: HTMLElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    return "Copied.";
  } catch {
    getSelection()?.selectAllChildren(snippet);
    return "The browser keeps its clipboard closed. The snippet is selected, for you to copy.";
  }
}

function save(tuning: Tuning, file: Blob): string {
  const download = `starwell-${tuning.get("seed")}.${file.type.split(/[/;]/)[1]}`;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE);
  return `Saved ${download}.`;
}

async function recordClip(tuning: Tuning): Promise<string> {
  const format = clipFormat();
  if (!format) return "This browser cannot record video. Use Save PNG, or another browser.";

  const [start, cancel, panel] = [find<HTMLButtonElement>("#record-clip"), find("#cancel"), find("#recording")];
  const cancelling = new AbortController();
  const onProgress = (share: number): void => {
    find<HTMLProgressElement>("progress", panel).value = share;
  };
  cancel.onclick = () => cancelling.abort();
  [start.disabled, panel.hidden] = [true, false];
  onProgress(0);
  cancel.focus();
  try {
    const canvas = find<HTMLCanvasElement>("canvas", panel);
    const clip = await record(tuning, { canvas, format, cancelled: cancelling.signal, onProgress });
    return clip ? save(tuning, clip) : "Recording cancelled.";
  } finally {
    start.disabled = false;
    if (document.activeElement === cancel) start.focus();
    panel.hidden = true;
  }
}
