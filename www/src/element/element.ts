// <star-well>: its public members and its life in a page. Whatever changes, `#update` brings all the rest in line.

import type { OptionName, OptionProperties, PresetName } from "../../generated/options.js";
import { FLAGS, NAMES, type Name, OPTION_NAMES, SUITED, spellings } from "../../shared/read.js";
import { Attributes } from "../core/config.js";
import { Shadow } from "../core/shadow.js";
import { figureName } from "../mount/figure.js";
import type { Mount } from "../mount/mount.js";
import { type Guest, Stay } from "../mount/stay.js";
import { Identity, OWN_ATTRIBUTES } from "./aria.js";
import { Events } from "./events.js";
import { Pausing } from "./pausing.js";
import { adoptEarlyProperties, reflect } from "./properties.js";
import { Readiness } from "./readiness.js";
import { type Snapshot, takeSnapshot } from "./snapshot.js";

interface Properties extends OptionProperties {
  /** A named set of defaults. An option that is given wins over it. */
  get preset(): PresetName;
  set preset(value: PresetName | null | undefined);
  /** With "scroll" a vertical swipe scrolls the page. With "drag" every drag pulls stars. */
  get touch(): "scroll" | "drag";
  set touch(value: "scroll" | "drag" | null | undefined);
  /** With "hidden" the pause button shows only with keyboard focus, while paused, or once it has been used. */
  get controls(): "visible" | "hidden";
  set controls(value: "visible" | "hidden" | null | undefined);
  /** Text, up to 80 characters, in which the meteors have their homes. */
  get figure(): string;
  set figure(value: string | null | undefined);
  /** Whether the sky is still, by its attribute or because the visitor asks for reduced motion. */
  paused: boolean;
  /** Whether the sky lies behind content, takes no clicks, and follows the pointer over other elements. */
  backdrop: boolean;
  /** Whether the sky asks to be painted off the main thread. */
  worker: boolean;
  /** Whether the figure shows only near a well. */
  secret: boolean;
}

const PROPERTY_NAMES: Name[] = [...OPTION_NAMES, ...FLAGS, "preset", "touch", "controls", "figure"];

// A server has no HTMLElement, and must still be able to import this.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement & Properties;

/** jsdom and its like have elements, and no means to paint one. */
const canPaint = (): boolean => "ResizeObserver" in globalThis && "CanvasRenderingContext2D" in globalThis;

/** A night sky in which the visitor's pointer is a small gravity well. */
export class StarWellElement extends Base {
  static readonly observedAttributes: string[] = [...NAMES.flatMap(spellings), ...OWN_ATTRIBUTES];

  static {
    for (const name of PROPERTY_NAMES) reflect(StarWellElement.prototype, name, (host) => host.#read(name));
  }

  readonly #attributes = new Attributes(this);
  readonly #identity = new Identity(this);
  readonly #pausing = new Pausing(this);
  readonly #events = new Events(this);
  readonly #shadow = new Shadow(this);
  readonly #visitors = new Map<string, readonly [number, number]>();
  readonly #readiness = new Readiness();
  #stay: Stay | undefined;
  #frames = 0;
  #isUpdateDue = false;

  constructor() {
    super();
    if (!canPaint()) this.#readiness.settle(false);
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
    if (!Number.isFinite(x + y)) return;
    this.#visitors.set(`page ${id}`, [x, y]);
    this.#mount?.point(`page ${id}`, x, y);
  }

  /** Takes away a well of the page's own. */
  release(id: number | string): void {
    this.#visitors.delete(`page ${id}`);
    this.#mount?.release(`page ${id}`);
  }

  /** The state after the last step. */
  snapshot(): Snapshot {
    this.#catchUp();
    return takeSnapshot(this.#frames, this.#mount?.runner);
  }

  /** The present picture as a PNG. It waits until the sky is ready, and rejects if there can be none. */
  async toBlob(): Promise<Blob> {
    await this.ready;
    await this.#mount?.figure.whenShown();
    const canvas = this.#mount?.copy();
    const blob = canvas && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)));
    if (!blob) throw new Error("star-well has no picture");
    return blob;
  }

  connectedCallback(): void {
    adoptEarlyProperties(this, PROPERTY_NAMES);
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

  /** The sky at work, with every change so far in force. */
  get #mount(): Mount | undefined {
    this.#catchUp();
    return this.#stay?.mount;
  }

  #read(name: Name): unknown {
    if (name === "paused") return this.#pausing.isPaused;
    const { config } = this.#attributes;
    // Only the sky knows what suits a figure.
    const maySuit = SUITED.includes(name) && !config.given.has(name);
    return (maySuit ? this.#mount?.runner.value(name as OptionName) : undefined) ?? config[name];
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
    this.#pausing.reconcile(this.#identity.isStripped);
    this.#attributes.report();
    const { config } = this.#attributes;
    this.#move(Boolean(config.worker));
    this.#stay?.update(config);
    if (this.#stay?.isSpent) this.#queueUpdate();
    if (this.isConnected) {
      this.#identity.keep(figureName(this.#shadow.figure, config), Boolean(this.#stay?.mount) && !config.backdrop);
    }
    // Contact ends before a pause, and starts again with the first frame after it.
    if (!this.#stay?.mount?.isInContact) this.#events.tell("contact", false);
    if (this.isConnected) this.#events.tell("pause", this.#pausing.isPaused);
  };

  /** Ends a stay that no longer fits the element, and starts the next. */
  #move(inWorker: boolean): void {
    const view = this.isConnected && canPaint() && this.ownerDocument.defaultView;
    if (this.#stay?.view === view && this.#stay.inWorker === inWorker && !this.#stay.isSpent) return;
    this.#stay?.end();
    this.#stay = undefined;
    if (!view) return;
    const guest: Guest = {
      host: this,
      shadow: this.#shadow,
      pausing: this.#pausing,
      visitors: this.#visitors,
      onChange: this.#update,
      onReady: (isReady) => this.#readiness.settle(isReady),
      onPainted: () => {
        this.#frames++;
        this.#events.tell("contact", Boolean(this.#stay?.mount?.isInContact));
      },
    };
    this.#readiness.renew();
    this.#stay = new Stay(guest, view, inWorker);
  }
}
