// Words as a sky would set them, for the playground's films. This is no part of the API.

/** The key of the element's method. The element and the page are separate scripts, so it is a registered symbol. */
export const WORDS_MASK = Symbol.for("star-well words mask");

/** For a sky of this width over height. The wasm must have loaded. */
export function wordsMask(sky: Element, words: string, aspect: number): ImageData {
  return Reflect.get(sky, WORDS_MASK).call(sky, words, aspect);
}
