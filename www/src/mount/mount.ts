// A sky in one document. It owns the wasm's Sky, and the parts that size, steer and paint it.

import type { Sky } from "../../generated/starwell.js";
import { SECRET_SHOWN } from "../../shared/secret.js";
import { nextTask } from "../../shared/task.js";
import type { Config } from "../core/config.js";
import type { Context } from "../core/context.js";
import { warnOnce } from "../core/warn.js";
import { createSky, fail, failed, freeSky, isResting, report, takeTurn, type WithSky } from "../core/wasm.js";
import { createInput, type Input, type Points } from "../input/input.js";
import { createWells, type Wells } from "../input/wells.js";
import { type Canvas, type CanvasKind, createCanvas } from "../painter/canvas.js";
import { hearPressesFromBehind, makeStandOut } from "./button.js";
import { Feed } from "./feed.js";
import { Figure } from "./figure.js";
import { createLayout } from "./layout.js";
import { Loop } from "./loop.js";
import { showCopyInPrint } from "./print.js";
import { watchForSighting } from "./sighting.js";
import { Surface } from "./surface.js";
import { type Colors, resolveColors } from "./theme.js";
import { warnIfUnclosed } from "./unclosed-tag.js";

interface Listeners {
  onPainted(): void;
  /** The sky can be shown, or never will be. */
  onReady(isReady: boolean): void;
}

interface Motion {
  isPaused: boolean;
  isMotionReduced: boolean;
}

export class Mount {
  readonly context: Context;
  readonly wells: Wells;
  readonly figure: Figure;
  readonly #input: Input;
  readonly #listeners: Listeners;
  readonly #layOut: (config: Config) => void;
  readonly #surface: Surface;
  readonly #canvas: Canvas;
  readonly #loop: Loop;
  readonly #feed: Feed;
  readonly #wasFigureSeen: () => boolean;
  /** From when the wasm has loaded until the end. */
  #sky: Sky | undefined;
  #isPaused = false;
  #hasPainted = false;
  #isOpeningGpu = false;
  #hasToldSecretShown = false;
  hasEnded = false;

