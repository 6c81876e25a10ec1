// When frames happen: on every refresh of the display, or less often while the sky rests.

/** Milliseconds between paints at rest: 21 a second, so that a late one still leaves 20. */
const RESTING_PERIOD = 1000 / 21;

/** Runs a frame that lasted `seconds`, and says whether the sky is resting. */
type Frame = (seconds: number) => boolean;

export class Loop {
  readonly #frame: Frame;
  #isRunning = false;
  #request = 0;
  #timer = 0;
  #lastTime: number | undefined;
  #nextRestingTime = 0;

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  get running(): boolean {
    return this.#isRunning;
  }

  set running(shouldRun: boolean) {
    if (shouldRun === this.#isRunning) return;
    this.#isRunning = shouldRun;
    // The time spent stopped is no part of the sky's.
    this.#lastTime = undefined;
    this.#cancel();
    if (shouldRun) this.#requestFrame();
  }

  /** Cuts a rest short. */
  wake(): void {
    if (this.#timer) this.#requestFrame();
  }

  #cancel(): void {
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#timer);
    this.#request = this.#timer = 0;
  }

  #requestFrame = (): void => {
    this.#cancel();
    this.#request = requestAnimationFrame(this.#run);
  };

  #run = (time: number): void => {
    const seconds = (time - (this.#lastTime ?? time)) / 1000;
    this.#lastTime = time;
    const isResting = this.#frame(seconds);
    // A listener for the frame's events may have stopped the loop.
    if (!this.#isRunning) return;
    if (isResting) this.#rest();
    else this.#requestFrame();
  };

  /** Sleeps on a timer, since even a frame that paints nothing wakes the whole browser. */
  #rest(): void {
    const now = performance.now();
    this.#nextRestingTime = Math.min(Math.max(this.#nextRestingTime + RESTING_PERIOD, now), now + RESTING_PERIOD);
    this.#cancel();
    this.#timer = window.setTimeout(this.#requestFrame, this.#nextRestingTime - now);
  }
}
