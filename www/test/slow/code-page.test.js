// The code page in frames, across reloads, at each size, and under axe.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { seal } from "../../shared/sealed.js";
import { counts, field, linked, middleOf, open, PAGE, STILL, toPlayground, type } from "../support/code-page.js";
import { fingers } from "../support/fingers.js";
import {
  assertNear,
  eventually,
  fastForward,
  figureSnapshot,
  host,
  PHONE,
  painted,
  SITE,
  snapshot,
  someHeld,
  stopClock,
  until,
  visit,
  wellAt,
} from "../support/harness.js";

/** A post with a frame of the code page for each of these queries. */
function post(queries, attributes = "") {
  const frame = (query) => `<iframe ${attributes} width="400" height="600" src="${SITE}${PAGE}${query}"></iframe>`;
  return host(queries.map(frame).join(""));
}

test("a source that cannot be loaded says so, and is asked for again", async () => {
  const page = await open("", STILL);
  await page.route(/code-source/, (route) => route.abort(), { times: 1 });
  await page.getByLabel("Source file").selectOption("src/lib.rs");
  await page.getByText("could not be loaded").waitFor();
  await page.getByLabel("Source file").selectOption("Cargo.toml");
  await page.getByText("[package]").waitFor();
});

test("a problem hides no help, and goes after a while", async () => {
  const page = await open("?seed=7", { ...STILL, viewport: { width: 350, height: 500 } });
  await page.getByRole("tab", { name: "Code" }).click();
  await stopClock(page);
  await type(page, "homing", "fast");
  await field(page, "spread").focus();
  assert.ok(await page.getByText("“fast” is not a number").isVisible());
  assert.ok(await page.getByText("How much of their spacing").isVisible());
  const strip = await page.locator("#sketch").boundingBox();
  assert.ok((await page.locator(".captions").boundingBox()).y >= strip.y, "all fit in the smallest strip");
  await fastForward(page, 10, 1);
  assert.equal(await page.locator("#problem").textContent(), "");
});

test("`followers` cannot be typed down to 0, which would take its field away", async () => {
  const page = await open("", STILL);
  await stopClock(page);
  await type(page, "followers", "0");
  assert.equal(await field(page, "followers").inputValue(), "1");
  assert.equal(await page.locator("#problem").innerText(), "followers “0” is not a number from 1 to 200. Using 1.");
});

test("the reader's numbers and the seed outlast a reload and Back, and Reset still gives the author's", async () => {
  const page = await open("", STILL);
  const inForce = async () => (await painted(page)).evaluate(() => [sky.seed, sky.spread, sky.radius, sky.followers]);
  const [seed] = await inForce();
  await page.reload();
  assert.deepEqual(await inForce(), [seed, 0.4, 120, 6]);

  await type(page, "spread", "0.7");
  await type(page, "radius", "90");
  const readers = [seed, 0.7, 90, 0];
  await page.reload();
  assert.deepEqual(await inForce(), readers);
  const address = page.url();
  await toPlayground(page);
  await page.goBack();
  assert.deepEqual(await inForce(), readers);

  await page.getByRole("button", { name: "Reset" }).click();
  await page.reload();
  assert.deepEqual(await inForce(), [seed, 0.4, 120, 6]);
  await page.goto(address);
  assert.deepEqual(await inForce(), readers, "the address alone has them");
});

test("the address keeps the rest of the author's query, seals a secret, and ends in a number", async () => {
  const page = await open("?seed=7&paused&figure=Hi%3F&secret&play-label=Go!");
  await type(page, "spread", "0.7");
  assert.equal(await page.evaluate(() => location.search), "?paused=&play-label=Go%21&spread=0.7&sealed=SGk%5F&seed=7");
});

test("in a sandbox Back keeps the numbers and a reload cannot, and its host's history is left alone", async () => {
  const page = await visit(post(["?seed=7"], 'sandbox="allow-scripts"'), STILL);
  const frame = await painted(page.frames()[1]);
  const hostHistory = () => page.evaluate(() => [history.length, history.state, location.href]);
  const before = await hostHistory();
  await frame.getByRole("tab", { name: "Code" }).click();
  await type(frame, "spread", "0.7");
  assert.deepEqual(await hostHistory(), before);

  await toPlayground(frame);
  // From the host, whose page stays. A script in the frame could be gone before it has answered.
  await page.evaluate(() => history.back());
  await frame.waitForURL(/code/);
  assert.equal(await field(frame, "spread").inputValue(), "0.7");

  await page.reload();
  assert.equal(await (await painted(page.frames()[1])).evaluate(() => sky.spread), 0.4);
});

