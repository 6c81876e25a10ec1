// What someone sees who is sent a secret, and knows nothing of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { seal } from "../../shared/sealed.js";
import { fingers, statesAfterTap } from "../support/fingers.js";
import {
  assertIdle,
  colorAt,
  countPixels,
  embed,
  fastForward,
  host,
  PHONE,
  painted,
  SITE,
  screen,
  seen,
  snapshot,
  stopClock,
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

const inPost = (attributes, children = "") =>
  embed(
    `<div style="position:relative;height:220px"><star-well secret ${attributes}>${children}</star-well></div>
    <div style="height:3000px"></div>`,
    PHONE,
  );
const hold = (seconds) => async (hand, page) => {
  await hand.press([60, 150]);
  await fastForward(page, seconds, 20);
};
const swipe = (offset) => (hand) => hand.swipe([60, 150], offset);

for (const [name, openSky, gesture] of [
  ["a press of 0.4 s", () => open(LINK, PHONE), hold(0.4)],
  ["a swipe up the full-window page", () => open(LINK, PHONE), swipe([20, -120])],
  ["a press in a post", () => inPost('figure="miss you"'), hold(0.4)],
  ["a drag that leaves a post's sky", () => inPost('figure="miss you" touch="drag"'), swipe([250, 200])],
  ["a sideways swipe over a backdrop", () => inPost('figure="miss you" backdrop'), swipe([250, 0])],
]) {
  test(`${name} shows all of it once the finger has lifted`, async () => {
    const page = await openSky();
    const hand = await fingers(page);
    await stopClock(page);
    await gesture(hand, page);
    await hand.lift();
    const after = (seconds) => fastForward(page, seconds, 20).then(() => snapshot(page));
    const formed = await after(2.8);
    const later = await after(2);
    assert.ok(allHeld(formed) && allHeld(later) && gap(formed, later) < 2);
    assert.deepEqual((await after(0.5)).wells, []);
  });
}

test("a secret that a finger has shown does not scatter as the finger lifts", async () => {
  const page = await open(LINK, PHONE);
  const hand = await fingers(page);
  await stopClock(page);
  await hold(3)(hand, page);
  await hand.lift();
  await fastForward(page, 0.1);
  assert.ok(allHeld(await snapshot(page)));
});

test("a tap on the pause button does not give it away", async () => {
  const page = await inPost('figure="miss you" touch="drag"');
  await page.getByRole("button").tap();
  await page.waitForFunction(() => sky.paused);
  assert.deepEqual((await snapshot(page)).wells, []);
});

test("a scroll in a post gets no answer", async () => {
  for (const attributes of ["", "backdrop"]) {
    const page = await inPost(`figure="miss you" ${attributes}`);
    const hand = await fingers(page);
    await swipe([0, -100])(hand);
    await page.waitForFunction(() => scrollY > 40);
    await hand.lift();
    assert.deepEqual((await snapshot(page)).wells, [], attributes);
  }
});

test("a picture inside a <picture> is held as long as words are", async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="9" height="9"><path d="M1 4h7v1H1z"/></svg>';
  const page = await inPost(
    "",
    `<picture><img slot="figure" src="data:image/svg+xml,${encodeURIComponent(svg)}"></picture>`,
  );
  await page.waitForFunction(() => sky.snapshot().meteors.length > 1000);
  const [late] = await statesAfterTap(page, [60, 150], [4.5]);
  assert.ok(allHeld(late));
});

/** The levels of blue that a hint adds beside the middle of a sky of 800 × 450. */
const hintIn = (picture) => colorAt(picture, 406, 225)[2] - 20;

/** A sky with nothing in it but a secret, at the top of its first pulse if it has one. */
async function atFirstPulse(attributes, options) {
  const tag = `<star-well seed="7" stars="0" ${attributes}></star-well>`;
  const page = await embed(tag, { ...options, before: () => addEventListener("DOMContentLoaded", () => stopClock()) });
  await page.evaluate(() => {
    window.events = [];
    for (const type of ["contact", "letgo"]) sky.addEventListener(type, () => events.push(type));
  });
  await fastForward(page, 4.2);
  return page;
}

test("left alone, a secret pulses at the pace of a sky at rest, but not in a PNG or a pause", async () => {
  const page = await atFirstPulse('figure="miss you" secret');
  assert.ok(hintIn(await screen(page)) > 30);
  const { frames, wells } = await snapshot(page);
  assert.deepEqual([frames < 4.2 * 23, wells, await page.evaluate(() => events)], [true, [], []]);

  const bytes = await page.evaluate(async () => new Uint8Array(await (await sky.toBlob()).arrayBuffer()));
  assert.equal(hintIn(PNG.sync.read(Buffer.from(bytes))), 0);
  await page.evaluate(() => sky.pause());
  assert.equal(hintIn(await screen(page)), 0);
});

