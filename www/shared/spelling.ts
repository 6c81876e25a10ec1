// The ways in which one name is written.

/** A name with nothing left that people differ on: `starColor` and `star_colour` are both `starcolor`. */
export function squash(key: string): string {
  return key
    .toLowerCase()
    .replace(/[-_\s]/g, "")
    .replace("colour", "color");
}

/** An attribute's name as a property's. */
export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The ways to write a name as an attribute. A server writes `tangentInertia` into HTML, which loses its capital. */
export function spellings(name: string): string[] {
  const words = [name, name.replace("color", "colour")];
  return [...new Set(["-", "_", ""].flatMap((joint) => words.map((word) => word.replace("-", joint))))];
}
