// Defines <star-well>, unless this is a server or a second copy of the script. In its own worker, serves the twin.

import { StarWellElement } from "./element/element.js";
import { serveTwin } from "./painter/worker.js";

if (globalThis.customElements && !customElements.get("star-well")) {
  customElements.define("star-well", StarWellElement);
}
serveTwin();

declare global {
  interface HTMLElementTagNameMap {
    "star-well": StarWellElement;
  }

  interface HTMLElementEventMap {
    contact: Event;
    letgo: Event;
  }
}
