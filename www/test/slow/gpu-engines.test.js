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

async function play({ open, run }, t) {
  await open(host(`<script>(${watchWebGl})("A graphics card")</script>`));
  for (const choices of [{ options: GALAXY }, { options: { ...GALAXY, background: "transparent" }, ratio: 2 }]) {
    const result = await run(COMPARE, choices);
    t.diagnostic(JSON.stringify(result));
    assert.ok(result.copies === 1 && result.mean < 0.5 && result.most <= 12, JSON.stringify(result));
  }

  // A renderer that may be software. On a machine with a GPU, Firefox names that and is right to use it.
  await open(host(`<script>(${watchWebGl})(null)</script>`));
  const { copies } = await run(COMPARE, { options: GALAXY });
  const renderer = await run(() => webgl.contexts[0].getParameter(webgl.contexts[0].RENDERER));
  assert.equal(copies, /llvmpipe|WebKit/.test(renderer) ? 0 : 1, renderer);
}

testInEngines("WebGL paints what the pixel painter does, and is left alone in software", play, {
  engines: ["Firefox in a window", "WebKit"],
});
