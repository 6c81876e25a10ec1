// Defines <star-well>, unless this is a server or a second copy of the script.

import { StarWellElement } from "./element.js";

if (globalThis.customElements && !customElements.get("star-well")) {
  customElements.define("star-well", StarWellElement);
}

declare global {
  interface HTMLElementTagNameMap {
    "star-well": StarWellElement;
  }

  interface HTMLElementEventMap {
    contact: Event;
    letgo: Event;
  }
}