test("each frame's numbers, seed and tab outlast reloads of its post", async () => {
  const page = await visit(post(["", "?seed=7&spread=0.5"]), STILL);
  const frameAt = async (index) =>
    painted(await (await page.locator("iframe").nth(index).elementHandle()).contentFrame());
  const inForce = async (index) =>
    (await frameAt(index)).evaluate(() => [sky.seed, sky.spread, sky.followers, document.body.dataset.tab]);
  const [seed] = await inForce(0);
  const changed = await frameAt(0);
  await changed.getByRole("tab", { name: "Code" }).click();
  await type(changed, "spread", "0.7");
  await type(changed, "radius", "90");
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    assert.deepEqual(await inForce(0), [seed, 0.7, 0, "code"]);
    assert.deepEqual(await inForce(1), [7, 0.5, 6, "sketch"]);
  }
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body", "it takes no focus");

  await (await frameAt(0)).getByRole("button", { name: "Reset" }).click();
  await page.reload();
  assert.deepEqual(await inForce(0), [seed, 0.4, 6, "code"]);
});

test("words keep their line breaks in the sky, the address and the playground, sealed or not", async () => {
  const heightOf = async (query) => {
    const page = await open(`?seed=7&${query}`, STILL);
    await until(page, ({ meteors }) => meteors.length > 1000);
    const ys = (await figureSnapshot(page)).meteors.map(({ homeY }) => homeY);
    await page.close();
    return Math.max(...ys) - Math.min(...ys);
  };
  assert.ok((await heightOf("figure=I%0AI%0AI%0AI")) > 1.3 * (await heightOf("figure=I+I+I+I")));

  for (const query of ["figure=Hi%0ASam", `sealed=${seal("Hi\nSam")}`]) {
    const page = await open(`?seed=7&${query}`, STILL);
    await type(page, "homing", "0.2");
    await page.goto(await page.evaluate(() => location.href));
    assert.equal(await (await painted(page)).evaluate(() => sky.figure), "Hi\nSam");
    await toPlayground(page);
    assert.equal(await page.evaluate(() => sky.figure), "Hi\nSam");
    await page.close();
  }
});

test("a paused sky says so, until it plays", async () => {
  const page = await open("", STILL);
  const note = page.getByText("Paused. Press play");
  assert.ok(await note.isVisible());
  await page.getByRole("button", { name: "Play the night sky" }).click();
  await note.waitFor({ state: "hidden" });
  await until(page, someHeld);
});

test("on the Code tab the scripted well, the keyboard's and the pause button are all in the strip", async () => {
  for (const viewport of [
    { width: 350, height: 500 },
    { width: 844, height: 390 },
  ]) {
    const page = await open("?seed=7&preset=original", { viewport });
    await page.getByRole("tab", { name: "Sketch" }).press("ArrowRight");
    const strip = await page.locator("#sketch").boundingBox();
    const sky = await page.locator("star-well").boundingBox();
    const assertInStrip = (x, y) => {
      assertNear(x, strip.x + strip.width / 2, strip.width / 2 - 16);
      assertNear(y, strip.y + strip.height / 2, strip.height / 2 - 16);
    };
    const assertWellInStrip = async () => {
      const { wells } = await until(page, ({ wells }) => wells.length === 1);
      assertInStrip(sky.x + wells[0].x, sky.y + wells[0].y);
    };
    await assertWellInStrip();
    assertInStrip(...(await middleOf(page.getByRole("button", { name: "Pause" }))));

    await stopClock(page);
    for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
    assert.deepEqual((await snapshot(page)).wells, []);
    await page.keyboard.press("ArrowLeft");
    await assertWellInStrip();
  }
});

test("on the Code tab a finger's well stays in the strip, clear of the finger", async () => {
  const page = await open("?seed=7", PHONE);
  await page.getByRole("tab", { name: "Code" }).tap();
  const strip = await page.locator("#sketch").boundingBox();
  const sky = await page.locator("star-well").boundingBox();
  const hand = await fingers(page);
  await hand.press([100, strip.y + 24]);
  await wellAt(page, 100 + 64, strip.y + 24 - sky.y);
  await hand.drag([0, 100]);
  await wellAt(page, 100, strip.y + 124 - 64 - sky.y);
  await hand.drag([0, 300]);
  await wellAt(page, 100, strip.y + strip.height - 64 - sky.y);
});

