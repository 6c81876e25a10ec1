// Mice and pens: where they are, and all the ways in which they leave.

import type { Context } from "../core/context.js";
import type { Pointers } from "./pointers.js";

/** Milliseconds. A mouse that slips onto another site's frame just falls silent. After this long we take it that it has. */
const SILENCE = 1500;

export function followMouse({ host, shadow, view }: Context, pointers: Pointers): void {
  const dropMice = (): void => pointers.drop((pointer) => !pointer.touch);
  const canHearOver = (target: EventTarget | null | undefined): unknown =>
    pointers.mode === "backdrop"
      ? target && !/^(iframe|object|embed)$/.test((target as Element).localName)
      : host.contains(target as Node | null);
  const isBesideForeignFrame = (): boolean => {
    const { top, bottom } = shadow.stage.getBoundingClientRect();
    return [...view.document.querySelectorAll("iframe")].some((frame) => {
      const box = frame.getBoundingClientRect();
      return !frame.contentDocument && box.height > 1 && box.bottom > top && box.top < bottom;
    });
  };

  let silence = 0;
  let lastType = "mouse";
  pointers.hear("pointerover pointerdown pointermove pointerup pointercancel pointerout", (event: PointerEvent) => {
    const { type, pointerId, pointerType, clientX: x, clientY: y } = event;
    // When the page moves, a browser sends a mouse over wherever a pen or a finger last was.
    if (type === "pointerover" && (pointerType !== "mouse" || lastType !== "mouse")) return;
    if (type !== "pointerout") lastType = pointerType;
    const known = pointers.all.get(pointerId);
    if (pointerType === "touch" || known?.touch?.state === "panning") return;
    // A mouse's click is no departure, but a pen that lifts may never be heard of again.
    if (type === "pointerup" && pointerType === "mouse") return;
    const stays = !/up|cancel/.test(type) && canHearOver(type === "pointerout" ? event.relatedTarget : event.target);
    if (!stays) pointers.drop((_, id) => id === pointerId);
    else if (type !== "pointerout") pointers.all.set(pointerId, { ...known, x, y });

    view.clearTimeout(silence);
    if (pointers.mode === "backdrop") silence = view.setTimeout(() => isBesideForeignFrame() && dropMice(), SILENCE);
  });
  // Nothing tells where the mouse goes while a menu is open.
  pointers.hear("contextmenu", dropMice);
  // A frame is not told when its page scrolls it from under the mouse. It hears only the wheel.
  if (view.top !== view) pointers.hear("wheel", dropMice);
}
