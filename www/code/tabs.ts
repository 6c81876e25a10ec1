// Sketch and Code. The style sheet hides the tabs where both fit side by side.

import { findAll } from "./dom.js";

const panelOf = (tab: HTMLElement): string => tab.getAttribute("aria-controls") ?? "";

export class Tabs extends EventTarget {
  readonly #tabs = findAll('[role="tab"]');

  /** `first` is the id of the panel to start on. */
  constructor(first = "sketch") {
    super();
    const tabs = this.#tabs;
    for (const tab of tabs) {
      const other = tabs.find((other) => other !== tab);
      const forKey: Record<string, HTMLElement | undefined> = {
        ArrowLeft: other,
        ArrowRight: other,
        Home: tabs[0],
        End: tabs.at(-1),
      };
      tab.addEventListener("click", () => this.#choose(tab));
      tab.addEventListener("keydown", (event) => {
        const next = forKey[event.key];
        if (!next || event.altKey || event.metaKey) return;
        event.preventDefault();
        this.#choose(next);
      });
      if (panelOf(tab) === first) this.#show(tab);
    }
  }

  /** The id of the panel that shows. */
  get chosen(): string | undefined {
    return document.body.dataset.tab;
  }

  #choose(tab: HTMLElement): void {
    this.#show(tab);
    tab.focus();
    this.dispatchEvent(new Event("change"));
  }

  #show(chosen: HTMLElement): void {
    for (const tab of this.#tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
    }
    document.body.dataset.tab = panelOf(chosen);
  }
}
