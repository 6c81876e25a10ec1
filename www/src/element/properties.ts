// The plumbing that makes an element's properties mirror its attributes.

import { camelCase, FLAGS, type Name, nameOf } from "../../shared/read.js";

/** Gives `prototype` a property that reads through `get`, and writes the attribute `name`. */
export function reflect<Host extends HTMLElement>(prototype: Host, name: Name, get: (host: Host) => unknown): void {
  const isFlag = FLAGS.some((flag) => flag === name);
  Object.defineProperty(prototype, camelCase(name), {
    get(this: Host) {
      return isFlag ? Boolean(get(this)) : get(this);
    },
    set(this: Host, value: unknown) {
      // React hands `<star-well paused="">` to the property as "".
      const isGiven = isFlag ? value === "" || value : value !== null && value !== undefined;
      if (isGiven) this.setAttribute(name, isFlag ? "" : String(value));
      else for (const key of this.getAttributeNames()) if (nameOf(key) === name) this.removeAttribute(key);
    },
  });
}

/** A property that was set before the element was defined hides its accessor. Set it again, properly. */
export function adoptEarlyProperties(host: HTMLElement, attributeNames: readonly string[]): void {
  for (const name of attributeNames.map(camelCase)) {
    if (!Object.hasOwn(host, name)) continue;
    const value: unknown = Reflect.get(host, name);
    Reflect.deleteProperty(host, name);
    Reflect.set(host, name, value);
  }
}
