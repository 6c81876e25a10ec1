// The plumbing that makes an element's properties mirror its attributes.

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Gives `prototype` a property that reads through `get`, and writes the attribute `name`. */
export function reflect<Host extends HTMLElement>(prototype: Host, name: string, get: (host: Host) => unknown): void {
  Object.defineProperty(prototype, camelCase(name), {
    get(this: Host) {
      return get(this);
    },
    set(this: Host, value: unknown) {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    },
  });
}

/** Writes a boolean attribute. React hands `<star-well paused="">` to the property as "". */
export function setFlag(host: HTMLElement, name: string, value: unknown): void {
  host.toggleAttribute(name, value === "" || Boolean(value));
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
