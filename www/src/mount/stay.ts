// The element's stay in one document: its box, its colours and its button, and its sky for as long as that can run.

import type { Config } from "../core/config.js";
import { type Context, createContext } from "../core/context.js";
import type { Shadow } from "../core/shadow.js";
import { fail, failed, takeTurn } from "../core/wasm.js";
import type { Pausing } from "../element/pausing.js";
import { Button } from "./button.js";
import { Layout } from "./layout.js";
import { Mount, type Visitors } from "./mount.js";
import { Theme } from "./theme.js";
import { warnIfUnclosed } from "./unclosed-tag.js";

/** What the element brings with it from one stay to the next. */
export interface Guest {
  host: HTMLElement;
  shadow: Shadow;
  pausing: Pausing;
  visitors: Visitors;
  /** Something that `update` reads has changed. */
  onChange(): void;
  onPainted(): void;
  /** The sky can be shown, or never will be. */
  onReady(isReady: boolean): void;
}

export class Stay {
  readonly view: Context["view"];
  readonly inWorker: boolean;
  /** Gone once the sky has failed. */
  mount: Mount | undefined;
  readonly #guest: Guest;
  readonly #layout: Layout;
  readonly #theme: Theme;
  readonly #button: Button;
  readonly #leaving = new AbortController();

  constructor(guest: Guest, view: Context["view"], inWorker: boolean) {
    const { host, shadow, pausing, onChange } = guest;
    const context = createContext(host, view, this.#leaving.signal);
    this.view = view;
    this.inWorker = inWorker;
    this.#guest = guest;
    this.#layout = new Layout(context, shadow.settleIn(view), shadow.frame, shadow.stage);
    this.#theme = new Theme(host, shadow.frame, shadow.probe);
    this.#button = new Button(context, shadow.button, () => {
      pausing.toggle();
      onChange();
    });
    pausing.follow(context, onChange);
    context.on(shadow.frame, "transitionend slotchange", onChange);
    warnIfUnclosed(context);

    const giveUp = (): void => {
      this.end();
      guest.onReady(false);
      queueMicrotask(onChange);
    };
    const onPainted = (): void => {
      shadow.set("painted", true);
      this.#beReady();
      guest.onPainted();
    };
    this.mount = new Mount(context, shadow, { ...guest, onPainted, onFault: giveUp }, inWorker);
    context.on(failed, "abort", giveUp);
    if (failed.aborted) giveUp();
    takeTurn().then(() => this.mount?.start(), fail);
  }

  /** Whether a new stay should take its place. A twin must start when its sky does, so the two end together. */
  get isSpent(): boolean {
    return Boolean(this.mount?.runner.hasIdleWorker);
  }

  update(config: Config): void {
    const { shadow, pausing } = this.#guest;
    const { isPaused, choice } = pausing;
    shadow.set("paused", isPaused);
    shadow.set("shy", config.controls === "hidden" && !isPaused && choice === undefined);
    shadow.set("secret", config.secret);
    shadow.words = config.secret ? "" : config.figure;
    this.#button.label = config[isPaused ? "play-label" : "pause-label"];
    this.#theme.declare(config);
    this.#layout.update(config);

    const colors = this.mount?.surface.hasSize ? this.#theme.resolve(config) : undefined;
    if (colors) this.#button.standOutFrom(colors.ground, colors.isGroundKnown);
    this.mount?.update(config, colors, isPaused);
    if (colors && this.mount?.isWaitingToBeSeen) this.#beReady();
  }

  /** Stops all its work, and leaves the fallback showing. */
  end(): void {
    const { shadow } = this.#guest;
    this.mount = undefined;
    this.#leaving.abort();
    shadow.newCanvas();
    shadow.set("ready", false);
  }

  #beReady(): void {
    this.#guest.shadow.set("ready", true);
    this.#guest.onReady(true);
  }
}
