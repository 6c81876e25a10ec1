// The line beside a button that says how its last press went.

import { LONGEST_FIGURE } from "../../shared/read.js";
import { legibilityWarning } from "../controls/legibility.js";
import { find, write } from "../dom.js";
import { type Draft, without } from "../tuning/draft.js";
import type { Tuning } from "../tuning/tuning.js";
import { IS_LOCAL } from "./site.js";

const SHORTEN_WORDS = `First shorten your words to ${LONGEST_FIGURE} characters.`;
const NO_PICTURE = "A link cannot carry a picture. Use the script and tag, the HTML file, a PNG or a film.";
const WORDS_ALONE = "The link has the words alone.";

const LOCAL_WARNING = IS_LOCAL ? "The link works on this computer alone." : "";

/** What it says is about one sky, so it goes when the sky changes. */
export function clearOnChange(tuning: Tuning): void {
  tuning.watch(clearStatuses);
  find("#share").addEventListener("change", clearStatuses);
}

function clearStatuses(): void {
  for (const status of document.querySelectorAll(".status")) write(status, "");
}

/** Runs a task on each press, and shows what it has to say, or why it failed. */
export function onPress(button: HTMLElement, status: HTMLElement, task: () => Promise<string>): void {
  button.onclick = async () => {
    if (button.getAttribute("aria-disabled") === "true") return;
    clearStatuses();
    write(status, await task().catch((error: Error) => error.message));
  };
}

/** As `onPress`, for a task that hands out the sky. No sky goes out without the words that are in the field. */
export function onExport(tuning: Tuning, button: HTMLElement, status: HTMLElement, task: () => Promise<string>): void {
  onPress(button, status, async () => {
    const { draft } = tuning;
    if (draft.longWords) return SHORTEN_WORDS;
    // Beside a picture the words are only its name.
    const warning = legibilityWarning(draft.picture ? without(draft, ["figure"]) : draft);
    return sentences(await task(), warning);
  });
}

/** The same for a task that hands out an address, which has no picture. */
export function onLinkExport(
  tuning: Tuning,
  button: HTMLElement,
  status: HTMLElement,
  task: () => Promise<string>,
): void {
  onPress(button, status, async () => {
    const { draft } = tuning;
    const refusal = whyNoLink(draft);
    if (refusal) return refusal;
    // Each place shows one of the two warnings already, and its status gives the other.
    const warning = button.closest("#words") ? LOCAL_WARNING : legibilityWarning(draft);
    return sentences(await task(), draft.picture ? WORDS_ALONE : "", warning);
  });
}

/** It is empty unless the link would open a sky without the author's figure. */
export function whyNoLink({ values, picture, longWords }: Draft): string {
  if (longWords) return SHORTEN_WORDS;
  return picture && !values.figure ? NO_PICTURE : "";
}

function sentences(...parts: string[]): string {
  return parts.filter(Boolean).join(" ");
}
