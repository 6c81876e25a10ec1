// The author's work: every edit passes through here, and on to the live sky.

import type { StarWellElement } from "starwell";
import { SKY_CHOSEN } from "../../shared/read.js";
import { camelCase } from "../../shared/spelling.js";
import { type Name, TUNABLE, type Value } from "../table.js";
import { type Draft, type Settings, settingsOf, withEdit, withWords } from "./draft.js";
import { History } from "./history.js";

/** Milliseconds between looks at a value that the sky chooses for itself. */
const POLL_INTERVAL = 250;

export class Tuning {
  readonly #element: StarWellElement;
  readonly #picture = Object.assign(new Image(), { slot: "figure", alt: "" });
  readonly #history: History;
  readonly #listeners: (() => void)[] = [];
  readonly #replacementListeners: (() => void)[] = [];
  #isSecretUncovered = false;

  constructor(element: StarWellElement, first: Draft) {
    this.#element = element;
    this.#history = new History(first);
    this.refresh();
  }

  get draft(): Draft {
    return this.#history.present;
  }

  get settings(): Settings {
    return settingsOf(this.draft);
  }

  get gesture(): string | undefined {
    return this.#history.gesture;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** Calls `listener` when the author turns to another whole sky, before those that watch hear of it. */
  onReplace(listener: () => void): void {
    this.#replacementListeners.push(listener);
  }

  /** Like `watch`, for the value in force. What suits a figure also changes as that loads, and with the window. */
  follow(name: Name, listener: (value: Value) => void): void {
    let known: Value;
    const tell = (): void => {
      known = this.get(name);
      listener(known);
    };
    this.watch(tell);
    if (!SKY_CHOSEN.includes(name)) return;
    setInterval(() => {
      if (this.get(name) !== known) tell();
    }, POLL_INTERVAL);
  }

  /** The value in force, given or not. */
  get(name: Name): Value {
    const property = camelCase(name);
    const value: Value = Reflect.get(this.#element, property) ?? "";
    const isSkysChoice = SKY_CHOSEN.includes(name) && !this.#element.hasAttribute(name);
    return isSkysChoice ? Number(Number(value).toFixed(1)) : value;
  }

  /** An edit within a gesture. All up to `endGesture` is one step to undo. */
  edit(gesture: string, name: Name, value: Value | undefined): void {
    this.#history.edit(gesture, (start) => withEdit(start, name, value));
    this.refresh();
  }

  /** Like `edit`, for the words. If they grow too long, the sky keeps the last that fit. */
  write(gesture: string, words: string): void {
    const draft = withWords(this.draft, words);
    this.#history.edit(gesture, () => draft);
    this.refresh();
  }

  /** Goes back to the draft that the gesture began with. */
  takeBack(gesture: string): void {
    this.#history.edit(gesture, (start) => start);
    this.refresh();
  }

  /** Does nothing if another is under way: in Firefox and WebKit a drag begins before the last control's blur. */
  endGesture(gesture: string): void {
    if (gesture !== this.gesture) return;
    this.#history.endGesture();
    this.refresh();
  }

  /** An edit that is a step of its own. */
  set(name: Name, value: Value | undefined): void {
    this.adopt(withEdit(this.draft, name, value));
  }

  adopt(draft: Draft): void {
    this.#history.record(draft);
    this.refresh();
  }

  /** Like `adopt`, for a draft that stands for another whole sky, as after Reset or a preset. */
  replace(draft: Draft): void {
    this.#history.record(draft);
    this.#showReplacement();
  }

  undo(): void {
    this.#history.undo();
    this.#showReplacement();
  }

  redo(): void {
    this.#history.redo();
    this.#showReplacement();
  }

  #showReplacement(): void {
    for (const listener of this.#replacementListeners) listener();
    this.refresh();
  }

  /** Has the live sky show a secret as a plain figure, or no longer. The draft keeps its secret. */
  uncoverSecret(isUncovered: boolean): void {
    this.#isSecretUncovered = isUncovered;
    this.#updateSky();
  }

  /** Brings the live sky, and then all that watches it, in line with the draft. */
  refresh(): void {
    this.#updateSky();
    for (const listener of this.#listeners) listener();
  }

  #updateSky(): void {
    const { settings, draft } = this;
    if (this.#isSecretUncovered) settings.delete("secret");
    for (const name of TUNABLE) {
      const value = settings.get(name);
      if (value === undefined) this.#element.removeAttribute(name);
      else this.#element.setAttribute(name, value === true ? "" : String(value));
    }
    if (!draft.picture) this.#picture.remove();
    else if (!this.#picture.isConnected || this.#picture.src !== draft.picture) {
      this.#picture.src = draft.picture;
      this.#element.append(this.#picture);
    }
  }
}
