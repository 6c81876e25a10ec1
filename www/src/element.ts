// <star-well>: joins a Sky to the page, through parts that know nothing of each other.

import type { OptionProperties, PresetName } from "../generated/options.js";
import { Attributes, OPTION_NAMES, VALUE_NAMES, type ValueName } from "./attributes.js";
import { fail, failed, guard, init, moveSky, Sky } from "./engine.js";
import { Keyboard } from "./keyboard.js";
import { Loop } from "./loop.js";
import { Pointers } from "./pointers.js";
import { adoptEarlyProperties, reflect, setFlag } from "./properties.js";
import { Shadow } from "./shadow.js";
import { type Snapshot, unpackMeteors, unpackWells } from "./snapshot.js";
import { Surface } from "./surface.js";
import type { Wells } from "./wells.js";

interface Properties extends OptionProperties {
  /** A named set of defaults. An option that is given wins over it. */
  preset: PresetName;
  /** With "scroll" a vertical swipe scrolls the page. With "drag" every drag pulls stars. */
  touch: "scroll" | "drag";
  /** With "hidden" the pause button shows only with keyboard focus or while paused. */
  controls: "visible" | "hidden";
}

/** What lives only while the element is in a document. */
interface Mount {
  listeners: AbortController;
  surface: Surface;
  pointers: Pointers;
  keyboard: Keyboard;
}

const REDUCED_MOTION = "(prefers-reduced-motion:reduce)";

// A server has no HTMLElement, and must still be able to import this.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement & Properties;

/** A night sky in which the visitor's pointer is a small gravity well. */
export class StarWellElement extends Base {
  static readonly observedAttributes: string[] = [...VALUE_NAMES, "paused", "backdrop", "pause-label", "play-label"];

  static {
    for (const name of VALUE_NAMES) reflect(StarWellElement.prototype, name, (host) => host.#attributes.get(name));
  }

  #settleReady: (isPainted: boolean) => void = () => {};
  #ready = this.#promiseReady();
  readonly #attributes = new Attributes();
  readonly #shadow = new Shadow(
    this,
    () => (this.paused ? this.play() : this.pause()),
    () => this.#configure(),
  );
  readonly #loop = new Loop((seconds) => this.#frame(seconds));
  /** Only for listening: in Chromium, reading `matches` can swallow the event of a change. */
  readonly #reducedMotion = matchMedia(REDUCED_MOTION);
  #overridesReducedMotion = false;
  #mount: Mount | undefined;
  #sky: Sky | undefined;
  #frames = 0;
  #isInContact = false;
  #isRepaintQueued = false;

  /** True once the sky is painted, or false if WebAssembly cannot run. It never rejects. */
  get ready(): Promise<boolean> {
    return this.#ready;
  }

