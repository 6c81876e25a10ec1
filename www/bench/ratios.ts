// What Starwell costs beside p5.js, within one run.

import { type Contender, DESKTOP, FLOOR, GALAXY, P5, PHONE, type Screen, starwell } from "./contenders.js";
import type { Act, Cost } from "./measure.js";
import { median } from "./median.js";

/** Each case's cost in each round, under its `caseName`. */
export type Cases = Map<string, Cost[]>;

interface Ratio {
  label: string;
  ours: string;
  theirs: string;
  figure: keyof Cost;
  /** The most that it should come to in software raster. */
  limit?: number;
}

export function caseName(screen: Screen, act: Act, contender: Contender): string {
  return [screen.name, act, contender.name].join(", ");
}

function ratio(screen: Screen, act: Act, contender: Contender, limit?: number, figure: keyof Cost = "cpu"): Ratio {
  const ours = caseName(screen, act, contender);
  const label = figure === "cpu" ? ours : `${ours}, main thread`;
  return { label, ours, theirs: caseName(screen, act, P5), figure, limit };
}

export const RATIOS: Ratio[] = [
  ratio(DESKTOP, "at rest", starwell(), 0.3),
  ratio(DESKTOP, "in contact", starwell(), 0.5),
  ratio(DESKTOP, "in contact", FLOOR),
  ratio(DESKTOP, "in contact", starwell(GALAXY)),
  ratio(DESKTOP, "in contact", starwell("figure=Hello")),
  ratio(PHONE, "at rest", starwell(), 0.3),
  ratio(PHONE, "in contact", starwell(), 0.7),
  ratio(PHONE, "in contact", starwell(GALAXY), 0.85),
  ratio(PHONE, "in contact", starwell("figure=Hello")),
  ratio(PHONE, "in contact", starwell("worker"), 0.17, "mainThread"),
];

export const RATIO_HEAD = ["Case", "CPU to p5.js", "Range", "Limit"];

/** The ratio is that of the medians, which the other tables show. The range is of each round's own ratio. */
export function ratioRow({ label, ours, theirs, figure, limit }: Ratio, cases: Cases): string[] {
  const figures = (name: string): number[] => cases.get(name)?.map((cost) => cost[figure]) ?? [];
  const times = (number: number): string => `${number.toFixed(2)}×`;
  const result = median(figures(ours)) / median(figures(theirs));
  const rounds = figures(ours).map((cost, round) => cost / (figures(theirs)[round] ?? Number.NaN));
  const verdict = limit ? `${times(limit)}${result <= limit ? "" : ", over"}` : "";
  return [label, times(result), `${times(Math.min(...rounds))} to ${times(Math.max(...rounds))}`, verdict];
}
