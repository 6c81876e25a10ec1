// The plumbing that makes an element's properties mirror its attributes.

import { FLAGS, UNREFLECTED } from "../../generated/attributes.js";
import { isOn, NAMES, type Name, nameOf } from "../../shared/read.js";
import { camelCase } from "../../shared/spelling.js";

/** The attributes that have a property. */
export const REFLECTED = NAMES.filter((name) => !UNREFLECTED.some((other) => other === name));

/** Gives `prototype` a property that reads through `get`, and writes the attribute `name`. */
export function reflect<Host extends HTMLElement>(prototype: Host, name: Name, get: (host: Host) => unknown): void {
  const isFlag = FLAGS.some((flag) => flag === name);
  Object.defineProperty(prototype, camelCase(name), {
    get(this: Host) {
      return isFlag ? Boolean(get(this)) : get(this);
    },
    set(this: Host, value: unknown) {
      // React hands `<star-well paused="">` to the property as "".
      const turnsOn = typeof value === "string" ? isOn(value) : Boolean(value);
      const isGiven = isFlag ? turnsOn : value !== null && value !== undefined;
      if (isGiven) this.setAttribute(name, isFlag ? "" : String(value));
      else removeEverySpelling(this, name);
    },
  });
}

function removeEverySpelling(host: HTMLElement, name: Name): void {
  for (const key of host.getAttributeNames()) {
    if (nameOf(key) === name) host.removeAttribute(key);
  }
}

/** A property that was set before the element was defined hides its accessor. Set it again, properly. */
export function adoptEarlyProperties(host: HTMLElement): void {
  for (const name of REFLECTED.map(camelCase)) {
    if (!Object.hasOwn(host, name)) continue;
    const value: unknown = Reflect.get(host, name);
    Reflect.deleteProperty(host, name);
    Reflect.set(host, name, value);
  }
}
