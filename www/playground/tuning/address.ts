// Keeps the author's work in the tab's history entry, where a reload or Back finds it again. The address holds the
// sky. The entry's state also holds the picture, the values of other presets and the export switches.

import { writeQuery } from "../../shared/link.js";
import type { Draft } from "./draft.js";
import type { Tuning } from "./tuning.js";

interface Work {
  draft: Draft;
  /** The ids of the export switches that are on. */
  checked: string[];
}

/** Milliseconds. Browsers limit how often an entry may change, so during a gesture it waits for a pause this long. */
const PAUSE = 300;

const switches = [...document.querySelectorAll<HTMLInputElement>("#share input")];

/** Sets the export switches as they were left, and returns the draft. There is none on a first visit. */
export function restoreWork(): Draft | undefined {
  const work: Work | null = history.state;
  if (work) for (const input of switches) input.checked = work.checked.includes(input.id);
  return work?.draft;
}

export function keepWork(tuning: Tuning): void {
  let timer = 0;
  const keep = (): void => {
    clearTimeout(timer);
    const work: Work = { draft: tuning.draft, checked: switches.filter(({ checked }) => checked).map(({ id }) => id) };
    // A fragment that names no part of the page is the tail of a query that had a bare # in it.
    const fragment = document.getElementById(location.hash.slice(1)) ? location.hash : "";
    try {
      history.replaceState(work, "", writeQuery(tuning.settings) + fragment);
    } catch {
      // Past its limit Safari throws, as when Undo is held down.
      keepLater();
    }
  };
  const keepLater = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(keep, PAUSE);
  };
  tuning.watch(() => (tuning.gesture ? keepLater() : keep()));
  for (const input of switches) input.addEventListener("change", keep);
}
