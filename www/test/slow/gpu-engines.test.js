// The WebGL painter in Firefox and WebKit, whose software renderers are passed off as a GPU.

import assert from "node:assert/strict";
import { testInEngines } from "../support/engines.js";
import { host, SITE } from "../support/harness.js";
import { GALAXY, skyTools, watchWebGl } from "../support/webgl.js";

testInEngines("WebGL paints what the pixel painter does", async ({ open, run }, t) => {
  await open(host(`<script>(${watchWebGl})("A graphics card")</script>`));
  const compare = `async (choices) => {
    const { init, Sky } = await import("${SITE}dist/starwell.mjs");
    await init();
    return (${skyTools})(Sky).compare(choices);
  }`;
  for (const choices of [{ options: GALAXY }, { options: { ...GALAXY, background: "transparent" }, ratio: 2 }]) {
    const result = await run(compare, choices);
    t.diagnostic(JSON.stringify(result));
    assert.ok(result.copies === 1 && result.mean < 0.5 && result.most <= 12, JSON.stringify(result));
  }
});
