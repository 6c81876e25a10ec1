// The WebGL context: who shares it, what it holds, and when it is given back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, eventually, host, SITE, stopClock, visit } from "../support/harness.js";
import { withGpu, withTools } from "../support/webgl.js";

const SMALL = { viewport: { width: 400, height: 225 } };

for (const worker of ["", "worker"]) {
  test(`skies share one context, and give back what they hold ${worker && "in a worker"}`, async () => {
    const skies = [
      `<star-well ${worker} paused preset="galaxy" style="width:390px;height:60px"></star-well>`,
      `<star-well ${worker} paused figure="Hi" style="width:90px;height:150px"></star-well>`,
      // A light sky keeps the worker alive.
      `<star-well ${worker} paused style="position:fixed;top:0;width:9px"></star-well>`,
    ];
    const page = await embed(`${skies.join("")}<div style="height:3000px"></div>`, { ...SMALL, ...withGpu() });
    const thread = worker ? page.workers()[0] : page;
    const holds = (expected) =>
      eventually(async () => {
        const state = await thread.evaluate(() => {
          const living = webgl.contexts.filter((gl) => !gl.isContextLost());
          return [webgl.asked, ...living.flatMap(({ canvas }) => [webgl.alive.size, canvas.width, canvas.height])];
        });
        return `${state}` === `${expected}`;
      }, `${expected}`);

    // The context has one texture. A sky has two buffers and two arrays, and a galaxy a texture too.
    await holds([1, 10, 448, 192]);
    await page.evaluate(() => sky.remove());
    await holds([1, 5, 128, 192]);
    await page.evaluate(() => scrollTo(0, 2000));
    await holds([1]);
    await page.evaluate(() => scrollTo(0, 0));
    await holds([2, 5, 128, 192]);
    await page.evaluate(() => void Object.assign(sky, { figure: "" }));
    await holds([2]);
    assert.deepEqual(
      page.logs.filter((text) => !text.includes("GPU stall")),
      [],
    );
  });
}

test("a context waits three seconds for another sky, and ending it does not count as a loss", async () => {
  const play = async ({ make }) => {
    stopClock();
    const hasEndedAfter = async (seconds) => {
      const { sky } = make({ hasFigure: true, options: { meteors: 9 }, steps: 0 });
      sky.draw();
      await fastForward(5, 1);
      sky.draw();
      sky.free();
      await fastForward(seconds, 1);
      return webgl.contexts.at(-1).isContextLost();
    };
    const endings = [];
    for (const seconds of [2.9, 2.9, ...Array(10).fill(3.1)]) endings.push(await hasEndedAfter(seconds));
    return [endings, webgl.asked, webgl.copies];
  };
  assert.deepEqual((await withTools(play)).answer, [[false, false, ...Array(10).fill(true)], 10, 24]);
});

test("a context that was opened for a sky that has gone is ended", async () => {
  const removeSky = () => {
    webgl.before.linkProgram = () => queueMicrotask(() => window.sky?.remove());
  };
  const page = await visit("index.html?figure=Hi", { ...SMALL, ...withGpu(removeSky) });
  await eventually(() => page.evaluate(() => webgl.contexts[0]?.isContextLost()));
  assert.deepEqual(await page.evaluate(() => [webgl.asked, webgl.copies]), [1, 0]);
});

test("a host's own context outlives a reader's way past 16 framed skies", async () => {
  const frameOf = (number) =>
    `<iframe loading="lazy" src="${SITE}index.html?figure=${number}&paused&meteors=99&stars=0" style="margin-bottom:2000px;display:block"></iframe>`;
  const own = '<script>own = document.createElement("canvas").getContext("webgl2")</script>';
  const frames = Array.from({ length: 16 }, (_, number) => frameOf(number));
  const page = await visit(host(own + frames.join("")), { ...SMALL, ...withGpu() });
  let passed;
  for (const element of await page.$$("iframe")) {
    await element.evaluate((iframe) => iframe.scrollIntoView());
    await eventually(() => element.evaluate((iframe) => iframe.contentWindow.webgl?.copies));
    await eventually(async () => !passed || (await passed.evaluate(skipToEnd)));
    passed = await element.contentFrame();
    await stopClock(passed);
  }
  assert.equal(await page.evaluate(() => own.isContextLost()), false);
});

/** Runs in a frame: whether its context has ended a few seconds from now. */
async function skipToEnd() {
  await fastForward(4, 1);
  return webgl.contexts[0].isContextLost();
}
