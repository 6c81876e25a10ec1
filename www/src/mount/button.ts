// What the pause button needs from the page round it.

import { contrast, opposite } from "../../shared/colors.js";
import type { Context } from "../core/context.js";
import type { Colors } from "./theme.js";

/** What a press on it belongs to, even when the button lies behind. */
const CONTROLS = "a,button,input,label,select,summary,textarea,dialog,[role=button],[role=dialog]";

/** On a ground this far from its ink, a faint button still has a contrast of 3. */
const AMPLE_CONTRAST = 16;

/** Where the ground is only a guess, the button gets a disc of that colour behind it. */
export function makeStandOut(button: HTMLElement, { ground, isGroundKnown }: Colors): void {
  const ink = opposite(ground);
  const strength = isGroundKnown && contrast(ink, ground) > AMPLE_CONTRAST ? 0.46 : 0.9;
  const disc = `rgba(${ground.slice(0, 3)},${isGroundKnown ? 0 : 0.6})`;
  button.style.cssText = `--ink:${ink.slice(0, 3).join(" ")};--strength:${strength};--disc:${disc}`;
}

/** Lets a backdrop's button be pressed through the content that the backdrop lies behind. */
export function hearPressesFromBehind({ host, shadow: { button }, view, on }: Context): void {
  const hides = (node: EventTarget): boolean => {
    if (!(node as Element).matches || (node as Element).contains(host)) return false;
    const { position, backgroundColor, backgroundImage } = view.getComputedStyle(node as Element);
    const isOpaque = !/^rgba|\//.test(backgroundColor) || backgroundImage.includes("url(");
    // What is fixed floats over the page, as a modal's scrim does.
    return (node as Element).matches(CONTROLS) || position === "fixed" || isOpaque;
  };
  const isOnButton = (event: PointerEvent): boolean => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const [{ clientX: x, clientY: y }, path] = [event, event.composedPath()];
    const isOver = x > left && x < right && y > top && y < bottom && !event.button;
    const isInContainer = path.includes(host.offsetParent ?? view);
    const isShown = (): boolean => view.getComputedStyle(button).opacity !== "0";
    return isOver && isInContainer && !path.includes(host) && isShown() && !path.some(hides);
  };
  // iOS sends the window no click for a tap on plain content.
  let isPressed = false;
  const hear = (event: PointerEvent): void => {
    const isOn = host.hasAttribute("backdrop") && isOnButton(event);
    if (isOn && isPressed && event.type === "pointerup") button.click();
    isPressed = isOn;
  };
  on(view, "pointerdown pointerup", hear, { capture: true });
}
