// Keeps the address bar in step with the sky.

/** Safari throws after 100 changes of address in 30 seconds, and a dragged slider makes far more. */
const MOST_CHANGES = 40;
const WINDOW = 30_000;

/** Milliseconds. Past that budget, the address changes once a slider has been still this long. */
const PAUSE = 500;

let recentChanges = 0;
let timer = 0;

export function showInAddress(query: string): void {
  const replace = (): void => {
    // A fragment that names no part of the page is the tail of a query that had a bare # in it.
    history.replaceState(null, "", query + (document.getElementById(location.hash.slice(1)) ? location.hash : ""));
    recentChanges++;
    setTimeout(() => recentChanges--, WINDOW);
  };
  clearTimeout(timer);
  if (query === location.search) return;
  if (recentChanges < MOST_CHANGES) replace();
  else timer = window.setTimeout(replace, PAUSE);
}
