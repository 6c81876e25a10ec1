// Fingers, and pens that are down: which touches are the sky's, and how each of them ends.

import type { Context } from "../core/context.js";
import { Float } from "./float.js";
import type { Pointer, Pointers, Touch } from "./pointers.js";
import { followVisibleArea } from "./visible.js";

/** Milliseconds. A finger that stays put this long is holding, and neither tapping nor starting to scroll. */
const HOLD_TIME = 280;

/** CSS pixels. iOS lets a page keep a gesture only at its first move, which can be this short. */
const LEAST_DRAG = 3;

/** CSS pixels. A finger that has gone this far has shown its direction, and no browser scrolls sooner. */
const SLOP = 6;

/** CSS pixels. A tap can slip this far. */
const LONGEST_TAP = 12;

/** A thumb's swipe up the page starts in an arc, so a drag must go this many times further across than up. */
const SIDEWAYS = 2;

type TouchPointer = Required<Pointer>;

function isSecondFinger({ pointerType, isPrimary }: PointerEvent): boolean {
  return pointerType === "touch" && !isPrimary;
}

export function followTouch(context: Context, pointers: Pointers): void {
  const { host, hostWindow, on } = context;
  pointers.hear("pointerdown", start);
  // Either finger of a pinch may land outside the sky.
  on(hostWindow, "pointerdown", yieldToPinch, { capture: true });
  // Once the page scrolls, only touch events tell of a second finger.
  on(hostWindow, "touchstart", endScrollAtPinch, { capture: true, passive: true });
  pointers.hear("touchmove", followPans);
  pointers.hear("scroll", () => dropAll("panning"));
  on(host, "touchmove contextmenu", keepFromPage, { passive: false });
  // A touch that has started is followed wherever it goes, and whatever becomes of the element under it.
  on(hostWindow, "pointermove pointerup pointercancel", follow, { capture: true });
  on(hostWindow, "touchend touchcancel", endLeftovers, { capture: true, passive: true });

  function start(event: PointerEvent): void {
    const { pointerId, pointerType, isPrimary, button, clientX: x, clientY: y } = event;
    if (pointerType === "mouse" || button !== 0 || !pointers.wells.isLive()) return;
    const isFinger = pointerType === "touch";
    // A primary finger is the only finger down, and likewise a pen. Any other that we know of ended unheard.
    if (isPrimary) pointers.dropWhere(({ touch }) => touch?.isFinger === isFinger);

    const mayScroll = pointers.mode === "scroll" && touchesIn("ours").length === 0;
    if (mayScroll && isSecondFinger(event)) return;

    const target = event.composedPath()[0] as Element;
    const landing = pointers.locate({ x, y });
    const isOnFigure = landing && pointers.wells.isFigureInReach(landing);
    const touch: Touch = {
      isFinger,
      start: { x, y },
      landing,
      float: isFinger && !isOnFigure ? new Float() : undefined,
      visibleArea: followVisibleArea(context, pointers.wells.box),
      ending: new AbortController(),
      state: mayScroll ? "undecided" : "ours",
      isOnButton: target.localName === "button",
      mayBeTap: true,
    };
    pointers.all.set(pointerId, { x, y, touch });
    hearTarget(target, touch.ending.signal);
    if (pointers.mode === "backdrop" && landing) forbidBack(touch.ending.signal);
    hostWindow.setTimeout(() => {
      touch.mayBeTap = false;
      claim(touch);
    }, HOLD_TIME);
  }

  /** Two fingers are the page's, however long they rest, unless the first was already ours. */
  function yieldToPinch(event: PointerEvent): void {
    if (isSecondFinger(event)) dropAll("undecided");
  }

  function endScrollAtPinch({ touches }: TouchEvent): void {
    if (touches.length > 1) dropAll("scrolling");
  }

  /** The page scrolls. A finger is answered all the same, as a tap is, unless that would give a secret away. */
  function yieldToScroll(id: number, touch: Touch): void {
    const isAnswered = touch.isFinger && !touch.isOnButton && !pointers.hasSecret;
    if (isAnswered) touch.state = "scrolling";
    else pointers.drop(id);
  }

  /** Touch events keep their first target. Once that has left the page, they reach nothing else. */
  function hearTarget(target: Element, signal: AbortSignal): void {
    const isBackdrop = pointers.mode === "backdrop";
    const hear = (event: Event): void => {
      if (event.type !== "touchmove") endLeftovers(event as TouchEvent);
      else if (isBackdrop) followPans(event as TouchEvent);
      else keepFromPage(event);
    };
    for (const type of ["touchmove", "touchend", "touchcancel"]) {
      target.addEventListener(type, hear, { passive: isBackdrop, signal });
    }
  }

  /** Desktop Chromium takes a sideways pan for Back. An animation forbids that, and leaves the page's styles alone. */
  function forbidBack(signal: AbortSignal): void {
    const rule = hostWindow.document.documentElement.animate({ overscrollBehaviorX: "none" }, { fill: "forwards" });
    signal.addEventListener("abort", () => rule.cancel());
  }

  function follow({ type, pointerId, clientX, clientY }: PointerEvent): void {
    const pointer = pointers.all.get(pointerId);
    if (!pointer?.touch) return;
    const { touch } = pointer;
    if (type === "pointermove") {
      pointer.x = clientX;
      pointer.y = clientY;
      if (Math.hypot(clientX - touch.start.x, clientY - touch.start.y) >= LONGEST_TAP) touch.mayBeTap = false;
    } else if (type === "pointerup") {
      lift(pointerId, pointer as TouchPointer);
    } else if (pointers.mode === "backdrop") {
      touch.state = "panning";
      touch.mayBeTap = false;
    } else if (touch.state === "undecided") {
      yieldToScroll(pointerId, touch);
    } else if (touch.state !== "scrolling") {
      pointers.drop(pointerId);
    }
    pointers.steer(0);
  }

  /** A sideways drag over a backdrop is a pan that scrolls nothing. Only touch events still tell of it. */
  function followPans({ touches }: TouchEvent): void {
    for (const [index, pan] of touchesIn("panning").entries()) {
      pan.x = touches[index]?.clientX ?? pan.x;
      pan.y = touches[index]?.clientY ?? pan.y;
    }
  }

  /** Ends the touches that no `pointerup` has: a pan, or one that lifted over an iframe. */
  function endLeftovers({ type, touches }: TouchEvent): void {
    for (const [id, pointer] of pointers.all) {
      const isLastFinger = pointer.touch?.isFinger && touches.length === 0;
      const hasEnded = isLastFinger || pointer.touch?.state === "panning";
      if (!hasEnded) continue;
      if (type === "touchend") lift(id, pointer as TouchPointer);
      else pointers.drop(id);
    }
  }

  function lift(id: number, pointer: TouchPointer): void {
    const { isOnButton, mayBeTap, state } = pointer.touch;
    const showsSecret = pointers.hasSecret && state !== "undecided";
    const leavesWell = mayBeTap || showsSecret || state === "scrolling";
    if (leavesWell && !isOnButton) pointers.linger(id, pointer);
    pointers.drop(id);
  }

  /** Only cancelling touchmove keeps a drag from becoming a scroll. A long press would open a menu. */
  function keepFromPage(event: Event): void {
    if (event.type === "touchmove") decideGesture();
    if (event.cancelable && touchesIn("ours").length > 0) event.preventDefault();
  }

  /** A touch that sets off sideways is ours. Any other way it is a scroll. */
  function decideGesture(): void {
    for (const [id, { x, y, touch }] of pointers.all) {
      if (touch?.state !== "undecided") continue;
      const across = Math.abs(x - touch.start.x);
      const up = Math.abs(y - touch.start.y);
      const isSideways = across >= Math.max(LEAST_DRAG, SIDEWAYS * up);
      if (isSideways) claim(touch);
      else if (Math.hypot(across, up) >= SLOP) yieldToScroll(id, touch);
    }
  }

  function claim(touch: Touch): void {
    if (touch.state === "undecided") touch.state = "ours";
    pointers.steer(0);
  }

  function touchesIn(state: Touch["state"]): TouchPointer[] {
    return [...pointers.all.values()].filter(({ touch }) => touch?.state === state) as TouchPointer[];
  }

  function dropAll(state: Touch["state"]): void {
    pointers.dropWhere(({ touch }) => touch?.state === state);
  }
}
