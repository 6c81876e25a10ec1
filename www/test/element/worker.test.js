// What is special to `worker`. The element's other tests also run with it: see IN_WORKER in the harness.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import {
  assertRunning,
  countPixels,
  embed,
  eventually,
  host,
  isLit,
  painted,
  SCRIPT,
  SITE,
  seen,
  someHeld,
  until,
  visit,
} from "../support/harness.js";

const SKY = '<star-well worker seed="7"></star-well>';
const isPaintedHere = (page) =>
  page.evaluate(() => {
    try {
      return Boolean(sky.shadowRoot.querySelector("canvas").getContext("2d"));
    } catch {
      return false;
    }
  });

test("the worker comes from the one file, however that is loaded", async () => {
  const module = `<script type="module" src="${SITE}dist/starwell.mjs"></script>`;
  for (const script of [SCRIPT, module, `<script>${readFileSync("dist/starwell.js", "utf8")}</script>`]) {
    const page = await painted(await visit(host(script + SKY)));
    assert.deepEqual([page.workers().length, await isPaintedHere(page), page.logs], [1, false, []]);
    await seen(page, (picture) => countPixels(picture, isLit) > 400);
  }
});

test("after a visit the twin shows just what the page's simulation holds", async () => {
  const page = await embed(
    '<star-well worker seed="7" preset="galaxy" figure="Hi"></star-well><style>::part(button){display:none}</style>',
  );
  await page.mouse.move(200, 200);
  await page.mouse.move(500, 250, { steps: 30 });
  await until(page, someHeld);
  const bytes = await page.evaluate(async () => {
    Object.assign(sky, { paused: true, twinkle: 2 });
    return [...new Uint8Array(await (await sky.toBlob()).arrayBuffer())];
  });
  const { data } = PNG.sync.read(Buffer.from(bytes));
  await seen(page, (picture) => picture.data.equals(data));
});

for (const [name, policy] of [
  ["Trusted Types", "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'"],
  ["worker-src", "worker-src 'none'"],
]) {
  test(`where ${name} refuses a worker, it paints as usual`, async () => {
    const page = await painted(await visit(host(SCRIPT + SKY, { "content-security-policy": policy })));
    assert.deepEqual([await page.evaluate(() => sky.ready), await isPaintedHere(page)], [true, true]);
    await page.mouse.move(300, 200);
    await until(page, someHeld);
    await seen(page, (picture) => countPixels(picture, isLit) > 400);
    assert.deepEqual(
      page.logs.filter((text) => text.startsWith("star-well")),
      [],
    );
  });
}

test("when its worker fails, it goes on painting in the page", async () => {
  const page = await embed(SKY);
  await page.workers()[0].evaluate(() => {
    OffscreenCanvasRenderingContext2D.prototype.fillRect = () => {
      throw new Error("lost");
    };
  });
  await eventually(() => isPaintedHere(page));
  await assertRunning(page);
});

test("`worker` can be turned on and off", async () => {
  const page = await embed("<star-well></star-well>");
  for (const worker of [true, false]) {
    await page.evaluate((worker) => Object.assign(sky, { worker }).toBlob(), worker);
    await assertRunning(page);
    assert.equal(await isPaintedHere(page), !worker);
    await eventually(() => page.workers().length === Number(worker));
  }
});