  constructor(context: Context, points: Points, listeners: Listeners) {
    const { shadow, hostWindow, on, onEnd, update } = context;
    this.context = context;
    this.#listeners = listeners;
    shadow.set("failed", false);
    this.#layOut = createLayout(context);
    this.#surface = new Surface(context);
    this.#canvas = createCanvas(context, this.withSky, () => this.#painted());
    this.#loop = new Loop(hostWindow, (seconds) => this.#frame(seconds));
    this.#feed = new Feed(context);
    this.figure = new Figure(context, (mask, isSecret) => this.#setMask(mask, isSecret));
    this.#wasFigureSeen = watchForSighting(context);
    hearPressesFromBehind(context);
    this.wells = createWells(this.withSky, this.#loop, this.#surface);
    this.#input = createInput(context, this.wells, points);
    warnIfUnclosed(context);
    showCopyInPrint(context, () => this.#copyForPrint());

    on(shadow.wrapper, "transitionend slotchange", update);
    on(failed, "abort", () => this.#giveUp());
    onEnd(() => this.#end());
    if (failed.aborted) this.#giveUp();
    takeTurn()
      .then(() => {
        if (this.hasEnded) return;
        this.#sky = createSky();
        this.#sky.awaitArrival();
      })
      .then(update, fail);
  }

  /** Calls the sky, if there is one. Nothing is thrown into the host page. */
  withSky: WithSky = (call) => {
    try {
      return this.#sky ? call(this.#sky) : undefined;
    } catch (error) {
      report(error);
      this.#giveUp();
      return undefined;
    }
  };

  get isInContact(): boolean {
    return this.#loop.running && Boolean(this.withSky((sky) => sky.held));
  }

  update(config: Config, { isPaused, isMotionReduced }: Motion): void {
    const { host, shadow, hostWindow } = this.context;
    const surface = this.#surface;
    this.#isPaused = isPaused;
    this.#layOut(config);
    if (!this.#sky) return;

    // The one place that decides whether the loop runs. A box with no area can still be on screen.
    const isVisible = host.isConnected && Boolean(surface.isOnScreen) && surface.hasSize && !hostWindow.document.hidden;
    this.#loop.running = isVisible && !isPaused;

    const colors = surface.hasSize ? resolveColors(this.context, config) : undefined;
    if (colors) makeStandOut(shadow.button, colors);
    // With no motion nothing can fly into place, so a secret becomes a plain figure.
    const isRevealed = isMotionReduced && this.#input.hadInputWhileStill(config);
    const secret = config.secret && !isRevealed;
    if (isPaused || isMotionReduced) this.withSky((sky) => sky.skipArrival());
    else if (this.#wasFigureSeen()) this.withSky((sky) => sky.startArrival());
    this.withSky((sky) => this.#updateSky(sky, { ...config, secret }, colors));
    this.withSky((sky) => sky.allowHint(this.#loop.running && !isMotionReduced, this.figure.subjectId));
    this.#input.update(config, this.figure.kind);

    const isUnseen = !this.#hasPainted || !surface.isOnScreen;
    const canWaitForGpu = this.#isFrameDue && isUnseen && !this.#isOpeningGpu;
    if (canWaitForGpu && this.withSky((sky) => sky.wouldOpenGpu())) this.#openGpu();
    if (this.#isFrameDue) this.#frame(0);
    // A sky that is far out of sight is ready with no pixels.
    const isFar = surface.isNear === false && !surface.isOnScreen;
    if (isFar && colors && this.#sky) this.#beReady();
    if (isRevealed) this.#tellSecretShown();
  }

  /** The sky as it is now, on a canvas of its own, if there is memory for one. */
  copy(): HTMLCanvasElement | undefined {
    this.#feed.endDrag();
    const canvas = this.context.hostWindow.document.createElement("canvas");
    return this.withSky((sky) => sky.copy(canvas)) ? canvas : undefined;
  }

  /** Whether its canvas shows something that more than time has outdated. */
  get #isFrameDue(): boolean {
    return this.#canvas.kind !== "none" && Boolean(this.withSky((sky) => sky.isStale()));
  }

  /** The loop calls this on every animation frame. If the sky rests, it returns how many frames a second will do. */
  #frame(seconds: number): number | undefined {
    if (this.#isOpeningGpu) return undefined;
    const { inWorker } = this.#canvas;
    this.#surface.poll(this.figure.kind !== "none");
    this.#input.steer(seconds);
    this.withSky((sky) => {
      sky.tick(seconds);
      if (inWorker) inWorker.draw();
      else sky.draw();
    });
    if (!inWorker) this.#painted();
    if (this.withSky((sky) => sky.wasSecretFound())) this.#tellSecretShown();
    return this.withSky((sky) => sky.pace());
  }

  /** In a task of its own, so that it does not lengthen the first frame's. The still night shows meanwhile. */
  async #openGpu(): Promise<void> {
    this.#isOpeningGpu = true;
    await nextTask();
    this.withSky((sky) => sky.openGpu());
    await nextTask();
    this.#isOpeningGpu = false;
    if (this.#isFrameDue) this.#frame(0);
  }

  #updateSky(sky: Sky, config: Config, colors: Colors | undefined): void {
    const surface = this.#surface;
    this.#feed.sendOptions(sky, config, colors);
    if (colors) {
      const { room, aspect } = surface.measureFigure();
      this.#feed.sendSize(sky, surface);
      this.#feed.sendRoom(sky, room);
      this.figure.update(config, aspect);
      this.#warnIfRadiusIsIdle(config);
    }
    // Off screen, put the meteors home, so the sky is at rest when it is scrolled back.
    if (surface.isOnScreen === false && !isResting(sky)) sky.settle();
    this.#canvas.update(sky, this.#canvasKind(colors), Boolean(config.worker));
    if (!isResting(sky)) this.#loop.wake();
  }

  #tellSecretShown(): void {
    if (this.#hasToldSecretShown) return;
    this.#hasToldSecretShown = true;
    this.context.host.dispatchEvent(new Event(SECRET_SHOWN));
  }

  #warnIfRadiusIsIdle({ given, followers }: Config): void {
    const areBothGiven = given.has("radius") && given.has("followers") && followers > 0;
    if (!areBothGiven || this.figure.hasSource) return;
    warnOnce(this.context.host, "reach", "radius has no effect beside followers. Give only one of them.");
  }

  #canvasKind(colors: Colors | undefined): CanvasKind {
    const { isNear, isOnScreen } = this.#surface;
    if (!colors || !(isNear || isOnScreen)) return "none";
    return colors.background[3] === 255 ? "opaque" : "translucent";
  }

  #setMask(mask: ImageData | undefined, isSecret: boolean): boolean {
    const rgba = new Uint8Array(mask?.data ?? []);
    const hasInk = this.withSky((sky) => sky.figure(rgba, mask?.width ?? 0, isSecret));
    if (this.#isPaused) this.withSky((sky) => sky.settle());
    return Boolean(hasInk);
  }

  #copyForPrint(): HTMLCanvasElement | undefined {
    const hasPixelsInPage = this.#canvas.kind !== "none" && !this.#canvas.inWorker;
    if (hasPixelsInPage && !this.withSky((sky) => sky.isArriving())) return undefined;
    this.#surface.measureIfSkipped();
    return this.#surface.hasSize ? this.copy() : undefined;
  }

  #painted(): void {
    if (!this.#sky) return;
    this.#hasPainted = true;
    this.context.shadow.set("painted", true);
    this.#beReady();
    this.#listeners.onPainted();
  }

  #beReady(): void {
    this.context.shadow.set("ready", true);
    this.#listeners.onReady(true);
  }

  #giveUp(): void {
    this.context.end();
    this.context.shadow.set("failed", true);
    this.#listeners.onReady(false);
    queueMicrotask(this.context.update);
  }

  /** Stops all its work, and leaves the fallback showing. */
  #end(): void {
    this.hasEnded = true;
    this.#loop.running = false;
    this.context.shadow.set("ready", false);
    if (this.#sky) freeSky(this.#sky);
    this.#sky = undefined;
  }
}
