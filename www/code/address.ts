// Keeps the sky in the page's history entry, where a reload or Back finds it again. The address holds the values in
// force. The entry's state tells the reader's from the author's, so that Reset still knows the way back.

import { Address } from "../shared/address.js";
import { writeQuery } from "../shared/link.js";
import type { Choices, Values } from "./values.js";

/** There are none on a first visit. */
export function keptChoices(): Choices | undefined {
  return history.state ?? undefined;
}

export function keepChoices(values: Values): void {
  const address = new Address(() => ({ query: writeQuery(values.query), state: values.choices }));
  address.update();
  values.addEventListener("change", () => address.updateSoon());
  // A drag or a key has ended, and the reader may leave at once.
  for (const type of ["pointerup", "click", "keyup"]) addEventListener(type, () => address.updateIfDue());
}
