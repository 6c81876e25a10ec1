// Mice and pens: where they are, and all the ways in which they leave.

import type { Context } from "../core/context.js";
import type { Pointers } from "./pointers.js";

/** Milliseconds. A mouse that slips onto another site's iframe just falls silent. After this long we take it that it has. */
const SILENCE = 1500;

/** Elements that keep a pointer's events to themselves. */
const EMBEDS = /^(iframe|object|embed)$/;

export function followMouse({ host, shadow, hostWindow }: Context, pointers: Pointers): void {
  let silenceTimer = 0;
  let lastPointerType = "mouse";

  pointers.hear("pointerover pointerdown pointermove pointerup pointercancel pointerout", follow);
  // Nothing tells where the mouse goes while a menu is open.
  pointers.hear("contextmenu", dropMice);
  // An iframe is not told when its page scrolls it from under the mouse. It hears only the wheel.
  if (hostWindow.top !== hostWindow) pointers.hear("wheel", dropMice);

  function follow(event: PointerEvent): void {
    const { type, pointerId, pointerType, clientX: x, clientY: y } = event;
    // When the page moves, a browser sends a mouse over wherever a pen or a finger last was.
    const isRealMouse = pointerType === "mouse" && lastPointerType === "mouse";
    if (type === "pointerover" && !isRealMouse) return;
    if (type !== "pointerout") lastPointerType = pointerType;
    const known = pointers.all.get(pointerId);
    if (pointerType === "touch" || known?.touch?.state === "panning") return;
    // A mouse's click is no departure.
    if (type === "pointerup" && pointerType === "mouse") return;

    if (hasLeft(event)) pointers.drop(pointerId);
    else if (type !== "pointerout") pointers.all.set(pointerId, { ...known, x, y });

    hostWindow.clearTimeout(silenceTimer);
    if (pointers.mode === "backdrop") silenceTimer = hostWindow.setTimeout(hearSilence, SILENCE);
  }

  function hasLeft({ type, target, relatedTarget }: PointerEvent): boolean {
    // A pen that lifts may never be heard of again.
    if (type === "pointerup" || type === "pointercancel") return true;
    const under = (type === "pointerout" ? relatedTarget : target) as Element | null;
    if (pointers.mode === "backdrop") return !under || EMBEDS.test(under.localName);
    return !host.contains(under);
  }

  function hearSilence(): void {
    const { top, bottom } = shadow.stage.getBoundingClientRect();
    for (const iframe of hostWindow.document.querySelectorAll("iframe")) {
      const box = iframe.getBoundingClientRect();
      const isBeside = box.height > 1 && box.bottom > top && box.top < bottom;
      const isAnotherSites = !iframe.contentDocument;
      if (isBeside && isAnotherSites) dropMice();
    }
  }

  function dropMice(): void {
    pointers.dropWhere((pointer) => !pointer.touch);
  }
}
