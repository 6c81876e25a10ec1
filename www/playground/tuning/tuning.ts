// The visitor's work: every edit passes through here, and on to the live sky.

import type { StarWellElement } from "starwell";
import { camelCase, SUITED } from "../../shared/read.js";
import { type Name, TUNABLE, type Value } from "../table.js";
import { type Draft, draftOf, type Settings, settingsOf, withPresetAgain, withValue } from "./draft.js";
import { History } from "./history.js";
import { NEW_FOLLOWERS } from "./link.js";

/** Milliseconds between looks at a value that the sky chooses for itself. */
const GLANCE = 250;

export class Tuning {
  readonly #element: StarWellElement;
  readonly #picture = Object.assign(new Image(), { slot: "figure", alt: "" });
  readonly #history: History;
  readonly #listeners: (() => void)[] = [];
  readonly #openedWithFollowers: boolean;

  constructor(element: StarWellElement, first: Draft) {
    this.#element = element;
    this.#history = new History(first);
    this.#openedWithFollowers = settingsOf(first).has("followers");
    this.refresh();
  }

  get draft(): Draft {
    return this.#history.present;
  }

  get settings(): Settings {
    return settingsOf(this.draft);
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

  /** Like `watch`, for the value in force. What suits a figure also changes as that loads, and with the window. */
  follow(name: Name, listener: (value: Value) => void): void {
    let known: Value;
    const tell = (): void => {
      known = this.get(name);
      listener(known);
    };
    this.watch(tell);
    if (SUITED.includes(name)) setInterval(() => this.get(name) === known || tell(), GLANCE);
  }

  /** The value in force, given or not. */
  get(name: Name): Value {
    const property = camelCase(name);
    const value: Value = Reflect.get(this.#element, property) ?? "";
    return SUITED.includes(name) && !this.#element.hasAttribute(name) ? Number(Number(value).toFixed(1)) : value;
  }

  /** Edits in a row of one name are undone together. */
  set(name: Name, value: Value | undefined): void {
    const draft = withValue(this.draft, name, value);
    // Followers decide the reach, and would leave `radius` with no effect.
    this.adopt(name === "radius" ? withValue(draft, "followers", undefined) : draft, name);
  }

  /** Looks at a preset, which loses nothing. The one that is already chosen is applied again. */
  choose(preset: string): void {
    this.adopt(preset === this.draft.preset ? withPresetAgain(this.draft) : { ...this.draft, preset });
  }

  /** Back to the defaults on the same seed, with the kind of reach that the playground opened with. */
  reset(): void {
    const plain = draftOf(new Map([["seed", this.get("seed")]]));
    this.adopt(this.#openedWithFollowers ? withValue(plain, "followers", NEW_FOLLOWERS) : plain);
  }

  adopt(draft: Draft, gesture?: string): void {
    this.#history.record(draft, gesture);
    this.refresh();
  }

  undo(): void {
    this.#history.undo();
    this.refresh();
  }

  redo(): void {
    this.#history.redo();
    this.refresh();
  }

  /** Brings the live sky, and then all that watches it, in line with the draft. */
  refresh(): void {
    const { settings, draft } = this;
    for (const name of TUNABLE) {
      const value = settings.get(name);
      if (value === undefined) this.#element.removeAttribute(name);
      else this.#element.setAttribute(name, value === true ? "" : String(value));
    }
    if (!draft.picture) this.#picture.remove();
    else if (!this.#picture.isConnected || this.#picture.src !== draft.picture) {
      this.#element.append(Object.assign(this.#picture, { src: draft.picture }));
    }
    for (const listener of this.#listeners) listener();
  }
}
