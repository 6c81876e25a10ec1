// An option's value in the code: a spin button to drag, type in, or step with the arrows.

import { type Range, readNumber } from "../shared/read.js";
import { clearHelp, showHelp, showProblem } from "./captions.js";
import { followPress } from "./press.js";
import { type Name, OPTIONS, type Values } from "./values.js";

/** By unit. Any other steps by 0.01. */
const STEPS: Record<string, number> = { Pixels: 5, Count: 1, Steps: 0.1 };

const STEPS_FOR_KEY: Record<string, number> = {
  ArrowUp: 1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

export class Field {
  readonly #input = document.createElement("input");
  readonly #slot: HTMLElement;
  readonly #name: Name;
  readonly #values: Values;
  readonly #range: Range;
  readonly #stepSize: number;
  /** While the reader types, the text is theirs. */
  #isTyping = false;
  /** The reader's own value before that, if they had one. */
  #beforeTyping: number | undefined;

  /** `slot` holds the option's name in the code. The name drags too, which gives a finger more to aim at. */
  constructor(slot: HTMLElement, name: Name, values: Values) {
    this.#slot = slot;
    this.#name = name;
    this.#values = values;
    // At 0 followers, the sentence that holds this field would vanish under the reader's hand.
    const min = name === "followers" ? 1 : OPTIONS[name].min;
    const { unit, max, help } = OPTIONS[name];
    this.#range = { unit, min, max };
    this.#stepSize = STEPS[unit] ?? 0.01;

    const input = this.#input;
    const attributes = {
      role: "spinbutton",
      "aria-label": name,
      "aria-description": help,
      "aria-valuemin": min,
      "aria-valuemax": max,
      inputmode: "decimal",
      autocomplete: "off",
    };
    for (const [key, value] of Object.entries(attributes)) input.setAttribute(key, String(value));
    slot.classList.add("option");
    slot.append(input);

    input.addEventListener("keydown", (event) => this.#onKey(event));
    input.addEventListener("input", () => this.#onInput());
    input.addEventListener("blur", () => this.#endTyping());
    slot.addEventListener("pointerdown", (event) => this.#onPress(event));
    slot.addEventListener("focusin", () => showHelp("focus", name, help));
    slot.addEventListener("focusout", () => clearHelp("focus"));
    slot.addEventListener("pointerenter", () => showHelp("pointer", name, help));
    slot.addEventListener("pointerleave", () => clearHelp("pointer"));
  }

  /** Shows the value in force. */
  refresh(): void {
    const input = this.#input;
    const text = String(this.#values.get(this.#name));
    if (!this.#isTyping && input.value !== text) input.value = text;
    input.setAttribute("aria-valuenow", text);
    // Room for the usual digits, so that the line holds still during a drag.
    const usualLength = this.#stepSize < 0.1 ? 4 : 3;
    input.style.setProperty("--length", String(Math.max(input.value.length, usualLength)));
  }

  #step(from: number, steps: number): void {
    this.#isTyping = false;
    const { min, max } = this.#range;
    const value = Number((from + steps * this.#stepSize).toFixed(3));
    this.#values.set(this.#name, Math.max(min, Math.min(value, max)));
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === "Enter") this.#endTyping();
    if (event.key === "Escape" && !event.isComposing) this.#takeBackTyping();
    const steps = STEPS_FOR_KEY[event.key];
    // Home and End move the caret of someone who is typing.
    if (!steps || (this.#isTyping && !Number.isFinite(steps))) return;
    event.preventDefault();
    this.#step(this.#values.get(this.#name), steps);
  }

  /** The sky follows the text as it is typed. While that is no number, it has the value from before. */
  #onInput(): void {
    if (!this.#isTyping) this.#beforeTyping = this.#values.choices.readers.get(this.#name);
    this.#isTyping = true;
    const { value } = readNumber(this.#range, this.#input.value);
    this.#values.set(this.#name, value ?? this.#beforeTyping);
  }

  #takeBackTyping(): void {
    if (!this.#isTyping) return;
    this.#isTyping = false;
    this.#values.set(this.#name, this.#beforeTyping);
  }

  #endTyping(): void {
    if (!this.#isTyping) return;
    this.#isTyping = false;
    const typed = this.#input.value.trim();
    const { problem } = readNumber(this.#range, typed);
    if (!typed) this.#values.set(this.#name, undefined);
    this.refresh();
    if (typed && problem) showProblem(this.#name, `“${typed}” ${problem}. Using ${this.#input.value}.`);
  }

  #onPress(press: PointerEvent): void {
    if (press.button !== 0) return;
    // A drag must select no text, and raise no keyboard.
    press.preventDefault();
    const from = this.#values.get(this.#name);
    const readersBefore = this.#values.choices.readers.get(this.#name);
    followPress(this.#slot, press, {
      onDrag: (steps) => this.#step(from, steps),
      onGiveUp: () => this.#values.set(this.#name, readersBefore),
      onClick: () => {
        this.#input.focus();
        this.#input.select();
      },
    });
  }
}
