// Fingers and pens on a sky that shares its page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fingers, statesAfterTap } from "../support/fingers.js";
import {
  allHome,
  embed,
  eventually,
  fastForward,
  fastForwardUntil,
  host,
  noWell,
  PHONE,
  painted,
  refreshes,
  SCRIPT,
  SITE,
  snapshot,
  someHeld,
  stopClock,
  until,
  visit,
  wellAt,
} from "../support/harness.js";
import { sweep } from "../support/sweep.js";

/** How far above a finger its well floats, unless it lands on a figure or the sky is the classic one. */
const FLOAT = 64;

for (const example of sweep(["post", "iframe"])) {
  /** The example on a phone, with the middle of its sky. */
  const open = async () => {
    const page = await visit(`www/examples/${example}.html`, PHONE);
    const frame = await painted(page.frames().at(-1));
    const { x, y, width, height } = await frame.locator("star-well").boundingBox();
    await frame.evaluate(() => {
      window.contacts = 0;
      sky.addEventListener("contact", () => window.contacts++);
    });
    return { page, frame, hand: await fingers(page, frame), x: x + width / 2, y: y + height / 2, width, height };
  };
  const assertUndisturbed = async (page, frame) => {
    assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
    assert.equal(await frame.evaluate(() => String(getSelection())), "");
  };

  test(`${example}: a swipe scrolls, and stars gather where it landed until a second after it lifts`, async () => {
    const { page, frame, hand, x, y, width, height } = await open();
    await hand.swipe([x, y], [6, -140]);
    await page.waitForFunction(() => scrollY > 60);
    await stopClock(frame);
    await fastForward(frame, 3, 10);
    await hand.lift();
    await fastForward(frame, 0.9, 10);
    assert.ok(someHeld(await wellAt(frame, width / 2, height / 2)));
    await fastForward(frame, 0.4, 10);
    assert.ok(noWell(await snapshot(frame)));
    await fastForwardUntil(frame, allHome);
    assert.equal(await frame.evaluate(() => contacts), 1);
  });

  test(`${example}: a swipe scrolls even if it starts in an arc`, async () => {
    const { page, hand, x, y } = await open();
    await hand.swipe([x, y], [14, -9], [0, -200]);
    await page.waitForFunction(() => scrollY > 60);
  });

  for (const rest of sweep([0.05, 1])) {
    test(`${example}: two fingers zoom, and pull nothing, after they have rested for ${rest} s`, async () => {
      const { page, frame, hand, x, y } = await open();
      await stopClock(frame);
      await hand.press([x - 20, y]);
      await fastForward(frame, 0.1, 10);
      await hand.press([x + 20, y]);
      await fastForward(frame, rest, 10);
      assert.ok(noWell(await snapshot(frame)));
      await hand.drag([-100, 0], [100, 0]);
      await page.waitForFunction(() => visualViewport.scale > 1.5);
      assert.ok(noWell(await snapshot(frame)));
    });
  }

  test(`${example}: a sideways drag pulls stars, even when it then turns upward`, async () => {
    const { page, frame, hand, x, y, width, height } = await open();
    await hand.swipe([x - 120, y + 60], [120, 0], [0, -60]);
    await wellAt(frame, width / 2, height / 2 - FLOAT);
    await until(frame, someHeld);
    await assertUndisturbed(page, frame);
    await hand.lift();
    assert.ok(noWell(await fastForwardUntil(frame, allHome)));
  });

  test(`${example}: a press that is held pulls stars any way, with no menu`, async () => {
    const { page, frame, hand, x, y, width, height } = await open();
    await hand.press([x, y + 60]);
    await until(frame, someHeld);
    const menu = () => sky.dispatchEvent(new Event("contextmenu", { cancelable: true }));
    assert.equal(await frame.evaluate(menu), false);
    await hand.drag([0, -60]);
    await wellAt(frame, width / 2, height / 2 - FLOAT);
    await assertUndisturbed(page, frame);
    await hand.lift();
    assert.equal(await frame.evaluate(menu), true);
  });
}

test("a scroll's well goes at once when a second finger lands, or the touch is cancelled", async () => {
  const page = await embed('<star-well style="height:600px"></star-well><div style="height:3000px"></div>', PHONE);
  const hand = await fingers(page);
  for (const end of [() => hand.cancel(), () => hand.press([300, 700])]) {
    await hand.swipe([100, 300], [0, -60]);
    await until(page, ({ wells }) => wells.length === 1);
    await end();
    await until(page, noWell);
  }
  await hand.lift();
  assert.ok(noWell(await snapshot(page)));
});

test("two fingers that rest still zoom when one of them is outside the sky", async () => {
  const [inside, outside] = [190, 230].map((y) => [200, y]);
  for (const order of sweep([
    [inside, outside],
    [outside, inside],
  ])) {
    const page = await embed('<star-well style="height:210px"></star-well>', PHONE);
    const hand = await fingers(page);
    await stopClock(page);
    await hand.press(...order);
    await fastForward(page, 1, 10);
    assert.ok(noWell(await snapshot(page)));
    await hand.drag(...order.map((at) => [0, at === inside ? -100 : 100]));
    await page.waitForFunction(() => visualViewport.scale > 1.5);
    await page.close();
  }
});

