// What a sky's canvas depends on, where the engines could differ.

import assert from "node:assert/strict";
import { testEverywhere } from "../support/everywhere.js";

/** Runs in the page: once all skies are ready, how many have pixels. */
async function countWithPixels() {
  const skies = [...document.querySelectorAll("star-well")];
  await Promise.all(skies.map((sky) => sky.ready));
  return skies.filter((sky) => sky.shadowRoot.querySelector("canvas").width > 0).length;
}

testEverywhere("a sky has pixels within one viewport, and a worker's picture ends the night", async (browser) => {
  await browser.embed('<star-well paused style="height:90vh"></star-well>'.repeat(8));
  assert.equal(await browser.run(countWithPixels), 3);

  await browser.embed('<star-well worker paused background="transparent"></star-well>');
  assert.equal(await browser.run(() => getComputedStyle(sky.shadowRoot.querySelector("svg")).display), "none");
});
