// The script of index.html.

import { queryFor } from "../shared/opening.js";
import { read } from "../shared/read.js";
import type { StarWellElement } from "./element/element.js";

const sky = document.querySelector("star-well") as StarWellElement;
const query = queryFor(sky);
if (window.top === window) customElements.whenDefined("star-well").then(fillWindow);
else fitFrame();
for (const [name, text] of query) sky.setAttribute(name, text);
if (!query.has("secret")) showWordsInTitle();

function showWordsInTitle(): void {
  const { value: words } = read("figure", query.get("figure") ?? "");
  if (words) document.title = String(words);
}

/** The page is all sky, so its pointer and its keys are the sky's. */
function fillWindow(): void {
  const showCursor = async (): Promise<void> => {
    const isReady = await sky.ready;
    document.body.classList.toggle("dot", isReady && !sky.paused);
  };
  for (const type of ["play", "pause"]) sky.addEventListener(type, showCursor);
  showCursor();

  for (const type of ["pointermove", "pointerdown"]) {
    addEventListener(type, () => {
      if (!query.has("controls")) sky.removeAttribute("controls");
      // The focus ring would stay round the window.
      if (!sky.shadowRoot?.activeElement) sky.blur();
    });
  }
  // A tap's click would land on the button that the tap has just shown.
  addEventListener("touchend", (event) => {
    const isOnButton = event.composedPath()[0] instanceof HTMLButtonElement;
    if (event.cancelable && !isOnButton) event.preventDefault();
  });
  addEventListener("keydown", forwardKey);
}

/** Only keys that the sky has not taken get this far. */
function forwardKey(event: KeyboardEvent): void {
  const { key, isTrusted, repeat, altKey, ctrlKey, metaKey } = event;
  if (!isTrusted || altKey || ctrlKey || metaKey) return;
  const isButtonFocused = Boolean(sky.shadowRoot?.activeElement);
  if (key === " " && !isButtonFocused && !repeat) {
    if (sky.paused) sky.play();
    else sky.pause();
  }
  if (key.startsWith("Arrow") && !sky.paused) {
    // Afresh, since focus that came from a click does not steer.
    sky.blur();
    sky.focus();
  }
  sky.dispatchEvent(new KeyboardEvent("keydown", { key }));
}

/**
 * In an iframe the page must not trap scrolling, hide its pause button, add a heading and a landmark
 * to its host's, or put its own night behind a transparent sky.
 */
function fitFrame(): void {
  document.body.replaceChildren(sky);
  sky.removeAttribute("touch");
  sky.removeAttribute("controls");
  if (query.has("background")) document.documentElement.style.background = "none";
}
