// The element's events: each pair tells of one state that has changed.

const PAIRS = {
  contact: { on: "contact", off: "letgo" },
  pause: { on: "pause", off: "play" },
};

export class Events {
  readonly #host: Element;
  readonly #states: Partial<Record<keyof typeof PAIRS, boolean>> = {};
  #due: string[] = [];

  constructor(host: Element) {
    this.#host = host;
  }

  /** The first call for a state only records it, and sends no event. */
  tell(state: keyof typeof PAIRS, isOn: boolean): void {
    const wasOn = this.#states[state] ?? isOn;
    this.#states[state] = isOn;
    if (isOn === wasOn) return;
    // A listener may change a state. Its event waits, so that every listener hears them in order.
    const isSending = this.#due.length > 0;
    this.#due.push(isOn ? PAIRS[state].on : PAIRS[state].off);
    if (isSending) return;
    for (const type of this.#due) this.#host.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
    this.#due = [];
  }
}
