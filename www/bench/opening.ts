// How soon a sky has its first picture, and how smoothly its figure then arrives.

import { readFileSync } from "node:fs";
import type { Contender, Screen } from "./contenders.js";
import { WARM_UP, withPage } from "./measure.js";

export interface Opening {
  /** Milliseconds from the start of the script. */
  firstPicture: number;
  /** Pictures a second, until the words can be read. */
  fps: number;
}

/** Milliseconds. */
const ARRIVAL = 1500;

const WATCH = `async (source) => {
  const sky = document.querySelector("star-well");
  const start = performance.now();
  document.head.append(Object.assign(document.createElement("script"), { text: source }));
  await sky.ready;
  const painted = performance.now();
  const before = sky.snapshot().frames;
  await new Promise((resolve) => setTimeout(resolve, ${ARRIVAL}));
  const seconds = (performance.now() - painted) / 1000;
  return { firstPicture: painted - start, fps: (sky.snapshot().frames - before) / seconds };
}`;

export function timeOpening({ library = "", sketch }: Contender, screen: Screen): Promise<Opening> {
  return withPage(screen, async (page) => {
    await page.evaluate(sketch);
    await page.waitForTimeout(WARM_UP);
    return page.evaluate<Opening>(`(${WATCH})(${JSON.stringify(readFileSync(library, "utf8"))})`);
  });
}
