// Sketch and Code. The style sheet hides the tabs where both fit side by side.

import { findAll } from "./dom.js";

export function offerTabs(): void {
  const tabs = findAll('[role="tab"]');
  const choose = (chosen: HTMLElement): void => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
    }
    document.body.dataset.tab = chosen.getAttribute("aria-controls") ?? "";
    chosen.focus();
  };
  for (const tab of tabs) {
    const other = tabs.find((other) => other !== tab);
    const forKey: Record<string, HTMLElement | undefined> = {
      ArrowLeft: other,
      ArrowRight: other,
      Home: tabs[0],
      End: tabs.at(-1),
    };
    tab.addEventListener("click", () => choose(tab));
    tab.addEventListener("keydown", (event) => {
      const next = forKey[event.key];
      if (!next || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(next);
    });
  }
}
