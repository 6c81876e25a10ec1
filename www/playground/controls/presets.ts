// The presets, and the buttons that change a whole sky at once.

import { cloneTemplate, find, setAvailable } from "../dom.js";
import { PRESETS } from "../table.js";
import { newDraft, randomSeed, withPreset } from "../tuning/draft.js";
import type { Tuning } from "../tuning/tuning.js";

export function setUpPresets(tuning: Tuning): void {
  for (const preset of Object.keys(PRESETS)) find("#presets").append(presetChoice(tuning, preset));
  find("#new-seed").onclick = () => tuning.set("seed", randomSeed());
  find("#reset").onclick = () => tuning.replace(newDraft(tuning.get("seed")));
}

function presetChoice(tuning: Tuning, preset: string): HTMLElement {
  const choice = cloneTemplate("#preset-template");
  const radio = find<HTMLInputElement>("input", choice);
  radio.value = preset;
  find("span", choice).textContent = preset;
  // Arrow keys send a click too. Unlike `change`, it also comes from the radio that is already chosen.
  radio.onclick = () => tuning.replace(withPreset(tuning.draft, preset));
  tuning.watch(() => {
    radio.checked = tuning.draft.preset === preset;
  });
  return choice;
}

export function setUpUndo(tuning: Tuning): void {
  const undo = find("#undo");
  const redo = find("#redo");
  undo.onclick = () => tuning.undo();
  redo.onclick = () => tuning.redo();
  tuning.watch(() => {
    setAvailable(undo, tuning.canUndo);
    setAvailable(redo, tuning.canRedo);
  });
  addEventListener("keydown", (event) => {
    // A field has an undo of its own.
    const isInField = event.target instanceof HTMLInputElement && event.target.type === "text";
    const isShortcut = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (isInField || !isShortcut) return;
    event.preventDefault();
    if (event.shiftKey) tuning.redo();
    else tuning.undo();
  });
}
