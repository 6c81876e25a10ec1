// Fingers, and pens that are down: which touches are the sky's, and which are the page's.

import type { Context } from "../core/context.js";
import type { Pointer, Pointers, Touch } from "./pointers.js";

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

type Touching = Required<Pointer>;

const travel = ({ x, y, touch }: Touching) => [Math.abs(x - touch.start[0]), Math.abs(y - touch.start[1])] as const;

export function followTouch({ host, view, on, onEnd }: Context, pointers: Pointers): void {
  const those = (state: Touch["state"]): Touching[] =>
    [...pointers.all.values()].filter(({ touch }) => touch?.state === state) as Touching[];
  const drop = (state: Touch["state"]): void => pointers.drop(({ touch }) => touch?.state === state);
  const claim = (touch: Touch): void => {
    if (touch.state === "undecided") touch.state = "ours";
    pointers.steer(0);
  };

  // Desktop Chromium takes a sideways pan for Back. An animation forbids that, and leaves the page's own styles alone.
  let noBack: Animation | undefined;
  const allowBack = (): void => noBack?.cancel();
  const forbidBack = (): void => {
    allowBack();
    noBack = view.document.documentElement.animate({ overscrollBehaviorX: "none" }, { fill: "forwards" });
  };
  onEnd(allowBack);

  pointers.hear("pointerdown", (event: PointerEvent) => {
    const { pointerId, pointerType, button, clientX: x, clientY: y } = event;
    if (pointerType === "mouse" || button || !pointers.wells.isLive()) return;
    const state = pointers.mode !== "scroll" || those("ours").length ? "ours" : "undecided";
    const mayBeTap = (event.composedPath()[0] as Element).localName !== "button";
    const touch: Touch = { isFinger: pointerType === "touch", start: [x, y], state, mayBeTap, age: 0 };
    pointers.all.set(pointerId, { x, y, touch });
    view.setTimeout(() => claim(Object.assign(touch, { mayBeTap: false })), HOLD_TIME);
    if (pointers.mode === "backdrop" && pointers.locate({ x, y })) forbidBack();
  });
  pointers.hear("pointermove pointerup pointercancel", ({ type, pointerId, clientX: x, clientY: y }: PointerEvent) => {
    const pointer = pointers.all.get(pointerId) as Touching | undefined;
    if (!pointer?.touch) return;
    if (type === "pointermove") {
      pointer.touch.mayBeTap &&= Math.hypot(...travel({ ...pointer, x, y })) < LONGEST_TAP;
      Object.assign(pointer, { x, y });
    } else if (type === "pointercancel" && pointers.mode === "backdrop") {
      pointer.touch.state = "panning";
    } else {
      pointers.drop((_, id) => id === pointerId);
      if (type === "pointerup" && pointer.touch.mayBeTap) pointers.tap(pointer);
    }
  });

  // A sideways drag over a backdrop is a pan that scrolls nothing. Only touch events still tell of it.
  pointers.hear("touchmove", ({ touches }: TouchEvent) => {
    for (const [index, pan] of those("panning").entries()) {
      const { clientX: x = pan.x, clientY: y = pan.y } = touches[index] ?? {};
      Object.assign(pan, { x, y });
    }
  });
  pointers.hear("touchend touchcancel scroll", () => drop("panning"));
  on(view, "touchend touchcancel pointerup", allowBack, { capture: true });

  // One finger that sets off sideways is ours. Any other way it is a scroll, and two are a pinch.
  const judge = (pointer: Touching, _: number, undecided: Touching[]): void => {
    const [across, up] = travel(pointer);
    if (undecided.length === 1 && across >= Math.max(LEAST_DRAG, SIDEWAYS * up)) claim(pointer.touch);
    else if (Math.hypot(across, up) >= SLOP) drop("undecided");
  };
  // Only cancelling touchmove keeps a drag from becoming a scroll. A long press would open a menu.
  const keep = (event: Event): void => {
    if (event.type === "touchmove") those("undecided").forEach(judge);
    if (event.cancelable && those("ours").length) event.preventDefault();
  };
  on(host, "touchmove contextmenu", keep, { passive: false });
}