test("it pulses with no glow too, as under `original`", async () => {
  assert.ok(hintIn(await screen(await atFirstPulse('figure="miss you" secret preset="original"'))) > 30);
});

test("once a secret has been shown it pulses no more, even in a new shape, until its words change", async () => {
  const page = await atFirstPulse('figure="miss you" secret');
  const brightestHint = async () => {
    let brightest = 0;
    for (let second = 0; second < 6; second++) {
      await fastForward(page, 1, 20);
      brightest = Math.max(brightest, hintIn(await screen(page)));
    }
    return brightest;
  };
  await page.evaluate(() => sky.point(1, 400, 225));
  await fastForward(page, 3, 20);
  await page.evaluate(() => sky.release(1));
  await fastForward(page, 5, 20);
  await page.evaluate(() => sky.style.setProperty("font-weight", "bold"));
  assert.equal(await brightestHint(), 0);
  await page.evaluate(() => void Object.assign(sky, { figure: "you too" }));
  assert.ok((await brightestHint()) > 20);
});

test("a sky with no secret does not pulse, nor one that plays under reduced motion", async () => {
  assert.equal(hintIn(await screen(await atFirstPulse("secret"))), 0);
  const page = await atFirstPulse('figure="miss you" secret', { reducedMotion: "reduce" });
  await page.evaluate(() => sky.play());
  await fastForward(page, 4.2);
  assert.equal(hintIn(await screen(page)), 0);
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

test("under reduced motion it is shown, and stays, if the first thing that a visitor does is to play", async () => {
  const page = await open(LINK, { reducedMotion: "reduce", hasTouch: true });
  const before = warmth(await screen(page));
  for (const play of [
    () => page.getByRole("button").tap(),
    () => page.keyboard.press("Space"),
    () => page.getByRole("button").evaluate((button) => button.click()),
  ]) {
    await play();
    await page.waitForFunction(() => !sky.paused);
    await fastForward(page, 8, 10);
    assert.ok(warmth(await screen(page)) > 10 * before, String(play));
    await page.reload();
    await painted(page);
  }
});

test("a long secret stays for long enough to be read", async () => {
  const page = await open(`index.html?sealed=${seal("word ".repeat(16))}`, PHONE);
  const [late, gone] = await statesAfterTap(page, [40, 620], [12.5, 1]);
  assert.ok(allHeld(late) && gone.wells.length === 0);
});

test("Write your own waits for the secret, except for a keyboard, and then stays", async () => {
  const page = await open(LINK, PHONE);
  const link = page.getByRole("link", { name: "Write your own" });
  const opacity = () => link.evaluate((link) => getComputedStyle(link).opacity);
  assert.equal(await opacity(), "0");
  for (let stop = 0; stop < 3; stop++) await page.keyboard.press("Tab");
  assert.deepEqual([await page.evaluate(() => document.activeElement.id), await opacity()], ["answer", "1"]);
  await link.blur();

  const { x, y, width, height } = await link.boundingBox();
  await statesAfterTap(page, [x + width / 2, y + height / 2], [1]);
  assert.equal(await opacity(), "0");
  await fastForward(page, 3, 10);
  assert.ok(allHeld(await snapshot(page)));
  await fastForward(page, 3, 10);
  assert.equal(await opacity(), "1");
});

test("a link whose words cannot be shown says why, and no other says anything", async () => {
  const page = await open(LINK, { reducedMotion: "reduce" });
  for (const [query, line] of [
    ["sealed=_w", /cut short or damaged/],
    [`figure=${"x".repeat(81)}`, /over 80 characters/],
    [`sealed=${seal("x".repeat(81))}`, /over 80 characters/],
    ["sealed=SGk", /^$/],
    ["seed=7", /^$/],
  ]) {
    await page.goto(`${SITE}index.html?${query}`);
    assert.match(await page.locator("#notice").innerText(), line, query);
  }
  await page.addInitScript("delete window.WebAssembly");
  await page.goto(SITE + LINK);
  await page.getByText("need WebAssembly").waitFor();
});

test("a link whose end is damaged keeps its secret", async () => {
  const page = await visit(host(""), { reducedMotion: "reduce" });
  for (const address of [`${LINK}.`, "index.html?figure=miss+you&secret.", "index.html?figure=miss+you&secre"]) {
    await page.goto(SITE + address);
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
