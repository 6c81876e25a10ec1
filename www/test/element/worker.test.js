// What is special to `worker`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import {
  assertIdle,
  assertRunning,
  blankPage,
  countPixels,
  embed,
  embedShared,
  eventually,
  groundOf,
  host,
  isLit,
  painted,
  refreshes,
  SCRIPT,
  SITE,
  screen,
  seen,
  snapshot,
  someHeld,
  until,
  visit,
} from "../support/harness.js";

const SKY = '<star-well worker seed="7"></star-well>';
/** For a test that looks at no pixel. Few stars are cheap to paint. */
const CHEAP = '<star-well worker seed="7" stars="9"></star-well>';
const SMALL = { viewport: { width: 400, height: 225 } };
const hasStars = (picture) => countPixels(picture, isLit) > 200;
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
  const page = await blankPage(SMALL);
  for (const script of [SCRIPT, module, `<script>${readFileSync("dist/starwell.js", "utf8")}</script>`]) {
    await page.goto(host(`${script}<star-well worker paused seed="7"></star-well>`));
    await painted(page);
    assert.deepEqual([page.workers().length, await isPaintedHere(page), page.logs], [1, false, []]);
    await seen(page, hasStars);
  }
});

test("after a visit the worker shows just what the page's simulation holds", async () => {
  const page = await embedShared(
    '<star-well worker seed="7" preset="galaxy" figure="Hi"></star-well><style>::part(button){display:none}</style>',
  );
  await page.mouse.move(100, 100);
  await page.mouse.move(250, 125, { steps: 10 });
  await until(page, someHeld);
  const bytes = await page.evaluate(async () => {
    Object.assign(sky, { paused: true, twinkle: 2 });
    return new Uint8Array(await (await sky.toBlob()).arrayBuffer());
  });
  const { data } = PNG.sync.read(Buffer.from(bytes));
  await seen(page, (picture) => picture.data.equals(data));
});

for (const [name, policy] of [
  ["Trusted Types", "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'"],
  ["worker-src", "worker-src 'none'"],
]) {
  test(`where ${name} refuses a worker, it paints as usual`, async () => {
    const page = await painted(await visit(host(SCRIPT + SKY, { "content-security-policy": policy }), SMALL));
    assert.deepEqual([await page.evaluate(() => sky.ready), await isPaintedHere(page)], [true, true]);
    await page.mouse.move(200, 100);
    await until(page, someHeld);
    await seen(page, hasStars);
    assert.deepEqual(
      page.logs.filter((text) => text.startsWith("star-well")),
      [],
    );
  });
}

/** Runs before a page. Its worker stalls just after it answers, until a request for `/gate` is let through. */
function stallWorker() {
  const prelude = `{
    const answer = postMessage;
    postMessage = (id) => {
      postMessage = answer;
      answer(id);
      const request = new XMLHttpRequest();
      request.open("GET", "${location.origin}/gate", false);
      request.send();
    };
  }`;
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super([prelude, ...parts], options);
    }
  };
}

test("the still night stays until the worker's first picture has arrived, and no longer", async () => {
  const page = await blankPage({ ...SMALL, before: stallWorker });
  const gate = new Promise((resolve) => page.route("**/gate", resolve));
  // Half clear, so that the page shows if neither is there, and the two add up if both are.
  await page.evaluate(() => {
    document.body.innerHTML = '<star-well worker paused stars="0" meteors="0" background="#00000080"></star-well>';
  });
  const request = await gate;
  await refreshes(page, 2);
  const night = await screen(page);
  assert.deepEqual([groundOf(night), countPixels(night, (red) => red > 180) > 100], ["127,127,127", true]);
  await request.fulfill();
  await seen(page, (picture) => groundOf(picture) === "127,127,127" && countPixels(picture, (red) => red > 180) < 100);
});

