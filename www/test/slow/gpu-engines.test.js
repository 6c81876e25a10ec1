// The WebGL painter in Firefox and WebKit, whose software renderers are passed off as a GPU.

import assert from "node:assert/strict";
import { testInEngines } from "../support/engines.js";
import { host, SITE } from "../support/harness.js";
import { GALAXY, skyTools, watchWebGl } from "../support/webgl.js";

const COMPARE = `async (choices) => {
  const { init, Sky } = await import("${SITE}dist/starwell.mjs");
  await init();
  return (${skyTools})(Sky).compare(choices);
}`;

async function play({ open, run, until }, t) {
  await open(host(`<script>(${watchWebGl})("A graphics card")</script>`));
  for (const choices of [{ options: GALAXY }, { options: { ...GALAXY, background: "transparent" }, ratio: 2 }]) {
    const result = await run(COMPARE, choices);
    t.diagnostic(JSON.stringify(result));
    assert.ok(result.copies === 1 && result.mean < 0.5 && result.most <= 12, JSON.stringify(result));
  }

  // Both skies have been freed. Ending a context frees no slot in WebKit, so there it is kept for the next sky.
  const isWebKit = await run(() => navigator.userAgent.includes("AppleWebKit"));
  if (isWebKit) assert.deepEqual(await run(() => webgl.contexts.map((gl) => gl.isContextLost())), [false]);
  else await until(() => webgl.contexts.every((gl) => gl.isContextLost()));

  // A renderer that may be software. On a machine with a GPU, Firefox names that and is right to use it.
  await open(host(`<script>(${watchWebGl})(null)</script>`));
  const { copies } = await run(COMPARE, { options: GALAXY });
  const renderer = await run(() => {
    const gl = document.createElement("canvas").getContext("webgl2");
    return gl.getParameter(gl.RENDERER);
  });
  const isSoftware = /llvmpipe|WebKit/.test(renderer);
  assert.equal(copies, isSoftware ? 0 : 1, renderer);
  assert.equal(await run(() => webgl.contexts[0].isContextLost()), isSoftware);
}

testInEngines(
  "a renderer that hides its name is left alone",
  async ({ open, run }) => {
    await open(host(`<script>(${watchWebGl})(null)</script>`));
    const { copies } = await run(COMPARE, { options: GALAXY });
    assert.deepEqual([copies, await run(() => webgl.contexts.map((gl) => gl.isContextLost()))], [0, [true]]);
  },
  { engines: ["Firefox in a window"], prefs: { "privacy.resistFingerprinting": true } },
);

testInEngines("WebGL paints what the pixel painter does, and is left alone in software", play, {
  engines: ["Firefox in a window", "WebKit"],
});

testInEngines(
  "a page keeps its own context while heavy skies come and go",
  async ({ open, run }) => {
    const own = 'own = document.createElement("canvas").getContext("webgl2")';
    await open(host(`<script>${own}; (${watchWebGl})("A graphics card")</script>`));
    for (let count = 0; count < 20; count++) await run(COMPARE, { hasFigure: true, width: 64, height: 48, steps: 0 });
    assert.deepEqual(await run(() => [webgl.asked, webgl.copies, own.isContextLost()]), [1, 20, false]);
  },
  { engines: ["WebKit"] },
);
