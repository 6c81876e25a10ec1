// The full-window page: each kind of pointer, screen, frame and link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fingers } from "../support/fingers.js";
import { open } from "../support/full-window.js";
import {
  allHome,
  assertNear,
  assertRunning,
  eventually,
  fastForward,
  fastForwardUntil,
  host,
  noWell,
  PHONE,
  painted,
  refreshes,
  SITE,
  setHidden,
  snapshot,
  someHeld,
  until,
  visit,
  wellAt,
} from "../support/harness.js";

test("the well swings past its pointer, and in `original` it is the pointer", async () => {
  for (const [query, swings] of [
    ["", true],
    ["preset=original", false],
  ]) {
    const page = await open(query);
    await page.mouse.move(100, 200);
    await wellAt(page, 100, 200);
    await page.evaluate(() => {
      window.path = new Set();
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (frame) =>
        request((time) => {
          frame(time);
          path.add(Math.round(sky.snapshot().wells[0].x));
        });
    });
    await page.mouse.move(700, 200);
    await wellAt(page, 700, 200);
    // A frame counts for at most 0.1 s, so however slow they are, one finds the well past its pointer.
    assert.equal(await page.evaluate(() => [...path].some((x) => x > 710)), swings);
  }
});

test("a resize, a rotation or a new pixel ratio keeps the sky, sharp and never blank", async () => {
  const page = await open();
  const first = await snapshot(page);
  const tab = await page.context().newCDPSession(page);
  // This observer is younger than the sky's, so it sees what the browser is about to show.
  await page.evaluate(() => {
    window.blanks = 0;
    const canvas = sky.shadowRoot.querySelector("canvas");
    const isBlank = () => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[2] === 0;
    new ResizeObserver(() => (window.blanks += isBlank())).observe(sky);
  });
  for (const [width, height, ratio] of [
    [1000, 600, 1],
    [450, 800, 1],
    [450, 800, 2],
    [800, 448, 1.25],
  ]) {
    await tab.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: ratio, mobile: false });
    await page.waitForFunction(
      ([width, height]) => {
        const canvas = sky.shadowRoot.querySelector("canvas");
        return canvas.width === width && canvas.height === height;
      },
      [width * ratio, height * ratio],
    );
    for (const [index, { homeX, homeY }] of (await snapshot(page)).meteors.entries()) {
      assertNear(homeX / width, first.meteors[index].homeX / 800, 1e-5);
      assertNear(homeY / height, first.meteors[index].homeY / 450, 1e-5);
    }
  }
  assert.equal(await page.evaluate(() => blanks), 0);
});

test("it sleeps between paints at rest, and asks for every refresh from contact until all are home", async () => {
  const page = await open();
  // Whether the next frame is asked for from within this one, and not from a timer.
  const isEager = () =>
    page.evaluate(() => {
      const request = requestAnimationFrame;
      return new Promise((resolve) => {
        window.requestAnimationFrame = (frame) =>
          request((time) => {
            window.requestAnimationFrame = request;
            const before = requests;
            frame(time);
            resolve(requests > before);
          });
      });
    });
  const becomesLazy = () => eventually(async () => !(await isEager()));
  await becomesLazy();
  await page.evaluate(() => sky.setAttribute("wander", "24"));
  await becomesLazy();
  await page.evaluate(() => Object.assign(sky, { wander: null, homing: 0.005 }));
  await page.mouse.move(400, 200);
  await wellAt(page, 400, 200);
  await until(page, ({ meteors }) => meteors.some((m) => Math.hypot(m.x - m.homeX, m.y - m.homeY) > 50));
  assert.ok(await isEager());
  await page.mouse.move(-10, -10);
  await until(page, noWell);
  assert.ok(await isEager());
  await page.evaluate(() => sky.setAttribute("homing", "0.2"));
  await fastForward(page, 3, 10);
  await becomesLazy();
  assert.ok(allHome(await snapshot(page)));
});

test("a link that has a sentence's punctuation on its end gives the same sky", async () => {
  const page = await open("paused");
  for (const [ending, property, value] of [
    ["preset=elastic.", "preset", "elastic"],
    ["followers=6).", "followers", 6],
    ["star-color=gold!", "starColor", "gold"],
    ["star-color=#ffd700,", "starColor", "#ffd700"],
    ["background=rgb(1,2,3)", "background", "rgb(1,2,3)"],
    ["background=rgb(1,2,3)).", "background", "rgb(1,2,3)"],
    ["figure=Good night.", "figure", "Good night."],
  ]) {
    await page.goto(`${SITE}index.html?paused&${ending}`);
    assert.equal(await page.evaluate((property) => sky[property], property), value);
  }
  assert.deepEqual(page.logs, []);
});

test("a frame can start still, be translated, and choose its controls and touch", async () => {
  const query = "paused&play-label=Lancer&pause-label=<b>Stop</b>&controls=hidden&touch=drag";
  const page = await visit(host(`<iframe src="${SITE}index.html?${query}"></iframe>`));
  const frame = await painted(page.frames()[1]);
  assert.deepEqual(await frame.evaluate(() => [sky.paused, sky.controls, sky.touch]), [true, "hidden", "drag"]);
  await frame.getByRole("button", { name: "Lancer" }).click();
  await frame.getByRole("button", { name: "<b>Stop</b>" }).waitFor();
});

