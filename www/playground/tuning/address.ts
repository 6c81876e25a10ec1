// Keeps the author's work in the tab's history entry, where a reload or Back finds it again. The address holds the
// sky. The entry's state also holds the picture, the values of other presets, refused words and the export switches.

import { Address } from "../../shared/address.js";
import { writeQuery } from "../../shared/link.js";
import type { Draft } from "./draft.js";
import type { Tuning } from "./tuning.js";

interface Work {
  draft: Draft;
  refusedWords?: string;
  /** The ids of the export switches that are on. */
  checked: string[];
}

const switches = [...document.querySelectorAll<HTMLInputElement>("#share input")];

/** Sets the export switches as they were left, and returns the work. There is none on a first visit. */
export function restoreWork(): Work | undefined {
  const work: Work | null = history.state;
  if (!work) return undefined;
  for (const input of switches) input.checked = work.checked.includes(input.id);
  // A tab can outlive a release whose drafts had another shape. The address still has its sky.
  return work.draft.values ? work : undefined;
}

export function keepWork(tuning: Tuning, refusedWords: () => string | undefined): void {
  const address = new Address(() => {
    const checked = switches.filter((input) => input.checked).map((input) => input.id);
    const work: Work = { draft: tuning.draft, refusedWords: refusedWords(), checked };
    return { query: writeQuery(tuning.settings), state: work };
  });
  tuning.watch(() => {
    if (tuning.gesture) address.updateSoon();
    else address.update();
  });
  for (const input of switches) input.addEventListener("change", () => address.update());
}
