// The attributes that the element gives itself, for assistive technology and the keyboard.

const USUAL_NAME = "Night sky";

export const OWN_ATTRIBUTES = ["role", "aria-label", "tabindex"];

export class Identity {
  readonly #host: HTMLElement;
  #name = "";
  #isOwedFocus = false;

  constructor(host: HTMLElement) {
    this.#host = host;
    // Chromium takes focus away with the tabindex.
    host.addEventListener("blur", () => {
      this.#isOwedFocus = !host.hasAttribute("tabindex");
    });
  }

  /** Whether they have been taken off, as a library does that morphs the page back into its HTML. */
  get isStripped(): boolean {
    return Boolean(this.#name) && !(this.#host.hasAttribute("role") && this.#host.hasAttribute("aria-label"));
  }

  /** Leaves alone whatever the page has given. A copy of the element inherits the usual name and a tabindex of 0. */
  keep(name: string, isTabStop: boolean): void {
    const host = this.#host;
    const write = (attribute: string, text: string): void => {
      if (host.getAttribute(attribute) !== text) host.setAttribute(attribute, text);
    };
    write("role", host.getAttribute("role") ?? "group");
    const hasOwnName = [null, USUAL_NAME, this.#name || USUAL_NAME].includes(host.getAttribute("aria-label"));
    this.#name = name || USUAL_NAME;
    if (hasOwnName) write("aria-label", this.#name);

    if (Number(host.getAttribute("tabindex"))) return;
    if (isTabStop) write("tabindex", "0");
    else host.removeAttribute("tabindex");
    if (isTabStop && this.#isOwedFocus) host.focus({ preventScroll: true });
    this.#isOwedFocus = false;
  }
}
