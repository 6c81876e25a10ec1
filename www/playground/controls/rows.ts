// A row of controls for each option of the table.

import { SPRING } from "../../shared/choices.js";
import { isOneOf, SUITED } from "../../shared/read.js";
import { colorOf, hex } from "../colors.js";
import { cloneTemplate, find, write } from "../dom.js";
import { type Name, OPTIONS, type Option } from "../table.js";
import { hasFigure } from "../tuning/draft.js";
import { illegibleOptions } from "../tuning/legibility.js";
import type { Tuning } from "../tuning/tuning.js";
import { addStepping, bindField } from "./field.js";
import { bindSlider } from "./slider.js";

/** These are not folded away. */
const BASICS: readonly Name[] = ["stars", "meteors", "followers"];

const UNITS: Readonly<Record<string, string>> = { Pixels: "px", PerStep: "per step", Factor: "×", Steps: "steps" };

const WITH_STATE: readonly Name[] = ["followers", "strength", ...SUITED];

const SPOILING = "may be unreadable";

export function setUpOptions(tuning: Tuning): void {
  for (const [name, option] of OPTIONS) {
    const group = find(`#${groupOf(name, option)}-controls`);
    group.append(option.unit === "Switch" ? switchRow(tuning, name, option) : valueRow(tuning, name, option));
    // What a link has tuned is not folded away.
    if (name !== "seed" && tuning.settings.has(name)) group.closest("details")?.setAttribute("open", "");
  }
}

function groupOf(name: Name, { unit }: Option): string {
  if (unit === "Color") return "color";
  if (isOneOf(name, SPRING)) return "spring";
  return BASICS.includes(name) ? "basic" : "fine";
}

function createRow(template: string, name: Name, { help }: Option): HTMLElement {
  const row = cloneTemplate(template);
  find(".name", row).textContent = name;
  find("input", row).id = name;
  find<HTMLLabelElement>("label", row).htmlFor = name;
  Object.assign(find(".help", row), { textContent: help, id: `${name}-help` });
  return row;
}

function switchRow(tuning: Tuning, name: Name, option: Option): HTMLElement {
  const row = createRow("#switch-template", name, option);
  const box = find<HTMLInputElement>("input", row);
  box.setAttribute("aria-describedby", `${name}-help`);
  box.onchange = () => tuning.set(name, Number(box.checked));
  tuning.watch(() => {
    box.checked = Boolean(tuning.get(name));
  });
  return row;
}

/** A field to type in, beside a picker: a slider or a swatch. */
function valueRow(tuning: Tuning, name: Name, option: Option): HTMLElement {
  const row = createRow("#value-template", name, option);
  const field = find<HTMLInputElement>(".field", row);
  const picker = find<HTMLInputElement>(".picker", row);
  Object.assign(find(".unit", row), { textContent: UNITS[option.unit] ?? "", id: `${name}-unit` });
  find(".state", row).id = `${name}-state`;
  for (const input of [field, picker]) {
    input.setAttribute("aria-describedby", `${name}-unit ${name}-state ${name}-help`);
  }
  bindField(tuning, name, field);
  if (WITH_STATE.includes(name)) tuning.watch(() => showState(tuning, name, row));
  if (option.unit === "Color") {
    bindSwatch(tuning, name, picker);
    return row;
  }
  addStepping(tuning, name, field, option.min ?? 0, option.max ?? 1);
  // Seeds have no order to slide along.
  if (name === "seed") picker.remove();
  else bindSlider(tuning, name, option, picker);
  return row;
}

/** Says when a value spoils the figure, has no effect, or is the sky's own choice. */
function stateOf(tuning: Tuning, name: Name): string {
  const { draft, settings } = tuning;
  if (illegibleOptions(draft).includes(name)) return SPOILING;
  if (hasFigure(draft)) {
    if (name === "followers" && settings.has("secret")) return "idle with a secret";
    return SUITED.includes(name) && !settings.has(name) ? "suits the figure" : "";
  }
  if (name === "radius" && tuning.get("followers")) return "idle with followers";
  return "";
}

function showState(tuning: Tuning, name: Name, row: HTMLElement): void {
  const state = stateOf(tuning, name);
  write(find(".state", row), state);
  row.classList.toggle("idle", state.startsWith("idle"));
  row.classList.toggle("spoiling", state === SPOILING);
}

function bindSwatch(tuning: Tuning, name: Name, swatch: HTMLInputElement): void {
  const picking = `pick ${name}`;
  Object.assign(swatch, { type: "color", title: `Pick ${name}` });
  swatch.setAttribute("aria-label", swatch.title);
  swatch.oninput = () => tuning.edit(picking, name, swatch.value);
  swatch.onchange = () => tuning.endGesture(picking);
  tuning.watch(() => {
    swatch.value = hex(colorOf(tuning.settings, name)).slice(0, 7);
  });
}
