// Undo and Redo, by button and by key.

import { find, setAvailable } from "../dom.js";
import type { Tuning } from "../tuning/tuning.js";
import { type Field, hasTypedText, typingIn } from "./field.js";

export function setUpUndo(tuning: Tuning): void {
  const undo = find("#undo");
  const redo = find("#redo");
  undo.onclick = () => tuning.undo();
  redo.onclick = () => tuning.redo();
  tuning.watch(() => {
    setAvailable(undo, tuning.canUndo);
    setAvailable(redo, tuning.canRedo);
  });

  const takeOver = (event: Event, isRedo: boolean): void => {
    event.preventDefault();
    if (isRedo) tuning.redo();
    else tuning.undo();
  };
  addEventListener("keydown", (event) => {
    const { ctrlKey, metaKey, shiftKey, altKey } = event;
    const key = event.key.toLowerCase();
    const isZ = (ctrlKey || metaKey) && key === "z";
    // On a Mac, Command+Y opens the browser's history.
    const isY = ctrlKey && key === "y";
    const isRedo = isY || shiftKey;
    // Windows reports AltGr, which types letters, as Ctrl+Alt.
    if ((isZ || isY) && !altKey && !isLeftToField(tuning, isRedo)) takeOver(event, isRedo);
  });
  // The browser's own undo, as from its menu, changes the field that was last typed in, wherever the focus is now.
  addEventListener("beforeinput", (event) => {
    const isElsewhere = event.target !== document.activeElement;
    if (isElsewhere && event.inputType.startsWith("history")) takeOver(event, event.inputType === "historyRedo");
  });
}

/** What is being typed in a field, the browser undoes and redoes. */
function isLeftToField(tuning: Tuning, isRedo: boolean): boolean {
  const field = document.querySelector<Field>(".field:focus");
  if (!field) return false;
  return isRedo ? tuning.gesture === typingIn(field) : hasTypedText(field);
}