test("when its worker fails, it goes on painting in the page", async () => {
  const page = await embed(CHEAP, SMALL);
  await page.workers()[0].evaluate(() => {
    OffscreenCanvasRenderingContext2D.prototype.fillRect = () => {
      throw new Error("lost");
    };
  });
  await eventually(() => isPaintedHere(page));
  await assertRunning(page);
});

test("`worker` can be turned on and off, and the sky goes on as it was", async () => {
  const page = await embedShared('<star-well stars="9"></star-well>');
  await page.mouse.move(200, 100);
  await until(page, someHeld);
  for (const worker of [true, false]) {
    const turn = (worker) => [sky.snapshot().meteors, Object.assign(sky, { worker }).snapshot().meteors];
    assert.deepEqual(...(await page.evaluate(turn, worker)));
    await assertRunning(page);
    assert.equal(await isPaintedHere(page), !worker);
    await eventually(() => page.workers().length === Number(worker));
  }
});

const GAP = '<div style="height:4000px"></div>';
const scrollTo = async (page, top, workers) => {
  await page.evaluate((top) => window.scrollTo(0, top), top);
  await eventually(() => page.workers().length === workers);
};

test("a paused sky shows each change of colour and size", async () => {
  const page = await embedShared('<div style="background:#ffe"><star-well worker paused></star-well></div>');
  for (const [background, ground] of [
    ["#203040", "32,48,64"],
    ["transparent", "255,255,238"],
    ["black", "0,0,0"],
  ]) {
    await page.evaluate((background) => void Object.assign(sky, { background }), background);
    await seen(page, (picture) => groundOf(picture) === ground);
  }
  await page.evaluate(() => sky.style.setProperty("width", "320px"));
  await page.waitForFunction(() => sky.shadowRoot.querySelector("canvas").width === 320);
  await assertIdle(page);
});

test("`ready` and `toBlob` answer after it is hidden", async () => {
  const page = await embedShared(CHEAP);
  await page.evaluate(() => void Object.assign(sky, { hidden: true }));
  await eventually(() => page.workers().length === 0);
  assert.deepEqual(await page.evaluate(async () => [await sky.ready, (await sky.toBlob()).type]), [true, "image/png"]);
});

test("a trip far away and back repeats no warning, and keeps the button's focus and the orbits", async () => {
  const page = await embedShared(`<star-well worker star-color="#050814" figure="\u200b"></star-well>${GAP}`);
  await assertRunning(page);
  await page.getByRole("button").press("Enter");
  const [logs, { meteors }] = [[...page.logs], await snapshot(page)];
  await scrollTo(page, 4000, 0);
  await scrollTo(page, 0, 1);
  assert.ok(logs.length > 0);
  assert.deepEqual([page.logs, (await snapshot(page)).meteors], [logs, meteors]);
  assert.equal(await page.evaluate(() => sky.shadowRoot.activeElement?.localName), "button");
});

test("it paints on when every MessagePort has been closed in silence", async () => {
  const page = await embed(CHEAP, SMALL);
  await page.evaluate(() => {
    MessagePort.prototype.postMessage = () => {};
  });
  await assertRunning(page);
  assert.equal(await isPaintedHere(page), false);
});

test("a page that takes it out for a print and puts it back is left with no copy on top", async () => {
  const page = await embedShared(CHEAP);
  const countCanvases = await page.evaluate(async () => {
    const element = sky;
    const count = () => element.shadowRoot.querySelectorAll("canvas").length;
    dispatchEvent(new Event("beforeprint"));
    const during = count();
    element.remove();
    await nextFrame();
    dispatchEvent(new Event("afterprint"));
    await document.body.appendChild(element).ready;
    return [during, count()];
  });
  assert.deepEqual(countCanvases, [2, 1]);
});

test("it prints its picture", async () => {
  // A dense sky prints as one bitmap, and a sparse one as shapes.
  const page = await embedShared('<star-well worker paused stars="3000" style="width:320px"></star-well>');
  assert.match((await page.pdf()).toString("latin1"), /\/Width 320\s+\/Height 180/);
});
