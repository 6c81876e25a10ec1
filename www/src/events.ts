// The element's events: each pair tells of one state that has changed.

const PAIRS = { contact: "letgo", pause: "play" } as const;

export class Events {
  readonly #host: Element;
  readonly #states: Partial<Record<keyof typeof PAIRS, boolean>> = {};

  constructor(host: Element) {
    this.#host = host;
  }

  /** The first word of a state only says how it starts. */
  tell(state: keyof typeof PAIRS, isOn: boolean): void {
    const wasOn = this.#states[state] ?? isOn;
    this.#states[state] = isOn;
    if (isOn !== wasOn)
      this.#host.dispatchEvent(new Event(isOn ? state : PAIRS[state], { bubbles: true, composed: true }));
  }
}
