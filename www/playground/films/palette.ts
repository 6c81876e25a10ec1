// The few colours that serve a film best. gifenc's own choice starts from five bits a channel, which bands a glow.

import { type Rgb, unpack } from "./rgb.js";

/** How many pixels have each colour, keyed as `ImageData` packs it. */
export type Histogram = Map<number, number>;

interface Sample {
  color: Rgb;
  weight: number;
}

/** Colours that will share one entry of the palette. */
interface Group {
  samples: Sample[];
  mean: Rgb;
  /** The channel in which they differ most, and their weighted squared error in it. */
  channel: Channel;
  error: number;
}

type Channel = 0 | 1 | 2;

export function count(histogram: Histogram, pixels: Uint32Array): void {
  // By runs, since most of a sky is one colour.
  let end = 0;
  while (end < pixels.length) {
    const start = end;
    const pixel = pixels[start] as number;
    while (pixels[end] === pixel) end++;
    histogram.set(pixel, (histogram.get(pixel) ?? 0) + end - start);
  }
}

/** The commonest colour, which is the night and must be exact, and then the means of groups of the others. */
export function choosePalette(histogram: Histogram, size: number): Rgb[] {
  const [night, ...others] = [...histogram]
    .sort(([, one], [, other]) => other - one)
    .map(([pixel, weight]): Sample => ({ color: unpack(pixel), weight }));
  const groups = others.length ? [group(others)] : [];
  while (groups.length && groups.length < size - 1) {
    const worst = groups.reduce((one, other) => (other.error > one.error ? other : one));
    if (worst.samples.length === 1) break;
    const isLow = ({ color }: Sample): boolean => color[worst.channel] < worst.mean[worst.channel];
    const halves = [worst.samples.filter(isLow), worst.samples.filter((sample) => !isLow(sample))];
    groups.splice(groups.indexOf(worst), 1, ...halves.map(group));
  }
  const means = groups.map(
    ({ mean: [red, green, blue] }): Rgb => [Math.round(red), Math.round(green), Math.round(blue)],
  );
  return [night?.color ?? [0, 0, 0], ...means];
}

function group(samples: Sample[]): Group {
  const sum = (term: (color: Rgb) => number): number =>
    samples.reduce((total, { color, weight }) => total + weight * term(color), 0);
  const weight = sum(() => 1);
  const meanOf = (channel: Channel): number => sum((color) => color[channel]) / weight;
  const mean: Rgb = [meanOf(0), meanOf(1), meanOf(2)];
  const errors = mean.map((middle, channel) => sum((color) => (color[channel as Channel] - middle) ** 2));
  const error = Math.max(...errors);
  return { samples, mean, channel: errors.indexOf(error) as Channel, error };
}
