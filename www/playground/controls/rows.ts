// A row of controls for each option of the table.

import { colorOf, hex } from "../colors.js";
import { find, stamp } from "../dom.js";
import { type Name, OPTIONS, type Option, SPRING } from "../table.js";
import type { Tuning } from "../tuning/tuning.js";
import { addStepping, bindField } from "./field.js";
import { bindSlider } from "./slider.js";

/** What a newcomer sees first. */
const BASICS: readonly Name[] = ["stars", "meteors", "followers"];

const UNITS: Readonly<Record<string, string>> = { Pixels: "px", PerStep: "per step", Factor: "×", Steps: "steps" };

export function offerOptions(tuning: Tuning): void {
  for (const [name, option] of OPTIONS) {
    const group = find(`#${groupOf(name, option)}-controls`);
    group.append(option.unit === "Switch" ? switchRow(tuning, name, option) : valueRow(tuning, name, option));
    // What a link has tuned is not folded away.
    if (name !== "seed" && tuning.settings.has(name)) group.closest("details")?.setAttribute("open", "");
  }
}

function groupOf(name: Name, { unit }: Option): string {
  if (unit === "Color") return "color";
  if (SPRING.includes(name)) return "spring";
  return BASICS.includes(name) ? "basic" : "fine";
}

function stampRow(template: string, name: Name, { help }: Option): HTMLElement {
  const row = stamp(template);
  find(".name", row).textContent = name;
  find<HTMLLabelElement>("label", row).htmlFor = find("input", row).id = name;
  Object.assign(find(".help", row), { textContent: help, id: `${name}-help` });
  for (const input of row.querySelectorAll("input")) input.setAttribute("aria-describedby", `${name}-help`);
  return row;
}

function switchRow(tuning: Tuning, name: Name, option: Option): HTMLElement {
  const row = stampRow("#switch-template", name, option);
  const box = find<HTMLInputElement>("input", row);
  box.onchange = () => tuning.set(name, Number(box.checked));
  tuning.watch(() => {
    box.checked = Boolean(tuning.get(name));
  });
  return row;
}

/** A field to type in, beside a picker: a slider or a swatch. */
function valueRow(tuning: Tuning, name: Name, option: Option): HTMLElement {
  const row = stampRow("#value-template", name, option);
  const [field, picker] = [find<HTMLInputElement>(".field", row), find<HTMLInputElement>(".picker", row)];
  Object.assign(find(".unit", row), { textContent: UNITS[option.unit] ?? "", id: `${name}-unit` });
  field.setAttribute("aria-describedby", `${name}-unit ${name}-help`);
  bindField(tuning, name, field, find(".notice", row));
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

function bindSwatch(tuning: Tuning, name: Name, swatch: HTMLInputElement): void {
  Object.assign(swatch, { type: "color", title: `Pick ${name}` });
  swatch.setAttribute("aria-label", swatch.title);
  swatch.oninput = () => tuning.set(name, swatch.value);
  tuning.watch(() => {
    swatch.value = hex(colorOf(tuning.settings, name)).slice(0, 7);
  });
}
