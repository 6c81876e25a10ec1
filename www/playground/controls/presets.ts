// The choices of sky and of weight, and the buttons that change a whole sky at once.

import { CHOICES, type Choice, chosen } from "../../shared/choices.js";
import { cloneTemplate, find } from "../dom.js";
import { presetOf, randomSeed, withChoice, withoutTuning } from "../tuning/draft.js";
import type { Tuning } from "../tuning/tuning.js";

export function setUpPresets(tuning: Tuning): void {
  for (const sky of CHOICES.sky) find("#skies").append(choiceButton(tuning, "sky", sky));
  for (const weight of CHOICES.weight) find("#weights").append(choiceButton(tuning, "weight", weight));
  find("#new-seed").onclick = () => tuning.set("seed", randomSeed());
  find("#reset").onclick = () => tuning.replace(withoutTuning(tuning.draft));
}

function choiceButton(tuning: Tuning, kind: Choice, choice: string): HTMLElement {
  const label = cloneTemplate("#choice-template");
  const radio = find<HTMLInputElement>("input", label);
  radio.name = kind;
  radio.value = choice;
  find("span", label).textContent = choice;
  // Arrow keys send a click too. Unlike `change`, it also comes from the radio that is already chosen.
  radio.onclick = () => tuning.replace(withChoice(tuning.draft, kind, choice));
  tuning.watch(() => {
    radio.checked = chosen(presetOf(tuning.draft), kind) === choice;
  });
  return label;
}
