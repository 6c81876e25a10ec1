// The script of index.html.

import { asColor, parseColor } from "../shared/colors.js";
import { writeQuery } from "../shared/link.js";
import { queryFor } from "../shared/opening.js";
import { isOneOf, LONGEST_FIGURE, OPTION_NAMES, read } from "../shared/read.js";
import { scramblesPixels } from "../shared/scrambling.js";
import { SECRET_SHOWN } from "../shared/secret.js";
import type { StarWellElement } from "./element/element.js";

const sky = document.querySelector("star-well") as StarWellElement;
const notice = document.querySelector("#notice");
let isSecretDamaged = false;
const query = queryFor(sky, () => {
  isSecretDamaged = true;
});
const { value: words, problem: problemWithWords } = read("figure", query.get("figure") ?? "");
const isFramed = window.top !== window;
const isSeeThrough = hasSeeThroughBackground();
if (isFramed) fitFrame();
else customElements.whenDefined("star-well").then(fillWindow);
for (const [name, text] of query) sky.setAttribute(name, text);
if (words && !query.has("secret")) document.title = String(words);
if (isSeeThrough) showWhatIsBehind();
else whyWordsAreMissing().then((reason) => notice?.append(reason));

/** It is empty unless the link has words that the sky cannot show. */
async function whyWordsAreMissing(): Promise<string> {
  if (problemWithWords) return `This link’s words are over ${LONGEST_FIGURE} characters.`;
  if (!words) return isSecretDamaged ? "This link’s words are cut short or damaged." : "";
  if (scramblesPixels(document)) return "A privacy setting hides this link’s words.";
  await customElements.whenDefined("star-well");
  const canRun = await sky.ready;
  // A sky that cannot run still shows open words, as flat text.
  const isSecretLost = sky.secret && !canRun;
  return isSecretLost ? "This link’s words need WebAssembly, which cannot run here." : "";
}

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
  // Before a secret has been shown the link would be the page's only words, and would get the first tap.
  link.classList.toggle("waiting", query.has("secret"));
  sky.addEventListener(SECRET_SHOWN, () => link.classList.remove("waiting"));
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
  if (key.startsWith("Arrow") && !sky.paused) {
    // Afresh, since focus that came from a click does not steer.
    sky.blur();
    sky.focus();
  }
  sky.dispatchEvent(new KeyboardEvent("keydown", { key }));
  // Last, since only a sky that is still shows its secret for a key.
  if (key === " " && !isButtonFocused && !repeat) {
    if (sky.paused) sky.play();
    else sky.pause();
  }
}

/** In an iframe the page must not trap scrolling, hide its pause button, or add a heading and a landmark to its host's. */
function fitFrame(): void {
  document.body.replaceChildren(sky, notice ?? "");
  sky.removeAttribute("touch");
  sky.removeAttribute("controls");
}
