// The warning that the figure may be unreadable, and the buttons that mend it.

import { areMeteorsLost } from "../colors.js";
import { find, write } from "../dom.js";
import type { Name } from "../table.js";
import { type Draft, hasFigure, settingsOf, withEdit, without } from "../tuning/draft.js";
import { illegibleOptions } from "../tuning/legibility.js";
import type { Tuning } from "../tuning/tuning.js";

const LIST = new Intl.ListFormat("en-GB");

/** It shows on every background on which the default colour is lost. */
const DARK_EMBER = "#8a4500";

function isLostOnBackground(draft: Draft): boolean {
  return hasFigure(draft) && areMeteorsLost(settingsOf(draft));
}

function causes(draft: Draft): Name[] {
  const names = illegibleOptions(draft);
  return isLostOnBackground(draft) ? [...names, "meteor-color"] : names;
}

/** It is empty if there is nothing to warn of. */
export function legibilityWarning(draft: Draft, subject = draft.picture ? "the picture" : "the words"): string {
  const names = causes(draft);
  return names.length === 0 ? "" : `Your ${LIST.format(names)} may leave ${subject} unreadable.`;
}

function suited(draft: Draft): Draft {
  const atDefaults = without(draft, causes(draft));
  return isLostOnBackground(atDefaults) ? withEdit(atDefaults, "meteor-color", DARK_EMBER) : atDefaults;
}

export function setUpLegibility(tuning: Tuning): void {
  // The button goes once it is pressed, so the focus moves on. The field of words would raise a phone's keyboard.
  const suitAndFocus = (next: string): void => {
    tuning.adopt(suited(tuning.draft));
    find(next).focus();
  };
  find("#suit-figure").onclick = () => suitAndFocus("#secret");
  find("#share-suit-figure").onclick = () => suitAndFocus("#copy-link");

  tuning.watch(() => {
    const { draft } = tuning;
    const isLegible = causes(draft).length === 0;
    write(find("#illegible"), legibilityWarning(draft, "it"));
    find("#suit-figure").hidden = isLegible;
    find("#figure-help").hidden = !isLegible;
    write(find("#share-illegible"), legibilityWarning(draft));
    find("#share-legibility").hidden = isLegible;
  });
}
