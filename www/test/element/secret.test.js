// What someone sees who is sent a secret, and knows nothing of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seal } from "../../shared/sealed.js";
import { statesAfterTap } from "../support/fingers.js";
import {
  assertIdle,
  countPixels,
  fastForward,
  host,
  PHONE,
  painted,
  SITE,
  screen,
  seen,
  snapshot,
  visit,
} from "../support/harness.js";

const LINK = `index.html?seed=7&sealed=${seal("miss you")}`;
const open = async (address, options) => painted(await visit(address, options));
const warmth = (picture) => countPixels(picture, (red, _, blue) => red > 120 && red > blue + 25);
const allHeld = ({ meteors }) => meteors.length > 1000 && meteors.every(({ held }) => held);
const gap = (one, other) =>
  Math.max(...one.meteors.map(({ x, y }, index) => Math.hypot(x - other.meteors[index].x, y - other.meteors[index].y)));

test("a tap near it shows all of it for over 2 s, and then it goes", async () => {
  const [formed, later, gone] = await statesAfterTap(await open(LINK, PHONE), [40, 620], [2.2, 2.5, 0.5]);
  assert.ok(allHeld(formed) && allHeld(later) && gap(formed, later) < 2);
  assert.ok(gone.meteors.every(({ held }) => !held));
});

test("a mouse that stays is shown all of it within 3 s", async () => {
  const page = await open(LINK);
  const before = warmth(await screen(page));
  await page.mouse.move(400, 225);
  await fastForward(page, 3, 20);
  assert.ok(allHeld(await snapshot(page)) && warmth(await screen(page)) > 10 * before);
});

for (const [name, options, act] of [
  ["a touch", { hasTouch: true }, (page) => page.touchscreen.tap(100, 100)],
  ["a hover", {}, (page) => page.mouse.move(100, 100)],
  ["a key", {}, (page) => page.keyboard.press("a")],
]) {
  test(`under reduced motion ${name} shows it still`, async () => {
    const page = await open(LINK, { ...options, reducedMotion: "reduce" });
    const before = warmth(await screen(page));
    await act(page);
    await seen(page, (picture) => warmth(picture) > 10 * before);
    await assertIdle(page);
    assert.deepEqual(await page.evaluate(() => [sky.paused, sky.secret]), [true, true]);
  });
}

test("a link whose end is damaged keeps its secret", async () => {
  for (const address of [`${LINK}.`, "index.html?figure=miss+you&secret.", "index.html?figure=miss+you&secre"]) {
    const page = await open(address);
    assert.deepEqual(await page.evaluate(() => [sky.figure, sky.secret]), ["miss you", true], address);
  }
});

test("`sealed` obeys `data-no-figure`", async () => {
  const scripts = ["page", "starwell"].map((name) => `<script src="${SITE}dist/${name}.js" defer></script>`).join("");
  const page = await visit(host(""));
  await page.route("**/own.html*", (route) =>
    route.fulfill({ contentType: "text/html", body: `${scripts}<star-well data-no-figure></star-well>` }),
  );
  await page.goto(`${SITE}own.html?sealed=${seal("miss you")}`);
  assert.equal(await (await painted(page)).evaluate(() => sky.figure), "");
});
