// The longest that a galaxy keeps the main thread from anything else.

import { type Screen, starwell } from "./contenders.js";
import { WARM_UP, withPage } from "./measure.js";

/** Milliseconds. */
export type Stalls = Record<"load" | "seed" | "resize", number>;

/** A message to itself gets in between any two tasks, so the longest wait for one is the longest task. */
const WATCH = `{
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  let longest = 0;
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    setTimeout(() => port2.postMessage(0));
  };
  port2.postMessage(0);
  window.longestDuring = async (task) => {
    last = performance.now();
    longest = 0;
    await task(document.querySelector("star-well"));
    await new Promise((resolve) => setTimeout(resolve, 150));
    return longest;
  };
  window.paints = async (sky, count) => {
    for (const end = sky.snapshot().frames + count; sky.snapshot().frames < end; ) await new Promise(requestAnimationFrame);
  };
}`;

export function timeStalls(attributes: string, screen: Screen): Promise<Stalls> {
  const { library, sketch } = starwell(attributes);
  return withPage(screen, async (page) => {
    await page.waitForTimeout(WARM_UP);
    await page.evaluate(WATCH);
    await page.addScriptTag({ path: library });
    const longest = (task: string): Promise<number> => page.evaluate(`longestDuring(async (sky) => { ${task} })`);
    const load = await longest(`${sketch}; await document.querySelector("star-well").ready`);
    const seed = await longest("sky.seed = 8; await paints(sky, 3)");
    const narrow = "sky.style.right = parseInt(sky.style.right) + 2 + 'px'; await paints(sky, 1)";
    // A drag's first step is a whole resize, as is its end.
    await page.evaluate(`(async (sky) => { ${narrow} })(document.querySelector("star-well"))`);
    return { load, seed, resize: await longest(`for (let step = 0; step < 30; step++) { ${narrow} }`) };
  });
}
