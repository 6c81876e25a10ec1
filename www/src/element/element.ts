// <star-well>: its public members and its life in a page. Whatever changes, `#update` brings all the rest up to date.

import type { Properties } from "../../generated/attributes.js";
import type { OptionName } from "../../generated/options.js";
import { INKS } from "../../shared/colors.js";
import { DERIVED, type Derived } from "../../shared/derived.js";
import { isOneOf, NAMES, type Name, OPTION_NAMES, SKY_CHOSEN } from "../../shared/read.js";
import { spellings } from "../../shared/spelling.js";
import { WORDS_MASK } from "../../shared/words.js";
import { Attributes, type Config, shorten } from "../core/config.js";
import { createContext } from "../core/context.js";
import { Shadow } from "../core/shadow.js";
import { warnOnce } from "../core/warn.js";
import type { Point } from "../input/point.js";
import { figureName } from "../mount/figure-source.js";
import { Mount } from "../mount/mount.js";
import { withColorsThatShow } from "../mount/theme.js";
import { paintWords } from "../words/paint.js";
import { styleOf } from "../words/style.js";
import { createAria, OWN_ATTRIBUTES } from "./aria.js";
import { Events } from "./events.js";
import { CHOICE_MARK, Pausing } from "./pausing.js";
import { adoptEarlyProperties, REFLECTED, reflect } from "./properties.js";
import { Readiness } from "./readiness.js";
import { type Snapshot, takeSnapshot } from "./snapshot.js";

// A server has no HTMLElement, and must still be able to import this.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement & Properties;

/** jsdom and its like have elements, and no means to paint one. */
const canPaint = (): boolean => "ResizeObserver" in globalThis && "CanvasRenderingContext2D" in globalThis;

/** A night sky in which the visitor's pointer is a small gravity well. */
export class StarWellElement extends Base {
  static readonly observedAttributes: string[] = [...NAMES.flatMap(spellings), ...OWN_ATTRIBUTES, CHOICE_MARK];

  static {
    for (const name of REFLECTED) reflect(StarWellElement.prototype, name, (host) => host.#read(name));
  }

  readonly #attributes = new Attributes(this);
  readonly #updateAria = createAria(this);
  readonly #pausing = new Pausing(this);
  readonly #events = new Events(this);
  readonly #shadow = new Shadow(this);
  readonly #points = new Map<string, Point>();
  readonly #readiness = new Readiness();
  #mount: Mount | undefined;
  #frames = 0;
  #isUpdateDue = false;

  constructor() {
    super();
    if (!canPaint()) this.#readiness.set(false);
    this.#shadow.button.onclick = (event) => {
      // The sky may be inside a link.
      event.preventDefault();
      this.#pausing.toggle();
      this.#update();
    };
  }

  /** True once the sky is painted or needs only to be scrolled to, or false if it cannot run. It never rejects. */
  get ready(): Promise<boolean> {
    this.#catchUp();
    return this.#readiness.promise;
  }

  /** Sets the sky moving, even if the visitor asks for reduced motion. */
  play(): void {
    this.#pausing.play();
    this.#update();
  }

  /** Holds the sky still. */
  pause(): void {
    this.paused = true;
    this.#update();
  }

  /** Moves a well of the page's own, in CSS pixels from the sky's top left corner. A new id gets a new well. */
  point(id: number | string, x: number, y: number): void {
    const at = { x: Number(x), y: Number(y) };
    if (Number.isFinite(at.x) && Number.isFinite(at.y)) {
      this.#points.set(`page ${id}`, at);
      this.#currentMount?.wells.point(`page ${id}`, at);
    } else {
      warnOnce(this, "point", `point() needs two finite numbers, and ignores ${shorten(`${x}, ${y}`)}.`);
    }
  }

  /** Takes away a well of the page's own. */
  release(id: number | string): void {
    this.#points.delete(`page ${id}`);
    this.#currentMount?.wells.release(`page ${id}`);
  }

