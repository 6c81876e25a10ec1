// The field of words, and the count of their characters.

import { LONGEST_FIGURE, LONGEST_TEXT } from "../../shared/read.js";
import { segments } from "../../shared/segments.js";
import { find, write } from "../dom.js";
import { notify } from "../notices.js";
import type { Tuning } from "../tuning/tuning.js";
import { typingIn } from "./field.js";

/** The count shows once no more than this many characters are left. */
const NEAR_LIMIT = 20;

const TOO_LONG = `Your words are over ${LONGEST_FIGURE} characters.`;

export function setUpWords(tuning: Tuning): void {
  const field = find<HTMLTextAreaElement>("#figure");
  const typing = typingIn(field);
  field.oninput = () => tuning.write(typing, field.value);
  field.onblur = () => tuning.endGesture(typing);

  tuning.watch(() => {
    const { values, longWords } = tuning.draft;
    const words = longWords ?? String(values.figure ?? "");
    notify("figure", longWords ? TOO_LONG : "");
    field.setAttribute("aria-invalid", String(Boolean(longWords)));
    write(find("#figure-count"), countOf(words.trim()));
    if (tuning.gesture === typing) return;
    // A space or a line break at the end stays, for whoever comes back to type on.
    if (field.value.trim() !== words.trim()) field.value = words;
    field.defaultValue = field.value;
  });
}

function countOf(words: string): string {
  if (words.length > LONGEST_TEXT) return "far too long";
  const left = LONGEST_FIGURE - segments(words).length;
  if (left < 0) return `${-left} over`;
  return left <= NEAR_LIMIT ? `${left} left` : "";
}

/** The browser would do this itself, but the field is hidden until the page is set up. */
export function focusWordsIfAsked(): void {
  if (location.hash === "#figure") find("#figure").focus({ preventScroll: true });
}