  /** Whether the sky is still, by its attribute or because the visitor asks for reduced motion. */
  get paused(): boolean {
    return this.hasAttribute("paused") || (matchMedia(REDUCED_MOTION).matches && !this.#overridesReducedMotion);
  }

  set paused(value: boolean) {
    setFlag(this, "paused", value);
  }

  /** Whether the sky lies behind content, takes no clicks, and follows the pointer over other elements. */
  get backdrop(): boolean {
    return this.hasAttribute("backdrop");
  }

  set backdrop(value: boolean) {
    setFlag(this, "backdrop", value);
  }

  /** Sets the sky moving, even if the visitor asks for reduced motion. */
  play(): void {
    this.#overridesReducedMotion = matchMedia(REDUCED_MOTION).matches;
    this.paused = false;
    this.#update();
  }

  /** Holds the sky still. */
  pause(): void {
    this.paused = true;
  }

  /** The state after the last step. */
  snapshot(): Snapshot {
    return {
      frames: this.#frames,
      stars: this.stars,
      meteors: unpackMeteors(this.#withSky((sky) => sky.meteors())),
      wells: unpackWells(this.#withSky((sky) => sky.wells())),
    };
  }

  /** The present picture as a PNG. It waits for the first paint, and rejects if there can be none. */
  async toBlob(): Promise<Blob> {
    await this.ready;
    const blob = this.#sky && (await new Promise<Blob | null>((resolve) => this.#shadow.canvas.toBlob(resolve)));
    if (!blob) throw new Error("star-well has no picture");
    return blob;
  }

  connectedCallback(): void {
    adoptEarlyProperties(this, StarWellElement.observedAttributes);
    if (!this.hasAttribute("role")) this.setAttribute("role", "group");
    if (!this.hasAttribute("aria-label")) this.setAttribute("aria-label", "Night sky");
    if (this.#frames && !this.#mount) this.#ready = this.#promiseReady();
    this.#shadow.settleIn();
    this.#listen();
    this.#configure();
    init().then(() => this.#createSky(), fail);
  }

  disconnectedCallback(): void {
    // A move in the DOM is a removal and then an insertion, and must keep its sky.
    queueMicrotask(() => this.isConnected || this.#tearDown());
    this.#update();
  }

  attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (text === before) return;
    if (VALUE_NAMES.includes(name as ValueName)) {
      this.#attributes.change(name as ValueName, text);
      this.#configure();
    }
    if (name === "backdrop" && this.#mount) this.#listen();
    this.#update();
  }

  /** The one place that decides whether the loop runs. */
  #update(): void {
    const isVisible = this.isConnected && this.#mount?.surface.isVisible;
    this.#loop.running = Boolean(this.#sky && isVisible && !this.paused);
    const label = this.paused
      ? this.getAttribute("play-label") || "Play the night sky"
      : this.getAttribute("pause-label") || "Pause the night sky";
    this.#shadow.showButton(this.paused, label);
  }

  #listen(): void {
    this.#mount?.listeners.abort();
    if (failed.aborted) {
      this.#giveUp();
      return;
    }
    const listeners = new AbortController();
    const { signal } = listeners;
    const { stage } = this.#shadow;
    const surface = new Surface(
      stage,
      signal,
      () => this.#fit(),
      () => this.#update(),
    );
    const wells: Wells = {
      isLive: () => this.#loop.running,
      size: () => [surface.width, surface.height],
      point: (id, x, y) => this.#loop.running && this.#steer((sky) => sky.point(id, x, y)),
      release: (id) => this.#steer((sky) => sky.release(id)),
    };
    this.#mount = {
      listeners,
      surface,
      pointers: new Pointers(this, stage, signal, wells),
      keyboard: new Keyboard(this, signal, wells),
    };

    const followSetting = (): void => {
      this.#overridesReducedMotion = false;
      this.#update();
    };
    this.#reducedMotion.addEventListener("change", followSetting, { signal });
    failed.addEventListener("abort", () => this.#giveUp(), { signal });
    if (this.backdrop) this.#shadow.hearClicksFromBehind(signal);
    this.#beTabStop(!this.backdrop);
    this.#update();
  }

  #promiseReady(): Promise<boolean> {
    return new Promise((resolve) => {
      this.#settleReady = resolve;
    });
  }

  /** Leaves alone any tabindex but 0, which a copy of the element inherits from this. */
  #beTabStop(isTabStop: boolean): void {
    if (Number(this.getAttribute("tabindex"))) return;
    if (isTabStop) this.tabIndex = 0;
    else this.removeAttribute("tabindex");
  }

  #createSky(): void {
    if (this.#sky || !this.#mount) return;
    this.#sky = guard(() => new Sky(this.#shadow.canvas, this.seed));
    this.#configure();
    this.#fit();
  }

  #configure(): void {
    if (!this.isConnected) return;
    const colors = this.#shadow.tint({
      "star-color": this.starColor,
      "meteor-color": this.meteorColor,
      background: this.background,
    });
    this.#withSky((sky) => {
      sky.preset(this.preset);
      for (const name of OPTION_NAMES) {
        const inForce = sky.set(name, colors[name] ?? this.#attributes.get(name));
        const canvas = name === "background" && this.#shadow.renewCanvas(String(inForce).endsWith("ff"));
        if (canvas) moveSky(sky, canvas);
      }
    });
    if (this.#isRepaintQueued) return;
    this.#isRepaintQueued = true;
    queueMicrotask(() => this.#isRepaintQueued && this.#paint());
  }

  #fit(): void {
    const surface = this.#mount?.surface;
    if (surface?.hasSize) this.#withSky((sky) => sky.resize(surface.width, surface.height, surface.pixelRatio));
    this.#paint();
    this.#update();
  }

  #frame(seconds: number): boolean {
    this.#mount?.surface.checkRatio();
    this.#mount?.pointers.steer();
    this.#mount?.keyboard.steer(seconds);
    this.#withSky((sky) => sky.tick(seconds));
    this.#paint();
    return Boolean(this.#withSky((sky) => sky.resting));
  }

  #paint(): void {
    this.#isRepaintQueued = false;
    if (!this.#mount?.surface.hasSize) return;
    this.#withSky((sky) => {
      sky.draw();
      this.#frames++;
      this.#shadow.showCanvas(true);
      this.#settleReady(true);
    });
    this.#announceContact();
  }

  #announceContact(): void {
    if (this.#isInContact === Boolean(this.#withSky((sky) => sky.held))) return;
    this.#isInContact = !this.#isInContact;
    this.dispatchEvent(new Event(this.#isInContact ? "contact" : "letgo", { bubbles: true }));
  }

  #steer(change: (sky: Sky) => void): void {
    this.#withSky((sky) => {
      change(sky);
      if (!sky.resting) this.#loop.wake();
    });
  }

  #withSky<Result>(call: (sky: Sky) => Result): Result | undefined {
    const sky = this.#sky;
    return sky && guard(() => call(sky));
  }

  #giveUp(): void {
    this.#tearDown();
    this.#beTabStop(false);
    this.#settleReady(false);
  }

  #tearDown(): void {
    const sky = this.#sky;
    this.#sky = undefined;
    guard(() => sky?.free());
    this.#mount?.listeners.abort();
    this.#mount = undefined;
    // Browsers are slow to collect a canvas's pixels.
    this.#shadow.canvas.width = 0;
    this.#shadow.showCanvas(false);
    this.#update();
    this.#announceContact();
  }
}
