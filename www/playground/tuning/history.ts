// Undo and redo.

import { type Draft, isSame } from "./draft.js";

export class History {
  #present: Draft;
  readonly #past: Draft[] = [];
  #future: Draft[] = [];
  #gesture: string | undefined;

  constructor(first: Draft) {
    this.#present = first;
  }

  get present(): Draft {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Edits in a row that name one gesture, as those of a drag do, are one step. */
  record(draft: Draft, gesture?: string): void {
    if (isSame(draft, this.#present)) return;
    const before = (gesture && gesture === this.#gesture && this.#past.pop()) || this.#present;
    const isBackAtStart = isSame(draft, before);
    if (!isBackAtStart) this.#past.push(before);
    [this.#present, this.#future, this.#gesture] = [draft, [], isBackAtStart ? undefined : gesture];
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Draft[], to: Draft[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.#present);
    [this.#present, this.#gesture] = [next, undefined];
  }
}
