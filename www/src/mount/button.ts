// What the pause button needs from the page round it.

import { contrast, opposite, resolveColor } from "../../shared/colors.js";
import { isOn } from "../../shared/read.js";
import type { Context } from "../core/context.js";
import type { Colors } from "./theme.js";

/** What a press on it belongs to, even when the button lies behind. */
const CONTROLS = "a,button,input,label,select,summary,textarea,dialog,[role=button],[role=dialog]";

/** On a ground this far from its ink, a faint button still has a contrast of 3. */
const AMPLE_CONTRAST = 16;

/** Opacities. */
const FAINT_INK = 0.46;
const STRONG_INK = 0.9;
const DISC = 0.6;

/** A forced dark mode repaints backgrounds and leaves their computed colours. But it turns a light `Canvas` dark. */
function isDarkModeForced(button: HTMLElement): boolean {
  button.style.colorScheme = "light";
  const [red] = resolveColor(button, "Canvas");
  button.style.colorScheme = "";
  return red < 128;
}

/** Where the ground is only a guess, the button gets a disc of that colour behind it. */
export function makeStandOut(button: HTMLElement, { background, ground, isGroundKnown }: Colors): void {
  const showsPage = background[3] < 255;
  const isGuess = !isGroundKnown || (showsPage && isDarkModeForced(button));
  const ink = opposite(ground);
  const mayBeFaint = !isGuess && contrast(ink, ground) > AMPLE_CONTRAST;
  const strength = mayBeFaint ? FAINT_INK : STRONG_INK;
  const disc = `rgba(${ground.slice(0, 3)},${isGuess ? DISC : 0})`;
  button.style.cssText = `--ink:${ink.slice(0, 3).join(" ")};--strength:${strength};--disc:${disc}`;
}

/** Lets a backdrop's button be pressed through the content that the backdrop lies behind. */
export function hearPressesFromBehind({ host, shadow: { button }, hostWindow, on }: Context): void {
  const hidesButton = (target: EventTarget): boolean => {
    const element = target as Element;
    // An event's path also holds shadow roots, the document and the window.
    if (!element.matches || element.contains(host)) return false;
    const { position, backgroundColor, backgroundImage } = hostWindow.getComputedStyle(element);
    const hasAlpha = /^rgba|\//.test(backgroundColor);
    const isOpaque = !hasAlpha || backgroundImage.includes("url(");
    // What is fixed floats over the page, as a modal's scrim does.
    return element.matches(CONTROLS) || position === "fixed" || isOpaque;
  };
  const isOnButton = (event: PointerEvent): boolean => {
    if (event.button !== 0) return false;
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    const isOver = x > left && x < right && y > top && y < bottom;
    if (!isOver) return false;

    const path = event.composedPath();
    const isInContainer = path.includes(host.offsetParent ?? hostWindow);
    if (!isInContainer || path.includes(host)) return false;
    const isShown = hostWindow.getComputedStyle(button).opacity !== "0";
    return isShown && !path.some(hidesButton);
  };
  // iOS sends the window no click for a tap on plain content.
  let isPressed = false;
  const hear = (event: PointerEvent): void => {
    const isHit = isOn(host.getAttribute("backdrop")) && isOnButton(event);
    if (isHit && isPressed && event.type === "pointerup") button.click();
    isPressed = isHit;
  };
  on(hostWindow, "pointerdown pointerup", hear, { capture: true });
}
