// The wasm memory of a page of full-screen skies, once a reader has scrolled through it.

import { type Screen, starwell } from "./contenders.js";
import { withPage } from "./measure.js";

const KEEP_MEMORY = `{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    window.memory = Object.values(result.instance.exports).find((value) => value.buffer);
    return result;
  };
}`;

const READ_ALL = `(async () => {
  for (const sky of document.querySelectorAll("star-well")) {
    sky.scrollIntoView();
    await sky.ready;
    sky.play();
    const lastFrame = sky.snapshot().frames + 3;
    while (sky.snapshot().frames < lastFrame) await new Promise(requestAnimationFrame);
  }
  return memory.buffer.byteLength / 1e6;
})()`;

/** Megabytes. Wasm memory never shrinks, so this is the most that the page needed. */
export function scrollThrough(count: number, attributes: string, screen: Screen): Promise<number> {
  // Each starts paused to skip its arrival, which paints fewer pixels and would understate the memory.
  const tags = `<star-well seed=7 paused style="height:100vh" ${attributes}></star-well>`.repeat(count);
  return withPage(screen, async (page) => {
    await page.evaluate(KEEP_MEMORY);
    await page.addScriptTag({ path: starwell().library });
    await page.evaluate(`document.body.innerHTML = ${JSON.stringify(tags)}`);
    return page.evaluate<number>(READ_ALL);
  });
}
