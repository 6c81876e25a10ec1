// What is inside the element. No innerHTML and no <style>, so that it works under Trusted Types and any style-src.

import { FIGURE_BOX } from "../../generated/options.js";
import { asColor } from "../../shared/colors.js";
import { linesOf } from "../../shared/lines.js";
import type { Config } from "./config.js";
import { stillNight } from "./placeholder.js";
import css from "./shadow.css";

/** A style sheet belongs to one document, and is dropped in another. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

const FIGURE_RULE = `.figure{width:${100 * FIGURE_BOX.width}%;height:${100 * FIGURE_BOX.height}%}`;

type State = "ready" | "failed" | "painted" | "printing" | "paused" | "drag" | "buttonless" | "secret";

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

const emptyCanvas = (): HTMLCanvasElement => Object.assign(create("canvas"), { width: 0 });

export class Shadow {
  #canvas = emptyCanvas();
  readonly button = create("button");
  readonly probe = create("i");
  readonly #words = create("span");
  /** The figure's picture, or else its words. */
  readonly figure = Object.assign(create("slot", "figure", this.#words), { name: "figure" });
  /** The box that the canvas fills. */
  readonly stage = create("div", "stage", stillNight(), this.figure, create("slot"), this.#canvas, this.button);
  readonly wrapper = create("div", "wrapper", this.stage, this.probe);
  readonly #root: ShadowRoot;

  constructor(host: HTMLElement) {
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.append(this.wrapper);
    this.button.setAttribute("part", "button");
    this.figure.setAttribute("part", "figure");
  }

  /** Styles it for this window. Returns an empty sheet for rules of its own. */
  adoptStyles(hostWindow: Window & typeof globalThis): CSSStyleSheet {
    let shared = sheets.get(hostWindow.document);
    if (!shared) {
      shared = new hostWindow.CSSStyleSheet();
      shared.replaceSync(css + FIGURE_RULE);
      sheets.set(hostWindow.document, shared);
    }
    const own = new hostWindow.CSSStyleSheet();
    this.#root.adoptedStyleSheets = [shared, own];
    return own;
  }

  /** Shows the button and the fallback as the attributes ask. */
  update(config: Config, isPaused: boolean, wasButtonUsed: boolean): void {
    this.set("paused", isPaused);
    this.set("buttonless", config.controls === "hidden" && !isPaused && !wasButtonUsed);
    this.set("secret", Boolean(config.secret));
    this.button.setAttribute("aria-label", config[isPaused ? "play-label" : "pause-label"]);
    for (const name of ["star-color", "meteor-color", "background"] as const) {
      this.wrapper.style.setProperty(`--star-well-${name}`, asColor(name, config[name]));
    }
    this.#showWords(config.secret ? "" : config.figure);
  }

  #showWords(words: string): void {
    if (words === this.#words.textContent) return;
    this.#words.textContent = words;
    // In percent of the box: one line across it, or a block that fills it.
    const line = 150 / words.length;
    const block = 105 / Math.sqrt(words.length);
    const tallest = 80 / linesOf(words).length;
    this.#words.style.fontSize = `min(${tallest}cqh,max(${line}cqw,${block}cqmin))`;
  }

  /** Tells the style sheet. */
  set(state: State, isOn: boolean): void {
    this.stage.classList.toggle(state, isOn);
  }

  newCanvas(): HTMLCanvasElement {
    const old = this.#canvas;
    this.#canvas = emptyCanvas();
    old.replaceWith(this.#canvas);
    this.set("painted", false);
    return this.#canvas;
  }
}
