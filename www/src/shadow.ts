// What is inside the element: the canvas, the fallback and the pause button.
// No innerHTML and no <style>, so that it works under Trusted Types and any style-src.

import css from "./shadow.css";

let sheet: CSSStyleSheet | undefined;

/** What a click on it belongs to, even when the pause button lies behind. */
const CONTROLS = "a,button,input,label,select,summary,textarea";

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function createCanvas(isOpaque: boolean): HTMLCanvasElement {
  const canvas = create("canvas");
  canvas.getContext("2d", { alpha: !isOpaque });
  return canvas;
}

export class Shadow {
  #isOpaque = true;
  canvas = createCanvas(this.#isOpaque);
  readonly #button = create("button");
  /** The box that the canvas fills. */
  readonly stage = create("div", "stage", create("slot"), this.canvas, this.#button);

  constructor(host: HTMLElement, onButton: () => void) {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(create("div", "spacer"), create("div", "frame", this.stage));
    this.#button.addEventListener("click", onButton);
  }

  /**
   * An opaque canvas saves the browser about a tenth of each frame, but stays opaque for life.
   * So this returns a new canvas if the old one is of the wrong kind.
   */
  renewCanvas(isOpaque: boolean): HTMLCanvasElement | undefined {
    if (isOpaque === this.#isOpaque) return undefined;
    this.#isOpaque = isOpaque;
    const old = this.canvas;
    this.canvas = createCanvas(isOpaque);
    old.replaceWith(this.canvas);
    return this.canvas;
  }

  /** Shows the canvas, or the fallback. */
  showCanvas(isPainted: boolean): void {
    this.stage.classList.toggle("painted", isPainted);
  }

  showButton(isPaused: boolean, label: string): void {
    this.#button.classList.toggle("play", isPaused);
    this.#button.setAttribute("aria-label", label);
  }

  /** Colours the fallback and the button to match the sky. */
  tint(star: string, night: string): void {
    this.stage.style.setProperty("--star", star);
    this.stage.style.setProperty("--night", night);
  }

  /** What a colour comes to here. A canvas cannot read `currentColor`, `var()` or `light-dark()`. */
  resolve(color: string): string {
    this.canvas.style.color = color;
    return getComputedStyle(this.canvas).color;
  }

  /** Lets the button be clicked through the content that lies over a backdrop. */
  hearClicksFromBehind(signal: AbortSignal): void {
    const passOn = (event: MouseEvent): void => {
      const { left, right, top, bottom } = this.#button.getBoundingClientRect();
      const { clientX: x, clientY: y } = event;
      const isOverButton = x > left && x < right && y > top && y < bottom;
      const isTaken = event.composedPath().some((node) => node instanceof Element && node.matches(CONTROLS));
      if (isOverButton && !isTaken && getComputedStyle(this.#button).opacity !== "0") this.#button.click();
    };
    window.addEventListener("click", passOn, { signal });
  }
}
