// What is written on the sky: an option's help, a problem with what was typed, and that the sky is paused.

import type { StarWellElement } from "starwell";
import { find } from "./dom.js";

/** Milliseconds. The field is already right again, so its problem need only stay to be read. */
const PROBLEM_TIME = 8000;

let problemTimer = 0;

function write(caption: HTMLElement, name: string, words: string): void {
  const label = document.createElement("b");
  label.textContent = name;
  caption.replaceChildren(label, ` ${words}`);
}

export function showHelp(name: string, help: string): void {
  write(find("#help"), name, help);
}

export function clearHelp(): void {
  find("#help").replaceChildren();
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
