// What a press on a number turns out to be: a click, a drag sideways, or the start of a scroll.

/** px of a drag for each step. A mouse that moves less has clicked. */
const DRAG_PER_STEP = 4;

/** px that a finger or a pen may slip in a tap. */
const SLIP = 12;

/** px. A drag that strays further up or down than this, and than it has gone sideways, was meant as a scroll. */
const STRAY = 40;

interface Handlers {
  onClick(): void;
  /** The steps are counted from the press. */
  onDrag(steps: number): void;
  /** What began as a drag was none. */
  onGiveUp(): void;
}

export function followPress(element: HTMLElement, press: PointerEvent, handlers: Handlers): void {
  const canScroll = press.pointerType !== "mouse";
  const listening = new AbortController();
  let isDrag = false;

  const on = (type: string, listener: (event: PointerEvent) => void): void => {
    const ifOurs = (event: PointerEvent): void => {
      if (event.pointerId === press.pointerId) listener(event);
    };
    element.addEventListener(type, ifOurs as EventListener, { signal: listening.signal });
  };
  const giveUp = (): void => {
    listening.abort();
    if (isDrag) handlers.onGiveUp();
  };

  element.setPointerCapture(press.pointerId);
  on("pointermove", ({ clientX, clientY }) => {
    const right = clientX - press.clientX;
    const sideways = Math.abs(right);
    const upOrDown = Math.abs(clientY - press.clientY);
    const isScroll = canScroll && upOrDown > Math.max(sideways, isDrag ? STRAY : SLIP);
    if (isScroll) return giveUp();
    if (sideways >= (canScroll ? SLIP : DRAG_PER_STEP)) isDrag = true;
    if (isDrag) handlers.onDrag(Math.trunc(right / DRAG_PER_STEP));
  });
  on("pointerup", () => {
    if (!isDrag) handlers.onClick();
  });
  // The browser has taken the gesture for a scroll or a pinch.
  on("pointercancel", giveUp);
  on("lostpointercapture", () => listening.abort());
}
