// `tick` and `draw` alone, on a bare Sky in contact.

import { readFileSync } from "node:fs";
import type * as Starwell from "../src/index.js";
import type { Screen } from "./contenders.js";
import { withPage } from "./measure.js";

export interface Counts {
  stars: number;
  meteors: number;
}

/** Milliseconds a call. */
export interface Calls {
  tick: number;
  draw: number;
}

export function timeCalls(counts: Counts, screen: Screen): Promise<Calls> {
  const module = `data:text/javascript;base64,${readFileSync("dist/starwell.mjs", "base64")}`;
  return withPage(screen, (page) => page.evaluate(inPage, { module, ...counts, ...screen }));
}

async function inPage({ module, stars, meteors, width, height, ratio }: Counts & Screen & { module: string }) {
  const { init, Sky }: typeof Starwell = await import(module);
  await init();
  const canvas = document.createElement("canvas");
  const sky = new Sky(canvas, 7);
  sky.resize(width, height, ratio);
  sky.set("stars", stars);
  sky.set("meteors", meteors);

  const calls: Calls = { tick: 0, draw: 0 };
  let step = 0;
  // Twice, so that the figures come from hot code. A batch outlasts the timer's coarse steps.
  for (const name of ["tick", "draw", "tick", "draw"] as const) {
    const start = performance.now();
    let count = 0;
    for (; performance.now() - start < 500; count++) {
      if (name === "tick") {
        const angle = (2 * Math.PI * step++) / 180;
        sky.point(1, width / 2 + (height / 4) * Math.cos(angle), height / 2 + (height / 4) * Math.sin(angle));
        sky.tick(1 / 60);
      } else {
        sky.draw();
        // A canvas only records calls. Reading a pixel makes it paint them.
        canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
      }
    }
    calls[name] = (performance.now() - start) / count;
  }
  return calls;
}
