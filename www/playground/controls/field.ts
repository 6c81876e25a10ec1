// A field to type a value in. It is plain text, since each browser reads a number field in its own way.

import { read } from "../../shared/read.js";
import { notify, quote } from "../notices.js";
import type { Name, Value } from "../table.js";
import type { Tuning } from "../tuning/tuning.js";

const DIRECTIONS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** Its `defaultValue` is the text that it has with nothing typed. */
export type Field = HTMLInputElement | HTMLTextAreaElement;

/** Text that could not be taken as it is. */
interface Mistake {
  text: string;
  problem: string;
  /** Refused text stays in its field, to be mended. Other text gives way to the value that was read from it. */
  isRefused: boolean;
  /** The setting that went with it. The mistake is forgotten once that changes. */
  setting: Value | undefined;
}

/** The name of the gesture. */
export function typingIn(field: Field): string {
  return `type ${field.id}`;
}

export function hasTypedText(field: Field): boolean {
  return field.value !== field.defaultValue;
}

/** The sky follows the text as it is typed, so leaving the field changes nothing. An empty field is no value. */
export function bindField(tuning: Tuning, name: Name, field: HTMLInputElement): void {
  const typing = typingIn(field);
  let mistake: Mistake | undefined;

  const report = (): void => {
    notify(name, mistake ? `${name}: ${quote(mistake.text)} ${mistake.problem}. Using ${tuning.get(name)}.` : "");
    field.setAttribute("aria-invalid", String(Boolean(mistake?.isRefused)));
  };

  const take = (text: string): void => {
    const { value, problem } = text.trim() ? read(name, text) : {};
    const isRefused = Boolean(problem) && value === undefined;
    if (isRefused) tuning.takeBack(typing);
    else tuning.edit(typing, name, value);
    mistake = problem ? { text, problem, isRefused, setting: tuning.settings.get(name) } : undefined;
    // Half a number or a colour is no mistake yet.
    if (!mistake) report();
  };
  field.oninput = () => take(field.value);
  field.onkeydown = ({ key, isComposing }) => {
    if (key !== "Escape" || isComposing) return;
    mistake = undefined;
    tuning.takeBack(typing);
    tuning.endGesture(typing);
  };
  endGestureOnLeaving(tuning, typing, field);
  tuning.onReplace(() => {
    mistake = undefined;
  });

  tuning.follow(name, (value) => {
    if (tuning.gesture === typing) return;
    if (mistake?.setting !== tuning.settings.get(name)) mistake = undefined;
    report();
    if (!mistake?.isRefused) mistake = undefined;
    field.value = mistake?.text ?? String(value);
    field.defaultValue = String(value);
  });
}

/** What is done to a control by keys is one step, up to a loss of focus or Enter. */
export function endGestureOnLeaving(tuning: Tuning, gesture: string, control: HTMLElement): void {
  control.addEventListener("blur", () => tuning.endGesture(gesture));
  control.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) tuning.endGesture(gesture);
  });
}

function stepFor(max: number): number {
  if (max <= 1) return 0.001;
  if (max <= 12) return 0.01;
  return 1;
}

/** Makes the field a spin button, which the up and down arrows step. */
export function addStepping(tuning: Tuning, name: Name, field: HTMLInputElement, min: number, max: number): void {
  const stepping = `step ${name}`;
  const step = stepFor(max);
  field.inputMode = "decimal";
  field.setAttribute("role", "spinbutton");
  field.setAttribute("aria-valuemin", String(min));
  field.setAttribute("aria-valuemax", String(max));
  field.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    const next = Number((Number(tuning.get(name)) + direction * step).toFixed(6));
    tuning.edit(stepping, name, Math.max(min, Math.min(next, max)));
  });
  endGestureOnLeaving(tuning, stepping, field);
  tuning.follow(name, (value) => field.setAttribute("aria-valuenow", String(value)));
}