test("it is bare until it is touched, and then a finger can pause it, also after Play", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await open("", { ...PHONE, reducedMotion });
    const opacity = await page.getByRole("button").evaluate((button) => getComputedStyle(button).opacity);
    assert.equal(opacity, reducedMotion === "reduce" ? "1" : "0");
    await page.touchscreen.tap(...(reducedMotion === "reduce" ? [368, 822] : [100, 100]));
    await assertRunning(page);
    await page.touchscreen.tap(368, 822);
    await page.waitForFunction(() => sky.paused);
  }
});

test("a page that was zoomed while it was paused can be zoomed back", async () => {
  const page = await open("paused", PHONE);
  const hand = await fingers(page);
  const pinch = async (from, by) => {
    await hand.press([100 - from, 150], [100 + from, 150]);
    await hand.drag([-by, 0], [by, 0]);
    await hand.lift();
  };
  await pinch(25, 60);
  await page.waitForFunction(() => visualViewport.scale > 1.3);
  await page.evaluate(() => sky.play());
  await refreshes(page, 5);
  await pinch(90, -80);
  await page.waitForFunction(() => visualViewport.scale === 1);
});

test("the cursor is a faint dot, but for whoever needs the arrow", async () => {
  const cursor = (frame) => frame.evaluate(() => getComputedStyle(sky.shadowRoot.querySelector("canvas")).cursor);
  const page = await open();
  await eventually(async () => (await cursor(page)).startsWith("url("));
  await page.keyboard.press("Space");
  await eventually(async () => (await cursor(page)) === "auto");
  for (const options of [{ forcedColors: "active" }, { contrast: "more" }, { reducedMotion: "reduce" }])
    assert.equal(await cursor(await open("", options)), "auto", JSON.stringify(options));
  const framed = await visit(host(`<iframe src="${SITE}index.html"></iframe>`));
  assert.equal(await cursor(await painted(framed.frames()[1])), "auto");
});

test("the button keeps out of the unsafe area", async () => {
  const page = await open("controls=visible", PHONE);
  const tab = await page.context().newCDPSession(page);
  await tab.send("Emulation.setSafeAreaInsetsOverride", { insets: { bottom: 34, right: 20 } });
  const { x, y, width, height } = await page.getByRole("button").boundingBox();
  assert.deepEqual([x + width, y + height], [390 - 20, 844 - 34]);
});

test("the focus ring goes when the mouse takes over", async () => {
  const page = await open();
  const hasRing = () => page.evaluate(() => sky.matches(":focus-visible"));
  await page.keyboard.press("ArrowLeft");
  assert.equal(await hasRing(), true);
  await page.mouse.move(100, 100);
  assert.equal(await hasRing(), false);
});

test("keys before the script has loaded throw nothing", async () => {
  const page = await visit(host(""));
  await page.route("**/starwell.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto(`${SITE}index.html`);
  for (const key of ["Space", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => sky.hasAttribute("paused")), false);
});

test("a mouse, a pen and a finger each get a well, and a click is no departure", async () => {
  const page = await open("", { hasTouch: true });
  const tab = await page.context().newCDPSession(page);
  await page.mouse.click(100, 100);
  await tab.send("Input.dispatchMouseEvent", { type: "mouseMoved", x: 400, y: 100, pointerType: "pen" });
  await (await fingers(page)).press([700, 100]);
  const { wells } = await until(page, (state) => state.wells.length === 3);
  assert.deepEqual(
    wells.map((well) => well.x),
    [100, 400, 700],
  );
});

test("hiding the tab lets go", async () => {
  const page = await open();
  await page.mouse.move(400, 200);
  await until(page, someHeld);
  await setHidden(page, true);
  await setHidden(page, false);
  assert.ok(noWell(await fastForwardUntil(page, allHome)));
});

test("in an iframe it scrolls with its host and shows its button", async () => {
  const page = await visit(`${SITE}www/examples/iframe.html`);
  const frame = await painted(page.frames()[1]);
  assert.deepEqual(await frame.evaluate(() => [sky.touch, sky.controls, sky.preset]), ["scroll", "visible", "elastic"]);
});

test("a few follow in any sky, unless its link gives a reach of its own", async () => {
  const page = await open("paused");
  for (const [query, followers] of [
    ["", 6],
    ["?utm_source=feed&paused", 6],
    ["?seed=7", 6],
    ["?preset=elastic", 6],
    ["?radius=120", 0],
    ["?preset=original", 0],
    ["?followers=0", 0],
  ]) {
    await page.goto(`${SITE}index.html${query}`);
    assert.equal(await (await painted(page)).evaluate(() => sky.followers), followers, query);
  }
});

test("a first tap in the corner shows the button, and does not press it", async () => {
  const page = await open("", PHONE);
  await page.touchscreen.tap(368, 822);
  await page.waitForFunction(() => sky.controls === "visible");
  await assertRunning(page);
  assert.equal(await page.evaluate(() => sky.paused), false);
});
