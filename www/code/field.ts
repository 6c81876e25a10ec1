// An option's value in the code: a spin button to drag, type in, or step with the arrows.

import { read } from "../shared/read.js";
import { find } from "./dom.js";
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

/** px of a drag for each step. A press that moves less is a click. */
const DRAG_PER_STEP = 4;

export class Field {
  readonly #input = document.createElement("input");
  readonly #slot: HTMLElement;
  readonly #name: Name;
  readonly #values: Values;
  readonly #min: number;
  readonly #stepSize: number;
  /** While the reader types, the text is theirs. */
  #isTyping = false;

  /** `slot` holds the option's name in the code. The name drags too, which gives a finger more to aim at. */
  constructor(slot: HTMLElement, name: Name, values: Values) {
    this.#slot = slot;
    this.#name = name;
    this.#values = values;
    // At 0 followers, the sentence that holds this field would vanish under the reader's hand.
    this.#min = name === "followers" ? 1 : OPTIONS[name].min;
    this.#stepSize = STEPS[OPTIONS[name].unit] ?? 0.01;

    const input = this.#input;
    const { help, max } = OPTIONS[name];
    const attributes = {
      role: "spinbutton",
      "aria-label": name,
      "aria-description": help,
      "aria-valuemin": this.#min,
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
    slot.addEventListener("pointerdown", (event) => this.#drag(event));
    for (const type of ["focusin", "pointerenter"]) slot.addEventListener(type, () => this.#say("#help", help));
    for (const type of ["focusout", "pointerleave"]) slot.addEventListener(type, () => find("#help").replaceChildren());
  }

  /** Shows the value in force. */
  refresh(): void {
    const input = this.#input;
    const text = String(this.#values.get(this.#name));
    if (!this.#isTyping && input.value !== text) input.value = text;
    input.setAttribute("aria-valuenow", text);
    // Room for the usual digits, so that the line holds still during a drag.
    input.style.setProperty("--length", String(Math.max(input.value.length, this.#stepSize < 0.1 ? 4 : 3)));
  }

  #set(value: number): void {
    this.#values.set(this.#name, Math.max(this.#min, Math.min(value, OPTIONS[this.#name].max)));
  }

  #step(from: number, steps: number): void {
    this.#isTyping = false;
    this.#set(Number((from + steps * this.#stepSize).toFixed(3)));
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === "Enter") this.#endTyping();
    const steps = STEPS_FOR_KEY[event.key];
    // Home and End move the caret of someone who is typing.
    if (!steps || (this.#isTyping && !Number.isFinite(steps))) return;
    event.preventDefault();
    this.#step(this.#values.get(this.#name), steps);
  }

  /** Text that is already a good value takes effect as it is typed. */
  #onInput(): void {
    this.#isTyping = true;
    const { value, problem } = read(this.#name, this.#input.value);
    if (!problem && Number(value) >= this.#min) this.#set(Number(value));
    this.refresh();
  }

  #endTyping(): void {
    if (!this.#isTyping) return;
    this.#isTyping = false;
    const typed = this.#input.value.trim();
    const { value, problem } = read(this.#name, typed);
    if (!typed || value !== undefined) this.#values.set(this.#name, value as number | undefined);
    this.refresh();
    if (typed && problem) this.#say("#problem", `“${typed}” ${problem}. Using ${this.#input.value}.`);
  }

  #drag(press: PointerEvent): void {
    if (press.button !== 0) return;
    // A drag must select no text, and raise no keyboard.
    press.preventDefault();
    const slot = this.#slot;
    const from = this.#values.get(this.#name);
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let hasMoved = false;

    const onMove = (event: PointerEvent): void => {
      const steps = Math.trunc((event.clientX - press.clientX) / DRAG_PER_STEP);
      hasMoved ||= steps !== 0;
      if (hasMoved) this.#step(from, steps);
    };
    const onUp = (): void => {
      if (hasMoved) return;
      this.#input.focus();
      this.#input.select();
    };
    slot.setPointerCapture(press.pointerId);
    slot.addEventListener("pointermove", onMove, options);
    slot.addEventListener("pointerup", onUp, options);
    slot.addEventListener("lostpointercapture", () => listening.abort(), options);
  }

  /** Writes a line about this option on the sky. */
  #say(caption: "#help" | "#problem", words: string): void {
    find(caption).replaceChildren(Object.assign(document.createElement("b"), { textContent: this.#name }), ` ${words}`);
  }
}
