// One sky's fault stays its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRunning, embed, eventually, refreshes } from "../support/harness.js";

test("a sky that no slot shows waits, and starts when one does", async () => {
  const page = await embed('<star-well style="height:99px"></star-well><div id="box"></div>');
  await page.evaluate(() => {
    box.attachShadow({ mode: "open" });
    window.unslotted = box.appendChild(
      Object.assign(document.createElement("star-well"), { meteorColor: "currentColor" }),
    );
  });
  await refreshes(page, 5);
  await assertRunning(page);
  await page.evaluate(() => box.shadowRoot.append(document.createElement("slot")));
  assert.equal(await page.evaluate(() => unslotted.ready), true);
  assert.deepEqual(page.logs, []);
});

test("a sky that finds no memory falls back and says so, and the others go on", async () => {
  const page = await embed('<star-well style="height:99px"></star-well>');
  const answers = await page.evaluate(() => {
    // Memory that is never touched costs nothing. What is left has room for one 4K galaxy, and not for two.
    wasmMemory.grow(65_536 - 2000 - wasmMemory.buffer.byteLength / 65_536);
    const style = "position:fixed;top:100px;width:3840px;height:2160px";
    window.galaxies = [1, 2].map(() =>
      Object.assign(document.createElement("star-well"), { preset: "galaxy", paused: true, style }),
    );
    for (const galaxy of galaxies) document.body.appendChild(galaxy).append(document.createElement("img"));
    return Promise.all(galaxies.map((galaxy) => galaxy.ready));
  });
  assert.deepEqual(answers.toSorted(), [false, true]);
  assert.deepEqual(page.logs, ["star-well: this sky has stopped. (Error: Sky is out of memory)"]);
  await assertRunning(page);

  // One's memory is enough for the other.
  const retry = async (failed) => {
    for (const galaxy of galaxies) galaxy.remove();
    await nextFrame();
    return document.body.appendChild(galaxies[failed]).ready;
  };
  assert.equal(await page.evaluate(retry, answers.indexOf(false)), true);
});

test("a canvas call that throws stops only its own sky", async () => {
  const page = await embed(
    '<star-well style="height:99px"></star-well><star-well id="other" style="height:99px"></star-well>',
  );
  await page.evaluate(async () => {
    await other.ready;
    other.shadowRoot.querySelector("canvas").getContext("2d").fillRect = () => {
      throw new TypeError("a page's patch");
    };
  });
  await eventually(async () => !(await page.evaluate(() => other.ready)));
  await assertRunning(page);
  assert.equal(page.logs.length, 1);
});
