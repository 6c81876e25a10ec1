// What is inside the element: the canvas, the fallback and the pause button.
// No innerHTML and no <style>, so that it works under Trusted Types and any style-src.

import css from "./shadow.css";

/** What a click on it belongs to, even when the pause button lies behind. */
const CONTROLS = "a,button,input,label,select,summary,textarea,[role=button]";

const TRANSPARENT = "rgba(0, 0, 0, 0)";

/** CSS colours, by the names of their options. */
type Colors = Record<string, string>;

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
  readonly #frame = create("div", "frame", this.stage);
  readonly #root: ShadowRoot;
  #colors: Colors = {};
  #resolved: Colors = {};

  /** `onTheme` runs when the page changes what a colour such as `currentColor` comes to. */
  constructor(host: HTMLElement, onButton: () => void, onTheme: () => void) {
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.append(this.#frame, create("div", "spacer"));
    this.#button.addEventListener("click", (event) => {
      // The sky may be inside a link.
      event.preventDefault();
      onButton();
    });
    this.#frame.addEventListener("transitionend", () => {
      if (JSON.stringify(this.#resolve()) !== JSON.stringify(this.#resolved)) onTheme();
    });
  }

  /** Call it on each insertion: a style sheet belongs to one document, and is dropped in another. */
  settleIn(): void {
    const { host, ownerDocument } = this.#root;
    const sheet = new (ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    if (ownerDocument.defaultView) this.#root.adoptedStyleSheets = [sheet];
    this.#frame.classList.toggle("in-flow", /^(inline|contents)$/.test(getComputedStyle(host).display));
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
    this.stage.classList.toggle("paused", isPaused);
    this.#button.setAttribute("aria-label", label);
  }

  /** Colours the fallback and the button to match the sky, and returns what each colour comes to here. */
  tint(colors: Colors): Colors {
    for (const [name, color] of Object.entries(colors)) this.#frame.style.setProperty(`--star-well-${name}`, color);
    this.#colors = colors;
    this.#resolved = this.#resolve();
    return this.#resolved;
  }

  /** Lets the button be clicked through the content that lies over a backdrop, where it can be seen. */
  hearClicksFromBehind(signal: AbortSignal): void {
    const takesClick = (node: EventTarget): boolean =>
      node instanceof Element &&
      (node.matches(CONTROLS) ||
        (!node.contains(this.#root.host) && getComputedStyle(node).backgroundColor !== TRANSPARENT));
    const passOn = (event: MouseEvent): void => {
      const { left, right, top, bottom } = this.#button.getBoundingClientRect();
      const { clientX: x, clientY: y } = event;
      const isOverButton = x > left && x < right && y > top && y < bottom;
      if (isOverButton && getComputedStyle(this.#button).opacity !== "0" && !event.composedPath().some(takesClick))
        this.#button.click();
    };
    window.addEventListener("click", passOn, { signal });
  }

  /** A canvas cannot read `currentColor`, `var()` or `light-dark()`. */
  #resolve(): Colors {
    const resolved: Colors = {};
    for (const [name, color] of Object.entries(this.#colors)) {
      this.canvas.style.color = color;
      resolved[name] = getComputedStyle(this.canvas).color;
    }
    return resolved;
  }
}
