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

export class Shadow {
  readonly canvas = create("canvas");
  readonly #button = create("button");
  readonly #stage = create("div", "stage", create("slot"), this.canvas, this.#button);

  constructor(host: HTMLElement, onButton: () => void) {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(create("div", "spacer"), create("div", "frame", this.#stage));
    this.#button.addEventListener("click", onButton);
  }

  /** Shows the canvas, or the fallback. */
  showCanvas(isPainted: boolean): void {
    this.#stage.classList.toggle("painted", isPainted);
  }

  showButton(isPaused: boolean, label: string): void {
    this.#button.classList.toggle("play", isPaused);
    this.#button.setAttribute("aria-label", label);
  }

  /** Colours the fallback and the button to match the sky. */
  tint(star: string, night: string): void {
    this.#stage.style.setProperty("--star", star);
    this.#stage.style.setProperty("--night", night);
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
