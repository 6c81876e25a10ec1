// Skies that come and go, and what they leave behind.

import { embed, eventually } from "./harness.js";

const AT_ONCE = 20;

/** Checks that wasm memory, listeners and nodes are no more after so many mounts than before. */
export async function assertMountsLeaveNothing(mounts) {
  const page = await embed('<star-well paused style="height:10px"></star-well>');
  const tab = await page.context().newCDPSession(page);
  const mount = async (mounts) => {
    for (let done = 0; done < mounts; done += AT_ONCE) await page.evaluate(mountAndRemove, AT_ONCE);
  };
  const count = async () => {
    await tab.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await tab.send("Memory.getDOMCounters");
    return [nodes, jsEventListeners, await page.evaluate(() => wasmMemory.buffer.byteLength)];
  };
  await mount(3 * AT_ONCE);
  const before = await count();
  await mount(mounts);
  // A browser lets go of a node some frames after the page does.
  await eventually(async () => (await count()).every((number, index) => number <= before[index]));
}

/** Runs in the page. */
async function mountAndRemove(length) {
  const skies = Array.from({ length }, (_, index) =>
    Object.assign(document.createElement("star-well"), { backdrop: index % 2, style: "width:32px" }),
  );
  document.body.append(...skies);
  await Promise.all(skies.map((sky) => sky.ready));
  for (const sky of skies) sky.remove();
}
