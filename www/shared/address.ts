// The page's own entry in the tab's history, where a reload or Back finds it again. No entry is ever added.

/** Milliseconds. Browsers limit how often an entry may change, so during a gesture it waits for a pause this long. */
const PAUSE = 300;

export interface Entry {
  query: string;
  /** What the query cannot hold. It comes back as `history.state`. */
  state: unknown;
}

export class Address {
  readonly #presentEntry: () => Entry;
  /** There is one while an update is due. */
  #timer: number | undefined;

  constructor(presentEntry: () => Entry) {
    this.#presentEntry = presentEntry;
    // A reload may come straight after any of these. Only a drag or a held key is fast enough to meet the limit.
    for (const type of ["pointerup", "click", "keyup"]) addEventListener(type, () => this.#updateIfDue());
    let isKeyHeld = false;
    for (const type of ["keydown", "keyup"] as const) {
      addEventListener(type, ({ repeat }) => {
        isKeyHeld = repeat;
      });
    }
    addEventListener("input", (event) => {
      const isText = event instanceof InputEvent;
      if (isText && !isKeyHeld) this.#updateIfDue();
    });
  }

  update(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { query, state } = this.#presentEntry();
    // A fragment that names no part of the page is the tail of a query that had a bare # in it.
    const fragment = document.getElementById(location.hash.slice(1)) ? location.hash : "";
    try {
      history.replaceState(state, "", query + fragment);
    } catch {
      // Past its limit Safari throws, as when a key is held down.
      this.updateSoon();
    }
  }

  updateSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.update(), PAUSE);
  }

  #updateIfDue(): void {
    if (this.#timer !== undefined) this.update();
  }
}
