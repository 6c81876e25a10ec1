// When frames happen: on every refresh of the display, or less often while the sky rests.

import { clamp } from "../../shared/clamp.js";

/** Runs a frame that lasted `seconds`. If the sky rests, returns how many frames a second will do. */
type Frame = (seconds: number) => number | undefined;

/** Frames a second. A timer would make a faster pace than this uneven. */
const FASTEST_TIMED = 45;

export class Loop {
  readonly #hostWindow: Window;
  readonly #frame: Frame;
  #isRunning = false;
  #request = 0;
  #timer = 0;
  #lastTime: number | undefined;
  #nextRestingTime = 0;

  constructor(hostWindow: Window, frame: Frame) {
    this.#hostWindow = hostWindow;
    this.#frame = frame;
  }

  get running(): boolean {
    return this.#isRunning;
  }

  set running(shouldRun: boolean) {
    if (shouldRun === this.#isRunning) return;
    this.#isRunning = shouldRun;
    // The time spent stopped does not count.
    this.#lastTime = undefined;
    this.#cancel();
    if (shouldRun) this.#requestFrame();
  }

  /** Cuts a rest short. */
  wake(): void {
    if (this.#timer) this.#requestFrame();
  }

  #cancel(): void {
    this.#hostWindow.cancelAnimationFrame(this.#request);
    this.#hostWindow.clearTimeout(this.#timer);
    this.#request = 0;
    this.#timer = 0;
  }

  #requestFrame = (): void => {
    this.#cancel();
    this.#request = this.#hostWindow.requestAnimationFrame(this.#run);
  };

  #run = (time: number): void => {
    const seconds = (time - (this.#lastTime ?? time)) / 1000;
    this.#lastTime = time;
    const pace = this.#frame(seconds);
    // A listener for the frame's events may have stopped the loop.
    if (!this.#isRunning) return;
    if (pace && pace <= FASTEST_TIMED) this.#rest(1000 / pace);
    else this.#requestFrame();
  };

  /** Sleeps on a timer, since even a frame that paints nothing wakes the whole browser. */
  #rest(period: number): void {
    const now = performance.now();
    // A steady beat, which neither catches up after a stall nor waits longer than one period.
    this.#nextRestingTime = clamp(this.#nextRestingTime + period, now, now + period);
    this.#cancel();
    this.#timer = this.#hostWindow.setTimeout(this.#requestFrame, this.#nextRestingTime - now);
  }
}
