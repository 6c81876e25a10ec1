// The presets, and a control for each row of the table.

import { find, stamp, write } from "./dom.js";
import { scaleOf } from "./scale.js";
import { OPTIONS, type Option, PRESETS, SPRING, type Value } from "./table.js";
import type { Tuning } from "./tuning.js";

const UNITS: Readonly<Record<string, string>> = {
  Count: "count",
  Pixels: "px",
  PerStep: "per step",
  Factor: "×",
  Steps: "steps",
};

/** What differs between a number's control and a colour's. */
interface Kind {
  /** What typed text comes to, with a complaint if it cannot be taken as it is. */
  read(text: string): { value?: Value; complaint?: string };
  picked(): Value;
  /** Moves the picker to the option's value. */
  show(): void;
}

export function buildControls(tuning: Tuning): void {
  for (const preset of Object.keys(PRESETS)) find("#presets").append(presetChoice(tuning, preset));
  for (const [name, option] of Object.entries(OPTIONS)) {
    const group = option.unit === "Color" ? "color" : SPRING.includes(name) ? "spring" : "sky";
    find(`#${group}-controls`).append(control(tuning, name, option));
  }
  find("#new-seed").onclick = () => tuning.set("seed", Math.floor(Math.random() * 2 ** 32));
  find("#reset").onclick = () => tuning.reset();
}

function presetChoice(tuning: Tuning, preset: string): HTMLElement {
  const choice = stamp("#preset-template");
  const radio = find<HTMLInputElement>("input", choice);
  find("span", choice).textContent = radio.value = preset;
  radio.onchange = () => tuning.choose(preset);
  tuning.watch(() => {
    radio.checked = tuning.get("preset") === preset;
  });
  return choice;
}

/** A field to type in, beside a picker: a slider or a swatch. */
function control(tuning: Tuning, name: string, option: Option): HTMLElement {
  const row = stamp("#control-template");
  const field = find<HTMLInputElement>(".field", row);
  const picker = find<HTMLInputElement>(".picker", row);
  const notice = find(".notice", row);
  Object.assign(find("label", row), { textContent: name, htmlFor: name });
  Object.assign(find(".help", row), { textContent: option.help, id: `${name}-help` });
  Object.assign(find(".unit", row), { textContent: name === "seed" ? "" : UNITS[option.unit], id: `${name}-unit` });
  field.id = name;
  for (const input of [field, picker]) input.setAttribute("aria-describedby", `${name}-unit ${name}-help`);

  const kind = option.unit === "Color" ? color(tuning, name, picker) : number(tuning, name, option, field, picker);
  let isTyping = false;
  let beforeTyping = tuning.get(name);
  onPick(picker, () => tuning.set(name, kind.picked()), kind.show);
  // Half-typed text is left alone. It is judged once the field is left, or on Enter.
  field.oninput = () => {
    const { value, complaint } = kind.read(field.value);
    isTyping = true;
    if (value !== undefined && !complaint) tuning.set(name, value);
    isTyping = false;
  };
  field.onchange = () => {
    const { value, complaint } = kind.read(field.value);
    tuning.set(name, value ?? beforeTyping);
    if (complaint) write(notice, `${complaint} Using ${tuning.get(name)}.`);
  };
  tuning.watch(() => {
    if (!isTyping) {
      beforeTyping = tuning.get(name);
      field.value = String(beforeTyping);
    }
    write(notice, "");
    kind.show();
  });
  return row;
}

/** A slider jumps to a finger as it lands. That jump counts only if the finger does not go on to scroll. */
function onPick(picker: HTMLInputElement, pick: () => void, undo: () => void): void {
  let finger: "none" | "landing" | "landed" = "none";
  picker.onpointerdown = ({ pointerType }) => {
    finger = pointerType === "touch" ? "landing" : "none";
  };
  picker.oninput = () => {
    finger = finger === "landing" ? "landed" : "none";
    if (finger === "none") pick();
  };
  picker.onpointerup = picker.onpointercancel = ({ type }) => {
    if (finger === "landed") (type === "pointerup" ? pick : undo)();
    finger = "none";
  };
}

function number(tuning: Tuning, name: string, option: Option, field: HTMLInputElement, slider: HTMLInputElement): Kind {
  const { min = 0, max = 1 } = option;
  const scale = scaleOf(option);
  // With any step allowed an arrow key adds 1, which would cross a short range at once.
  Object.assign(field, { type: "number", min, max, step: max <= 1 ? 0.001 : max <= 12 ? 0.01 : 1 });
  // A number field drops a decimal comma, and 0,1 would become 1.
  field.onbeforeinput = (event) => {
    if (max >= 1000 || !event.data?.includes(",")) return;
    event.preventDefault();
    document.execCommand("insertText", false, event.data.replaceAll(",", "."));
  };
  Object.assign(slider, { type: "range", ...scale.range });
  slider.setAttribute("aria-label", name);
  const picked = (): number => scale.valueAt(slider.valueAsNumber);
  return {
    picked,
    read(text) {
      const complaint = `${name} takes a number from ${min} to ${max}.`;
      if (text === "") return { complaint };
      const value = Math.max(min, Math.min(Number(text), max));
      return value === Number(text) ? { value } : { value, complaint };
    },
    show() {
      const value = Number(tuning.get(name));
      // Neighbouring positions can round to one value, and an arrow key must get past them.
      if (picked() !== value) slider.valueAsNumber = scale.positionOf(value);
      const share = (slider.valueAsNumber - Number(slider.min)) / (Number(slider.max) - Number(slider.min));
      slider.style.setProperty("--share", `${100 * share}%`);
      slider.setAttribute("aria-valuetext", String(value));
    },
  };
}

function color(tuning: Tuning, name: string, swatch: HTMLInputElement): Kind {
  Object.assign(swatch, { type: "color", title: `Pick ${name}` });
  swatch.setAttribute("aria-label", swatch.title);
  return {
    picked: () => swatch.value,
    read: (text) => (CSS.supports("color", text) ? { value: text } : { complaint: `“${text}” is not a CSS colour.` }),
    show() {
      swatch.value = tuning.hex(name).slice(0, 7);
    },
  };
}
