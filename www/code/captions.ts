// What is written on the sky: an option's help, a problem with what was typed, and that the sky is paused.

import type { StarWellElement } from "starwell";
import { find } from "./dom.js";

/** Milliseconds. The field is already right again, so its problem need only stay to be read. */
const PROBLEM_TIME = 8000;

let problemTimer = 0;

/** An option's help shows while it has the focus, or is under the pointer. */
type Cause = "focus" | "pointer";

const helps = new Map<Cause, [name: string, help: string]>();

function write(caption: HTMLElement, name: string, words: string): void {
  const label = document.createElement("b");
  label.textContent = name;
  caption.replaceChildren(label, ` ${words}`);
}

export function showHelp(cause: Cause, name: string, help: string): void {
  helps.set(cause, [name, help]);
  write(find("#help"), name, help);
}

/** The help that the other cause asked for comes back. */
export function clearHelp(cause: Cause): void {
  helps.delete(cause);
  const [other] = helps.values();
  if (other) write(find("#help"), ...other);
  else find("#help").replaceChildren();
}

export function showProblem(name: string, problem: string): void {
  write(find("#problem"), name, problem);
  clearTimeout(problemTimer);
  problemTimer = window.setTimeout(clearProblem, PROBLEM_TIME);
}

export function clearProblem(): void {
  find("#problem").replaceChildren();
}

/** A paused sky, as under reduced motion, answers neither a pointer nor a number. */
export function tellWhenPaused(sky: StarWellElement): void {
  const refresh = (): void => {
    find("#paused-note").hidden = !sky.paused;
  };
  for (const type of ["play", "pause"]) sky.addEventListener(type, refresh);
  refresh();
}
