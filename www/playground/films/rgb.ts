export type Rgb = readonly [red: number, green: number, blue: number];

/** From four bytes of `ImageData`, read as one number. */
export function unpack(pixel: number): Rgb {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}

/** The dot product of the ways from `origin` to two colours. */
export function dot(origin: Rgb, one: Rgb, other: Rgb): number {
  return (
    (one[0] - origin[0]) * (other[0] - origin[0]) +
    (one[1] - origin[1]) * (other[1] - origin[1]) +
    (one[2] - origin[2]) * (other[2] - origin[2])
  );
}
