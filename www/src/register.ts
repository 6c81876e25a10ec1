// Defines <star-well>, unless this is a server or a second copy of the script. In its own worker, paints.

import { StarWellElement } from "./element/element.js";
import { isOwnWorker, serve } from "./painter/serve.js";

if (globalThis.customElements && !customElements.get("star-well")) {
  customElements.define("star-well", StarWellElement);
}
if (isOwnWorker()) serve();

declare global {
  interface HTMLElementTagNameMap {
    "star-well": StarWellElement;
  }

  interface HTMLElementEventMap {
    contact: Event;
    letgo: Event;
  }
}
