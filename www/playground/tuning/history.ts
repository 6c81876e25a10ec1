// Undo and redo. A gesture, such as a drag or the typing of a value, is one step however many edits it makes.

import { type Draft, isSame } from "./draft.js";

export class History {
  readonly #past: Draft[] = [];
  #future: Draft[] = [];
  /** The draft after the last finished step. */
  #committed: Draft;
  #open: { gesture: string; draft: Draft } | undefined;

  constructor(first: Draft) {
    this.#committed = first;
  }

  get present(): Draft {
    return this.#open?.draft ?? this.#committed;
  }

  /** The name of the gesture that is under way. */
  get gesture(): string | undefined {
    return this.#open?.gesture;
  }

  get canUndo(): boolean {
    return this.#past.length > 0 || !isSame(this.present, this.#committed);
  }

  get canRedo(): boolean {
    return this.#future.length > 0 && isSame(this.present, this.#committed);
  }

  /** `change` gets the draft that the gesture began with, so each edit replaces the one before. */
  edit(gesture: string, change: (start: Draft) => Draft): void {
    if (gesture !== this.gesture) this.endGesture();
    this.#open = { gesture, draft: change(this.#committed) };
  }

  endGesture(): void {
    const draft = this.present;
    this.#open = undefined;
    if (isSame(draft, this.#committed)) return;
    this.#past.push(this.#committed);
    this.#committed = draft;
    this.#future = [];
  }

  /** A whole step at once. */
  record(draft: Draft): void {
    this.edit("step", () => draft);
    this.endGesture();
  }

  undo(): void {
    this.endGesture();
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.endGesture();
    this.#move(this.#future, this.#past);
  }

  #move(from: Draft[], to: Draft[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.#committed);
    this.#committed = next;
  }
}