test("a finger that joins one that holds gets a well too", async () => {
  const page = await embed("<star-well></star-well>", PHONE);
  const hand = await fingers(page);
  await hand.press([150, 150]);
  await until(page, ({ wells }) => wells.length === 1);
  await hand.press([240, 150]);
  await hand.drag([-100, 0], [100, 0]);
  assert.deepEqual(await page.evaluate(() => [sky.snapshot().wells.length, visualViewport.scale]), [2, 1]);
});

test("a well floats within the part of a sky that is in view, even under a CSS scale", async () => {
  for (const scale of sweep([0.5, 1])) {
    const style = `height:600px;scale:${scale};transform-origin:0 0`;
    const page = await embed(
      `<star-well touch="drag" style="${style}"></star-well><div style="height:3000px"></div>`,
      PHONE,
    );
    await page.evaluate((top) => scrollTo(0, top), 200 * scale);
    await refreshes(page, 2);
    await (await fingers(page)).press([100 * scale, 24 * scale]);
    await wellAt(page, 100 + FLOAT, 224);
    await page.close();
  }
});

test("fingers are independent", async () => {
  const page = await embed('<star-well touch=" Drag " preset="original" style="height:220px"></star-well>', PHONE);
  const hand = await fingers(page);
  await hand.press([50, 50], [300, 50]);
  await hand.drag([0, 120], [-60, 0]);
  await until(page, ({ wells: [a, b] }) => b && Math.abs(a.y - 170) + Math.abs(b.x - 240) < 0.2);
  await hand.liftFirst();
  await wellAt(page, 240, 50);
});

test("no cancel or finger outside the box leaves a ghost well", async () => {
  for (const attributes of sweep(["", 'touch="drag"', "backdrop"])) {
    const page = await embed(
      `<div style="position:relative;height:220px"><star-well style="height:220px" ${attributes}></star-well></div>`,
      PHONE,
    );
    const hand = await fingers(page);
    for (const end of [() => hand.cancel(), () => hand.drag([0, 300])]) {
      await hand.press([100, 100]);
      await wellAt(page, 100, 100 - FLOAT);
      await end();
      await until(page, noWell);
    }
    await page.close();
  }
});

test("a paused sky lets the page scroll, whatever its `touch`", async () => {
  const page = await embed('<star-well touch="drag" paused></star-well><div style="height:3000px"></div>', PHONE);
  const hand = await fingers(page);
  await hand.press([200, 200]);
  await hand.drag([0, -140]);
  await page.waitForFunction(() => scrollY > 60);
});

test("a finger pauses a backdrop through its content, with no click needed", async () => {
  const page = await embed('<star-well backdrop></star-well><div style="height:100vh;background:#0004"></div>', PHONE);
  await page.evaluate(() =>
    addEventListener("click", (event) => event.isTrusted && event.stopImmediatePropagation(), true),
  );
  const { x, y } = await page.getByRole("button").boundingBox();
  await page.touchscreen.tap(x + 18, y + 18);
  await page.waitForFunction(() => sky.paused);
});

for (const example of sweep(["backdrop", "essay"])) {
  test(`${example}: a sideways drag across the header pulls stars, and a swipe up scrolls and lets go`, async () => {
    const page = await painted(await visit(`www/examples/${example}.html`, PHONE));
    const { x, y } = await page.locator("star-well").first().boundingBox();
    const hand = await fingers(page);
    await hand.press([x + 250, y + 100]);
    await hand.drag([-180, 0]);
    // During a pan, Chromium holds each move back until the next.
    assert.ok(someHeld(await until(page, ({ wells: [well] }) => well?.x < 90 && well.y <= 100)));
    await hand.lift();
    await until(page, noWell);
    await hand.swipe([x + 150, y + 250], [0, -120]);
    await page.waitForFunction(() => scrollY > 60);
    await until(page, noWell);
  });
}

test("after a tap, stars follow for about a second and go home", async () => {
  for (const attributes of sweep(["", 'touch="drag"', "backdrop"])) {
    const sky = `<star-well seed="7" style="height:220px" ${attributes}></star-well>`;
    const page = await embed(`<div style="position:relative;height:220px">${sky}</div>`, PHONE);
    const [during, after] = await statesAfterTap(page, [190, 120], [0.9, 0.4]);
    assert.ok(someHeld(during), attributes);
    assert.deepEqual([during.wells, after.wells], [[{ x: 190, y: 120 }], []]);
    await fastForwardUntil(page, allHome);
    await page.close();
  }
});

test("a drag or a hold lets go when it lifts", async () => {
  const page = await embed('<star-well touch="drag"></star-well>', PHONE);
  const hand = await fingers(page);
  await stopClock(page);
  for (const gesture of [() => hand.drag([60, 0]), () => fastForward(page, 0.4)]) {
    await hand.press([100, 100]);
    await gesture();
    await page.evaluate(() => addEventListener("pointerup", () => (window.left = sky.snapshot().wells.length)));
    await hand.lift();
    assert.equal(await page.evaluate(() => left), 0);
  }
});

