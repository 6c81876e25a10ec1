// Carries the draft across a reload, or a visit to another page and back. The address cannot do that alone:
// it lags behind a drag, and holds neither a picture nor the values that wait aside.

import type { Draft } from "./draft.js";

const KEY = `starwell ${location.pathname}`;

interface Kept {
  draft: Draft;
  query: string;
}

/** The draft that this tab left here, unless the visitor has come by a link. */
export function keptDraft(): Draft | undefined {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const kept: Kept | null | undefined = withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"));
  const isReturn = arrival?.type === "reload" || (arrival?.type === "back_forward" && kept?.query === location.search);
  return isReturn ? kept?.draft : undefined;
}

export function keepOnLeaving(present: () => Draft): void {
  addEventListener("pagehide", () => {
    const kept: Kept = { draft: present(), query: location.search };
    withStorage((storage) => storage.setItem(KEY, JSON.stringify(kept)));
  });
  // A tab that is discarded gets no `pagehide`, and must not come back to an older draft.
  addEventListener("pageshow", () => withStorage((storage) => storage.removeItem(KEY)));
}

/** Storage may be forbidden or full. The address is then all there is. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
