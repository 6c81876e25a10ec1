// Fingers: which touches are the sky's, and which are the page's.

import type { Context } from "../core/context.js";
import type { Pointer, Pointers } from "./pointers.js";

/** Milliseconds. A finger that stays put this long is holding, and not starting to scroll. */
const HOLD_TIME = 280;

/** CSS pixels. iOS lets a page keep a gesture only at its first move, which can be this short. */
const LEAST_DRAG = 3;

/** CSS pixels. A finger that has gone this far has shown its direction, and no browser scrolls sooner. */
const SLOP = 6;

/** A thumb's swipe up the page starts in an arc, so a drag must go this many times further across than up. */
const SIDEWAYS = 2;

export function followFingers({ host, view, on }: Context, pointers: Pointers): void {
  const those = (test: (pointer: Pointer) => unknown): Pointer[] => [...pointers.all.values()].filter(test);
  const hasFinger = (): boolean => those((pointer) => pointer.isFinger && !pointer.landing).length > 0;
  const claim = (finger: Pointer): void => {
    finger.landing = undefined;
    pointers.steer();
  };

  pointers.hear("pointerdown", ({ pointerId, pointerType, clientX: x, clientY: y }: PointerEvent) => {
    if (pointerType !== "touch" || !pointers.wells.isLive()) return;
    const isOurs = pointers.mode !== "scroll" || hasFinger();
    const finger: Pointer = { x, y, isFinger: true, landing: isOurs ? undefined : [x, y] };
    pointers.all.set(pointerId, finger);
    if (!isOurs) view.setTimeout(() => claim(finger), HOLD_TIME);
  });
  pointers.hear("pointermove pointerup pointercancel", ({ type, pointerId, clientX: x, clientY: y }: PointerEvent) => {
    const finger = pointers.all.get(pointerId);
    if (!finger?.isFinger) return;
    if (type === "pointermove") Object.assign(finger, { x, y });
    else if (type === "pointercancel" && pointers.mode === "backdrop") finger.isPanning = true;
    else pointers.drop((pointer) => pointer === finger);
  });

  // A sideways drag over a backdrop is a pan that scrolls nothing.
  pointers.hear("touchmove", ({ touches }: TouchEvent) => {
    for (const [index, pan] of those((pointer) => pointer.isPanning).entries()) {
      const { clientX: x = pan.x, clientY: y = pan.y } = touches[index] ?? {};
      Object.assign(pan, { x, y });
    }
  });
  pointers.hear("touchend touchcancel scroll", () => pointers.drop((pointer) => pointer.isPanning));

  // One finger that sets off sideways is ours. Any other way it is a scroll, and two are a pinch.
  const judge = (finger: Pointer, _: number, undecided: Pointer[]): void => {
    const [x = 0, y = 0] = finger.landing ?? [];
    const [across, up] = [Math.abs(finger.x - x), Math.abs(finger.y - y)];
    if (undecided.length === 1 && across >= Math.max(LEAST_DRAG, SIDEWAYS * up)) claim(finger);
    else if (Math.hypot(across, up) >= SLOP) pointers.drop((pointer) => pointer.landing);
  };
  // Only cancelling touchmove keeps a drag from becoming a scroll. A long press would open a menu.
  const keep = (event: Event): void => {
    if (event.type === "touchmove") those((pointer) => pointer.landing).forEach(judge);
    if (event.cancelable && hasFinger()) event.preventDefault();
  };
  on(host, "touchmove contextmenu", keep, { passive: false });
}
