// The script of index.html.

import { asColor, parseColor } from "../shared/colors.js";
import { writeQuery } from "../shared/link.js";
import { queryFor } from "../shared/opening.js";
import { isOneOf, OPTION_NAMES, read } from "../shared/read.js";
import type { StarWellElement } from "./element/element.js";

const sky = document.querySelector("star-well") as StarWellElement;
const query = queryFor(sky);
const words = read("figure", query.get("figure") ?? "").value;
const isFramed = window.top !== window;
const isSeeThrough = hasSeeThroughBackground();
if (isFramed) fitFrame();
else customElements.whenDefined("star-well").then(fillWindow);
for (const [name, text] of query) sky.setAttribute(name, text);
if (words && !query.has("secret")) document.title = String(words);
if (isSeeThrough) showWhatIsBehind();

function hasSeeThroughBackground(): boolean {
  const background = read("background", query.get("background") ?? "").value;
  if (!background) return false;
  const alpha = parseColor(asColor("background", String(background)))?.[3];
  return alpha !== 255;
}

/** A frame's host, or the video in a streaming tool. */
function showWhatIsBehind(): void {
  const { style } = document.documentElement;
  style.background = "none";
  // A tab with nothing behind it is then dark, and not white. In a frame this would hide the host.
  if (!isFramed) style.colorScheme = "dark";
}

/** The playground, on the same sky with no words. */
function offerAnswer(): void {
  const options = new Map([...query].filter(([name]) => name === "preset" || isOneOf(name, OPTION_NAMES)));
  options.set("seed", String(sky.seed));
  const link = document.querySelector("#answer") as HTMLAnchorElement;
  link.search = writeQuery(options);
  link.hidden = false;
}

/** The page is all sky, so its pointer and its keys are the sky's. */
function fillWindow(): void {
  // A see-through sky lies over something else, such as a stream's video, where nobody could follow a link.
  if (words && !isSeeThrough) offerAnswer();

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
    const isOnControl = (event.composedPath()[0] as Element).matches("a, button");
    if (event.cancelable && !isOnControl) event.preventDefault();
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

/** In an iframe the page must not trap scrolling, hide its pause button, or add a heading and a landmark to its host's. */
function fitFrame(): void {
  document.body.replaceChildren(sky);
  sky.removeAttribute("touch");
  sky.removeAttribute("controls");
}
