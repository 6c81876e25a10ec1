// The line beside a button that says how its last press went.

import { LONGEST_FIGURE } from "../../shared/read.js";
import { legibilityWarning } from "../controls/legibility.js";
import { find, write } from "../dom.js";
import type { Tuning } from "../tuning/tuning.js";
import { IS_LOCAL } from "./site.js";

export const SHORTEN_WORDS = `First shorten your words to ${LONGEST_FIGURE} characters.`;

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
    if (tuning.draft.longWords) return SHORTEN_WORDS;
    // Each place shows one of the two warnings already, and its status gives the other.
    const warning = button.closest("#words") ? LOCAL_WARNING : legibilityWarning(tuning.draft);
    const outcome = await task();
    return `${outcome} ${warning}`.trim();
  });
}