  /** The state after the last step. */
  snapshot(): Snapshot {
    const withSky = this.#currentMount?.withSky;
    return takeSnapshot(this.#frames, withSky);
  }

  /** The present picture as a PNG, with its figure whole. It waits until the sky is ready, and rejects if there can be none. */
  async toBlob(): Promise<Blob> {
    await this.ready;
    await this.#currentMount?.figure.whenShown();
    const canvas = this.#currentMount?.copy();
    const blob = canvas ? await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)) : null;
    if (!blob) throw new Error("star-well has no picture");
    return blob;
  }

  /** @internal */
  get [DERIVED](): Derived | undefined {
    return this.#currentMount?.withSky((sky) => ({
      reach: sky.reach(),
      isReachAtFloor: sky.isReachAtFloor(),
      predict: sky.value(OPTION_NAMES.indexOf("predict")),
    }));
  }

  /** @internal */
  [WORDS_MASK](words: string, aspect: number): ImageData {
    return paintWords(words, aspect, this.ownerDocument, styleOf(this, words));
  }

  connectedCallback(): void {
    adoptEarlyProperties(this);
    this.#update();
  }

  disconnectedCallback(): void {
    // A move in the DOM is a removal and then an insertion, and must keep its sky.
    this.#queueUpdate();
  }

  attributeChangedCallback(): void {
    this.#attributes.forget();
    this.#queueUpdate();
  }

  /** The mount, with every change so far in force. */
  get #currentMount(): Mount | undefined {
    this.#catchUp();
    return this.#mount;
  }

  get #config(): Config {
    const { config } = this.#attributes;
    // Only in a page can a colour be resolved.
    return this.#mount ? withColorsThatShow(config, this.#shadow.probe) : config;
  }

  #read(name: Name): unknown {
    if (name === "paused") return this.#pausing.isPaused;
    if (isOneOf(name, INKS)) return this.#config[name];
    const { config } = this.#attributes;
    const isSkysChoice = SKY_CHOSEN.includes(name) && !config.given.has(name);
    if (!isSkysChoice) return config[name];
    const row = OPTION_NAMES.indexOf(name as OptionName);
    return this.#currentMount?.withSky((sky) => sky.value(row)) ?? config[name];
  }

  #queueUpdate(): void {
    if (!this.#isUpdateDue) queueMicrotask(() => this.#catchUp());
    this.#isUpdateDue = true;
  }

  #catchUp(): void {
    if (this.#isUpdateDue) this.#update();
  }

  #update = (): void => {
    this.#isUpdateDue = false;
    this.#pausing.update();
    this.#attributes.report();
    this.#remount();
    const config = this.#config;
    this.#shadow.update(config, this.#pausing.isPaused, this.#pausing.wasButtonUsed);
    this.#mount?.update(config, this.#pausing);
    const isTabStop = this.#mount?.hasEnded === false && !config.backdrop;
    if (this.isConnected) this.#updateAria(figureName(this, config), isTabStop);
    // Contact ends before a pause, and starts again with the first frame after it.
    if (!this.#mount?.isInContact) this.#events.tell("contact", false);
    if (this.isConnected) this.#events.tell("pause", this.#pausing.isPaused);
  };

  /** Ends the mount when the element has left its document, and starts one in the next. */
  #remount(): void {
    const hostWindow = this.isConnected && canPaint() ? this.ownerDocument.defaultView : null;
    if (this.#mount?.context.hostWindow === hostWindow) return;
    this.#mount?.context.end();
    this.#mount = undefined;
    if (!hostWindow) return;
    const context = createContext({ host: this, shadow: this.#shadow, hostWindow, update: this.#update });
    this.#pausing.follow(context);
    this.#readiness.set(undefined);
    this.#mount = new Mount(context, this.#points, {
      onReady: (isReady) => this.#readiness.set(isReady),
      onPainted: () => {
        this.#frames++;
        this.#events.tell("contact", Boolean(this.#mount?.isInContact));
      },
    });
  }
}
