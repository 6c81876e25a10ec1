// Keeps the reader's visit, so that a reload or Back finds it again.
//
// The address holds the values in force. The history entry's state tells the reader's from the author's, so that Reset
// still knows the way back. A frame loses both when its host is reloaded, so it also keeps a copy in `sessionStorage`.

import { Address } from "../shared/address.js";
import { writeQuery } from "../shared/link.js";
import type { Tabs } from "./tabs.js";
import type { Choices, Values } from "./values.js";

interface Visit extends Choices {
  readonly tab: string | undefined;
  /** The address that the visit began at, which is a frame's `src`. */
  readonly source: string;
}

const IS_FRAMED = window.top !== window;
const SOURCE: string = history.state?.source ?? location.href;
const STORAGE_KEY = `starwell code page ${SOURCE}`;

/** There is none the first time. */
export function keptVisit(): Visit | undefined {
  return history.state ?? (IS_FRAMED ? load() : undefined);
}

export function keepVisit(values: Values, tabs: Tabs): void {
  const visit = (): Visit => ({ ...values.choices, tab: tabs.chosen, source: SOURCE });
  const address = new Address(() => ({ query: writeQuery(values.query), state: visit() }));
  const keep = (): void => {
    address.updateSoon();
    if (IS_FRAMED) store(visit());
  };
  keep();
  address.update();
  values.addEventListener("change", keep);
  tabs.addEventListener("change", keep);
}

function load(): Visit | undefined {
  try {
    const { authors, readers, tab } = JSON.parse(sessionStorage[STORAGE_KEY]);
    return { authors: new Map(authors), readers: new Map(readers), tab, source: SOURCE };
  } catch {
    // Nothing is stored, or this frame may store nothing.
    return undefined;
  }
}

function store({ authors, readers, tab }: Visit): void {
  try {
    sessionStorage[STORAGE_KEY] = JSON.stringify({ authors: [...authors], readers: [...readers], tab });
  } catch {
    // A sandbox, or a browser that blocks other sites' cookies, refuses. Back still finds the history entry.
  }
}
