// A field to type a value in. It is plain text, since each browser reads a number field in its own way.

import { read } from "../../shared/read.js";
import { write } from "../dom.js";
import type { Name } from "../table.js";
import type { Draft } from "../tuning/draft.js";
import type { Tuning } from "../tuning/tuning.js";

/** Good text takes effect as it is typed. Other text is judged on Enter, or once the field is left. */
export function bindField(tuning: Tuning, name: Name, field: HTMLInputElement, notice: HTMLElement): void {
  let beforeTyping: Draft | undefined;
  let isTyping = false;

  const giveUp = (): void => {
    if (beforeTyping) tuning.adopt(beforeTyping, name);
  };
  const judge = (): void => {
    if (!beforeTyping) return;
    const text = field.value;
    const { value, problem } = read(name, text);
    if (problem && value === undefined) giveUp();
    else tuning.set(name, value);
    if (problem) write(notice, `“${text}” ${problem}. Using ${String(tuning.get(name)) || "none"}.`);
  };

  field.oninput = () => {
    beforeTyping ??= tuning.draft;
    const { value, problem } = read(name, field.value);
    isTyping = true;
    if (!problem) tuning.set(name, value);
    isTyping = false;
  };
  field.onblur = judge;
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) judge();
    if (key === "Escape" && !isComposing) giveUp();
  });
  tuning.watch(() => {
    write(notice, "");
    if (!isTyping) beforeTyping = undefined;
  });
  tuning.follow(name, (value) => {
    if (!beforeTyping) field.value = String(value);
  });
}

/** Makes the field a spin button, which the up and down arrows step. */
export function addStepping(tuning: Tuning, name: Name, field: HTMLInputElement, min: number, max: number): void {
  const step = max <= 1 ? 0.001 : max <= 12 ? 0.01 : 1;
  field.inputMode = "decimal";
  field.setAttribute("role", "spinbutton");
  field.setAttribute("aria-valuemin", String(min));
  field.setAttribute("aria-valuemax", String(max));
  field.addEventListener("keydown", (event) => {
    const direction = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    if (!direction) return;
    event.preventDefault();
    const next = Number((Number(tuning.get(name)) + direction * step).toFixed(6));
    tuning.set(name, Math.max(min, Math.min(next, max)));
  });
  tuning.follow(name, (value) => field.setAttribute("aria-valuenow", String(value)));
}
