// Values that a sky works out from its options. The code page shows them. They are no part of the API.

/** The key of the element's getter. The element and the page are separate scripts, so it is a registered symbol. */
export const DERIVED = Symbol.for("star-well derived");

export interface Derived {
  /** px: how far a well reaches, which `followers` may decide. */
  reach: number;
  /** Whether `followers` asks for a shorter reach than the sky allows. */
  isReachAtFloor: boolean;
  /** As far as the spring allows. */
  predict: number;
}

/** Undefined while the sky is not running. */
export function derivedOf(sky: Element): Derived | undefined {
  return Reflect.get(sky, DERIVED);
}
