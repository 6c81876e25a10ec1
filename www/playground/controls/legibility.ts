// The warning that the figure may be unreadable, and the buttons that mend it.

import { ON_LIGHT } from "../../generated/options.js";
import { INKS } from "../../shared/colors.js";
import { isFigureLost } from "../colors.js";
import { find, write } from "../dom.js";
import { type Draft, hasFigure, settingsOf, withEdit, without } from "../tuning/draft.js";
import { illegibleOptions } from "../tuning/legibility.js";
import type { Tuning } from "../tuning/tuning.js";

const LIST = new Intl.ListFormat("en-GB");

function isLostOnBackground(draft: Draft): boolean {
  return hasFigure(draft) && isFigureLost(settingsOf(draft));
}

function causes(draft: Draft): string[] {
  const names = illegibleOptions(draft);
  return isLostOnBackground(draft) ? [...names, "colours"] : names;
}

/** It is empty if there is nothing to warn of. */
export function legibilityWarning(draft: Draft, subject = draft.values.figure ? "the words" : "the picture"): string {
  const names = causes(draft);
  return names.length === 0 ? "" : `Your ${LIST.format(names)} may leave ${subject} unreadable.`;
}

/** With the least change of colours that shows the figure. The dark ones show wherever the light ones are lost. */
function suited(draft: Draft): Draft {
  const plain = without(draft, illegibleOptions(draft));
  const tries = [plain, without(plain, ["meteor-color"]), without(plain, INKS)];
  const dark = INKS.reduce((each, name) => withEdit(each, name, ON_LIGHT[name]), plain);
  return tries.find((each) => !isLostOnBackground(each)) ?? dark;
}

export function setUpLegibility(tuning: Tuning): void {
  // The button goes once it is pressed, so the focus moves on. The field of words would raise a phone's keyboard.
  const suitAndFocus = (next: string): void => {
    tuning.adopt(suited(tuning.draft));
    find(next).focus();
  };
  find("#suit-figure").onclick = () => suitAndFocus("#secret");
  find("#share-suit-figure").onclick = () => suitAndFocus("#share .copy-link");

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
