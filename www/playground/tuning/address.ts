// Keeps the author's work in the tab's history entry, where a reload or Back finds it again. The address holds the
// sky, and the entry's state holds what no link can.

import { Address } from "../../shared/address.js";
import { writeQuery } from "../../shared/link.js";
import type { Draft } from "./draft.js";
import type { Tuning } from "./tuning.js";

interface State extends Omit<Draft, "values"> {
  /** The ids of the export switches that are on. */
  checked: string[];
}

const switches = [...document.querySelectorAll<HTMLInputElement>("#share input")];

/** Sets the export switches as they were left, and returns the rest of the work that the link lacks, if there is any. */
export function restoreWork(): Omit<Draft, "values"> | undefined {
  const state: State | null = history.state;
  if (!state) return undefined;
  for (const input of switches) input.checked = state.checked.includes(input.id);
  return { picture: state.picture, longWords: state.longWords };
}

export function keepWork(tuning: Tuning): void {
  const address = new Address(() => {
    const { picture, longWords } = tuning.draft;
    const checked = switches.filter((input) => input.checked).map((input) => input.id);
    const state: State = { picture, longWords, checked };
    return { query: writeQuery(tuning.settings), state };
  });
  tuning.watch(() => {
    if (tuning.gesture) address.updateSoon();
    else address.update();
  });
  for (const input of switches) input.addEventListener("change", () => address.update());
}