for (const [name, style, places] of sweep([
  [
    "a whole phone",
    "height:844px",
    [
      [60, 700],
      [195, 420],
      [330, 200],
      [195, 50],
      [20, 10],
    ],
  ],
  [
    "a short sky",
    "height:197px",
    [
      [100, 180],
      [195, 100],
      [300, 60],
      [150, 15],
    ],
  ],
])) {
  test(`in ${name}, the well and its stars are clear of the thumb`, async (t) => {
    const page = await embed(`<star-well seed="7" touch="drag" style="${style}"></star-well>`, PHONE);
    const hand = await fingers(page);
    const followers = [];
    await stopClock(page);
    for (const [x, y] of places) {
      const isClear = (at) => Math.hypot(at.x - x, at.y - y) > 27 && (at.y < y || Math.abs(at.x - x) > 27);
      await hand.press([x, y]);
      await fastForward(page, 2, 20);
      const {
        wells: [well],
        meteors,
      } = await snapshot(page);
      assert.ok(isClear(well) && well.y > 20 && well.x > 20 && well.x < 370, JSON.stringify(well));
      followers.push(...meteors.filter(({ held }) => held).map(isClear));
      await hand.lift();
      await fastForward(page, 2, 10);
    }
    const clear = followers.filter(Boolean).length;
    t.diagnostic(`${clear} of ${followers.length} are clear`);
    assert.ok(followers.length > 12 && clear >= 0.8 * followers.length);
  });
}

test("a well floats whatever the options, but for the classic sketch and a finger that lands on a figure", async () => {
  for (const [query, y, rise] of [
    ["preset=galaxy&stars=900", 400, FLOAT],
    ["preset=original", 400, 0],
    ["figure=Hi", 400, 0],
    ["figure=Hi", 780, FLOAT],
  ]) {
    const page = await painted(await visit(`index.html?${query}`, PHONE));
    await (await fingers(page)).press([200, y]);
    await fastForward(page, 3, 20);
    await wellAt(page, 200, y - rise);
    await page.close();
  }
});

for (const [name, open] of sweep([
  ["a page", (tag) => embed(tag, PHONE)],
  ["a frame", (tag) => visit(host(`<iframe src="${host(SCRIPT + tag)}" style="border:0;width:100%"></iframe>`), PHONE)],
  [
    "a page with no viewport tag",
    (tag) => embed(`${tag}<script>document.querySelector("[name]").remove()</script>`, PHONE),
  ],
])) {
  test(`in ${name}, a visitor who has zoomed in on a \`drag\` sky can pinch back out`, async () => {
    const page = await open('<star-well touch="drag" style="height:100vh"></star-well>');
    const canvas = (await painted(page.frames().at(-1))).locator("canvas");
    const touchAction = (expected) =>
      eventually(async () => (await canvas.evaluate((canvas) => getComputedStyle(canvas).touchAction)) === expected);
    const tab = await page.context().newCDPSession(page);
    const scale = await page.evaluate(() => visualViewport.scale);
    await touchAction("none");
    await tab.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 * scale });
    await touchAction("manipulation");
    await tab.send("Emulation.setPageScaleFactor", { pageScaleFactor: scale });
    await touchAction("none");
  });
}

test("a pen keeps a sideways drag from becoming a pan, and leaves a swipe to the page", async () => {
  const page = await embed("<star-well></star-well>", PHONE);
  // An emulated pen never pans, so these are the events that a tablet sends.
  const stroke = ([x, y]) => {
    const send = (type, clientX, clientY) =>
      sky.dispatchEvent(new PointerEvent(type, { pointerType: "pen", pointerId: 9, clientX, clientY }));
    send("pointerdown", 100, 100);
    send("pointermove", 100 + x, 100 + y);
    const isKept = !sky.dispatchEvent(new Event("touchmove", { cancelable: true }));
    const wells = sky.snapshot().wells.length;
    send(isKept ? "pointerup" : "pointercancel", 0, 0);
    return [isKept, wells, sky.snapshot().wells.length];
  };
  assert.deepEqual(await page.evaluate(stroke, [30, 0]), [true, 1, 0]);
  assert.deepEqual(await page.evaluate(stroke, [0, 30]), [false, 0, 0]);
});

for (const example of sweep(["backdrop", "essay"])) {
  test(`${example}: on a desktop with touch, a drag to the right does not go Back`, async () => {
    const page = await visit(host("The page before"), { hasTouch: true });
    await page.mouse.click(5, 5);
    await page.goto(`${SITE}www/examples/${example}.html`);
    const hand = await fingers(await painted(page));
    await hand.press([100, 120]);
    await hand.drag([500, 0]);
    await hand.lift();
    await refreshes(page, 30);
    assert.match(page.url(), /examples/);
    assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).overscrollBehaviorX), "auto");
  });
}