test("with `followers` the radius shown is the sky's real reach, until the reader sets one", async () => {
  for (const [meteors, isShortest] of [
    [40, false],
    [400, true],
  ]) {
    const page = await open(`?seed=7&followers=6&radius=5&meteors=${meteors}&wander=0&spring=1&predict=0`, STILL);
    const radius = Number(await field(page, "radius").inputValue());
    assert.equal(await page.getByText("only some meteors answer").isVisible(), isShortest);
    const isHeldFrom = (distance) =>
      page.evaluate(async (distance) => {
        const [{ homeX, homeY }] = sky.snapshot().meteors;
        sky.play();
        sky.point(distance, homeX + distance, homeY);
        await fastForward(0.05);
        const [{ held }] = sky.snapshot().meteors;
        sky.release(distance);
        sky.pause();
        return held;
      }, distance);
    // This keeps the scripted pointer away.
    await page.evaluate(() => sky.dispatchEvent(new Event("pointerenter")));
    assert.deepEqual([await isHeldFrom(radius + 1), await isHeldFrom(radius - 1)], [false, true]);

    await field(page, "radius").press("ArrowUp");
    assert.deepEqual(await page.evaluate(() => [sky.radius, sky.followers]), [radius + 5, 0]);
    assert.ok(!(await field(page, "followers").isVisible()));
    await page.getByRole("button", { name: "Reset" }).click();
    assert.equal(await field(page, "followers").inputValue(), "6");
  }
});

test("a stiff spring's limit on `predict` is the one that the sky applies", async () => {
  const page = await open("?predict=5", STILL);
  assert.ok(!(await page.locator("#predict-note").isVisible()));
  await type(page, "spring", "0.7");
  const limit = await page.evaluate(async () => {
    const { init, Sky } = await import("../../dist/starwell.mjs");
    await init();
    const bare = new Sky(document.createElement("canvas"));
    bare.set("spring", 0.7);
    return bare.set("predict", 5);
  });
  assertNear(Number(await page.locator("#predict-limit").innerText()), limit, 0.005);
  assert.ok(await page.locator("#predict-note").isVisible());
});

test("`data-no-figure` keeps a link's words off the page", async () => {
  const page = await visit(host(""), STILL);
  const body = readFileSync(`dist/site/${PAGE}`, "utf8").replace("<star-well", "<star-well data-no-figure");
  await page.route(/code\/index/, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${SITE}${PAGE}?sealed=${seal("rude")}`);
  await painted(page);
  const { seed, figure } = await page.evaluate(() => ({ seed: String(sky.seed), figure: sky.figure }));
  assert.equal(figure, "");
  assert.deepEqual(await linked(page), { seed });
});

test("in a sandboxed frame of 350×500 it all works by keyboard, and asks nothing of other sites", async () => {
  const page = await visit(host(""));
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).origin));
  await page.goto(host(`<iframe sandbox="allow-scripts" width="350" height="500" src="${SITE}${PAGE}"></iframe>`));
  const frame = await painted(page.frames()[1]);
  assert.ok(!(await field(frame, "spread").isVisible()));
  assert.equal(await frame.locator("main, h1:not([role])").count(), 0);

  // The tabs, the menu, the sky, its button, the law's file, and two values.
  await frame.getByRole("tab", { name: "Sketch" }).focus();
  for (const key of ["ArrowRight", ...Array(6).fill("Tab"), "ArrowDown"]) await page.keyboard.press(key);
  await frame.waitForFunction(() => sky.spread === 0.39);
  assert.ok((await frame.locator("#sketch").boundingBox()).height >= 100, "a strip of the sky is in view");
  assert.ok(await frame.locator("#laws").evaluate((laws) => laws.scrollWidth === laws.clientWidth));

  await frame.getByLabel("Source file").selectOption("src/lib.rs");
  await frame.getByText("mod sim").waitFor();
  assert.deepEqual(page.logs, []);
  await frame.getByRole("link").press("Enter");
  await frame.waitForURL(/playground.*spread=0.39/);
  assert.deepEqual([...new Set(asked)], [new URL(SITE).origin]);
});

test("axe-core finds nothing, side by side or in either tab, or in a file", async () => {
  const page = await open("", STILL);
  await page.evaluate(axe.source);
  const check = async () => {
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`),
      [],
    );
  };
  await page.evaluate(() => sky.play());
  await page.locator(".lit").waitFor();
  await page.evaluate(() => sky.pause());
  await check();
  await page.setViewportSize({ width: 320, height: 600 });
  await check();
  await page.getByRole("tab", { name: "Code" }).click();
  await check();
  await page.getByRole("button", { name: "law.rs" }).click();
  await page.getByText("pub struct Law").waitFor();
  await check();
});

test("a secret stays one, and the page says that it skips the switch", async () => {
  const page = await open(`?seed=7&sealed=${seal("miss you")}`);
  await page.getByText("This sky keeps a secret").waitFor();
  await fastForward(page, 1, 10);
  assert.deepEqual((await snapshot(page)).wells, [], "no scripted pointer gives it away");
  assert.doesNotMatch(await page.locator("body").innerText(), /miss/);
  assert.equal(await page.locator("meta[name=robots]").getAttribute("content"), "noindex");
  assert.deepEqual(await linked(page), { seed: "7", sealed: seal("miss you") });

  await page.locator("star-well").hover();
  const { meteors } = await until(page, someHeld);
  await eventually(async () => (await counts(page))[1] < meteors.length);
  assert.equal((await counts(page))[0], 0);
});
