// A sky at work in a document: joins the runner to the loop, the surface and all that steers it.

import type { Config } from "../core/config.js";
import type { Context } from "../core/context.js";
import type { Shadow } from "../core/shadow.js";
import { Keyboard } from "../input/keyboard.js";
import { followMice } from "../input/mouse.js";
import { Pointers } from "../input/pointers.js";
import { followFingers } from "../input/touch.js";
import type { Wells } from "../input/wells.js";
import { Runner } from "../painter/runner.js";
import { Feed } from "./feed.js";
import { Figure } from "./figure.js";
import { Loop } from "./loop.js";
import { Surface } from "./surface.js";
import type { Colors } from "./theme.js";

/** The page's own wells. */
export type Visitors = ReadonlyMap<string, readonly [number, number]>;

interface Owner {
  visitors: Visitors;
  onChange(): void;
  onPainted(): void;
  onFault(): void;
}

export class Mount implements Wells {
  readonly runner: Runner;
  readonly surface: Surface;
  readonly figure: Figure;
  readonly #context: Context;
  readonly #shadow: Shadow;
  readonly #owner: Owner;
  readonly #loop: Loop;
  readonly #feed: Feed;
  readonly #pointers: Pointers;
  readonly #keyboard: Keyboard;
  /** The id of each well in the sky. */
  readonly #ids = new Map<number | string, number>();
  #lastId = 0;
  #isPaused = false;

  constructor(context: Context, shadow: Shadow, owner: Owner, inWorker: boolean) {
    const { view, on, onLeave } = context;
    this.#context = context;
    this.#shadow = shadow;
    this.#owner = owner;
    this.runner = new Runner({ ...owner, newCanvas: () => shadow.newCanvas() }, inWorker);
    this.surface = new Surface(context, shadow.stage, owner.onChange);
    this.#loop = new Loop(view, (seconds) => this.#frame(seconds));
    this.#feed = new Feed(view, (...call) => this.runner.change(...call), owner.onChange);
    this.figure = new Figure(context, shadow.figure, (...figure) => this.#showFigure(...figure), owner.onChange);
    this.#pointers = new Pointers(context, shadow.stage, this);
    followMice(context, this.#pointers);
    followFingers(context, this.#pointers);
    this.#keyboard = new Keyboard(context, this);

    on(view.visualViewport, "resize", owner.onChange);
    // The canvas's event does not bubble.
    on(shadow.stage, "contextrestored", () => this.runner.renewCanvas(), { capture: true });
    on(view, "beforeprint", () => this.#print());
    onLeave(() => {
      this.#loop.running = false;
      this.runner.close();
    });
  }

  /** Call it once wasm has loaded. */
  start(): void {
    this.runner.start();
    this.#owner.onChange();
  }

  /** Whether it is ready to paint, and too far out of sight to be worth any pixels. */
  get isWaitingToBeSeen(): boolean {
    return this.runner.isStarted && this.surface.isNear === false && !this.surface.isOnScreen;
  }

  get isInContact(): boolean {
    return this.isLive() && Boolean(this.runner.ask((sky) => sky.held));
  }

  /** The one place that decides whether the loop runs. There are `colors` whenever the surface has a size. */
  update(config: Config, colors: Colors | undefined, isPaused: boolean): void {
    const { runner, surface } = this;
    const { host, view } = this.#context;
    if (!runner.isStarted) return;
    this.#isPaused = isPaused;
    this.#loop.running = host.isConnected && surface.isVisible && !isPaused;

    if (surface.isOnScreen === false || view.document.hidden) this.#pointers.drop(() => true);

    // A visitor who has zoomed in must be able to pinch back out.
    const isDrag = config.touch === "drag" && this.isLive() && (view.visualViewport?.scale ?? 1) < 1.01;
    this.#pointers.mode = config.backdrop ? "backdrop" : isDrag ? "drag" : "scroll";
    this.#shadow.set("drag", isDrag);

    this.#feed.options(config, colors);
    if (colors) {
      this.#feed.size(surface.width, surface.height, surface.pixelRatio);
      this.figure.update(config, surface.width / surface.height);
    }
    // Out of sight the last act is over at once, so that the sky comes back as it was.
    if (surface.isOnScreen === false && !this.#pace) runner.change("settle");
    const isSeen = colors && (surface.isNear || surface.isOnScreen);
    runner.show(isSeen ? (colors.background[3] === 255 ? "opaque" : "translucent") : "none");
    if (!this.#pace) this.#loop.wake();
  }

  /** The sky as it is now, on a canvas of its own, if there is memory for one. */
  copy(): HTMLCanvasElement | undefined {
    this.#feed.endDrag();
    const canvas = this.#context.view.document.createElement("canvas");
    return this.runner.ask((sky) => sky.copy(canvas)) ? canvas : undefined;
  }

  isLive(): boolean {
    return this.#loop.running;
  }

  size(): readonly [number, number] {
    return [this.surface.width, this.surface.height];
  }

  point(key: number | string, x: number, y: number): void {
    if (!this.isLive()) return;
    const id = this.#ids.get(key) ?? ++this.#lastId;
    this.#ids.set(key, id);
    this.runner.move("point", id, x, y);
    if (!this.#pace) this.#loop.wake();
  }

  release(key: number | string): void {
    const id = this.#ids.get(key);
    if (!id) return;
    this.#ids.delete(key);
    this.runner.move("release", id);
    this.#loop.wake();
  }

  get #pace(): number | undefined {
    return this.runner.ask((sky) => sky.pace());
  }

  #frame(seconds: number): number | undefined {
    this.surface.checkRatio();
    this.#pointers.steer();
    this.#keyboard.steer(seconds);
    for (const [key, at] of this.#owner.visitors) this.point(key, ...at);
    this.runner.move("tick", seconds);
    this.runner.paint();
    return this.#pace;
  }

  #showFigure(mask: ImageData | undefined, isSecret: boolean): boolean {
    const hasInk = this.runner.change("figure", new Uint8Array(mask?.data ?? []), mask?.width ?? 0, isSecret);
    if (this.#isPaused) this.runner.change("settle");
    return Boolean(hasInk);
  }

  /** Paper cannot wait for a worker, or for a sky to be scrolled to. */
  #print(): void {
    const copy = this.surface.hasSize && !this.runner.isPaintedHere && this.copy();
    if (!copy) return;
    copy.className = "print";
    this.#shadow.stage.append(copy);
    this.#context.on(this.#context.view, "afterprint", () => Object.assign(copy, { width: 0 }).remove(), {
      once: true,
    });
  }
}
