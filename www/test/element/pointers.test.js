// Fingers and mice on a sky that shares its page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fingers } from "../support/fingers.js";
import {
  allHome,
  embed,
  noWell,
  PHONE,
  painted,
  refreshes,
  snapshot,
  someHeld,
  until,
  visit,
  wellAt,
} from "../support/harness.js";

for (const example of ["post", "iframe"]) {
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

  test(`${example}: a vertical swipe scrolls, and pulls nothing`, async () => {
    const { page, frame, hand, x, y } = await open();
    await hand.swipe([x, y], [6, -140]);
    await page.waitForFunction(() => scrollY > 60);
    assert.ok(noWell(await snapshot(frame)));
    assert.equal(await frame.evaluate(() => contacts), 0);
  });

  test(`${example}: a swipe scrolls even if it starts in an arc`, async () => {
    const { page, hand, x, y } = await open();
    await hand.swipe([x, y], [14, -9], [0, -200]);
    await page.waitForFunction(() => scrollY > 60);
  });

  test(`${example}: a pinch zooms`, async () => {
    const { page, frame, hand, x, y } = await open();
    await hand.withoutHolding(async () => {
      await hand.press([x - 20, y], [x + 20, y]);
      await hand.drag([-100, 0], [100, 0]);
    });
    await page.waitForFunction(() => visualViewport.scale > 1.5);
    assert.ok(noWell(await snapshot(frame)));
  });

  test(`${example}: a sideways drag pulls stars, even when it then turns upward`, async () => {
    const { page, frame, hand, x, y, width, height } = await open();
    await hand.press([x - 120, y]);
    await hand.drag([120, 0]);
    await hand.drag([0, -60]);
    assert.ok(someHeld(await wellAt(frame, width / 2, height / 2 - 60)));
    await assertUndisturbed(page, frame);
    await hand.lift();
    assert.ok(noWell(await until(frame, allHome)));
  });

  test(`${example}: a press that is held pulls stars any way, with no menu`, async () => {
    const { page, frame, hand, x, y, width, height } = await open();
    await hand.press([x, y + 60]);
    await until(frame, someHeld);
    const menu = () => sky.dispatchEvent(new Event("contextmenu", { cancelable: true }));
    assert.equal(await frame.evaluate(menu), false);
    await hand.drag([0, -120]);
    await wellAt(frame, width / 2, height / 2 - 60);
    await assertUndisturbed(page, frame);
    await hand.lift();
    assert.equal(await frame.evaluate(menu), true);
  });
}

test("fingers are independent", async () => {
  const page = await embed('<star-well touch=" Drag "></star-well>', PHONE);
  const hand = await fingers(page);
  await hand.press([50, 50], [300, 50]);
  await hand.drag([0, 120], [-60, 0]);
  await until(page, ({ wells: [a, b] }) => b && Math.abs(a.y - 170) + Math.abs(b.x - 240) < 0.2);
  await hand.liftFirst();
  await wellAt(page, 240, 50);
});

test("no tap, cancel or finger outside the box leaves a ghost well", async () => {
  for (const attributes of ["", 'touch="drag"', "backdrop"]) {
    const page = await embed(
      `<div style="position:relative;height:220px"><star-well ${attributes}></star-well></div>`,
      PHONE,
    );
    const hand = await fingers(page);
    await page.touchscreen.tap(100, 100);
    await refreshes(page, 30);
    assert.ok(noWell(await snapshot(page)), attributes);
    for (const end of [() => hand.cancel(), () => hand.drag([0, 300])]) {
      await hand.press([100, 100]);
      await wellAt(page, 100, 100);
      await end();
      await until(page, noWell);
    }
  }
});

test("the well lands under the pointer through scrolling, padding, borders and scale", async () => {
  const page = await embed(`
    <div id="pane" style="height:400px;overflow:auto"><div style="height:300px"></div>
      <div style="transform:scale(0.5, 0.75);transform-origin:0 0;height:2000px">
        <star-well style="width:600px;height:400px;margin-left:40px;padding:20px 30px;border:10px solid"></star-well>`);
  await page.evaluate(() => pane.scrollTo(0, 250));
  await refreshes(page, 3);
  await page.mouse.move(0.5 * (40 + 10 + 30 + 200), 50 + 0.75 * (10 + 20 + 90));
  await wellAt(page, 200, 90);
});

test("the well stays under a still mouse when the page moves", async () => {
  const page = await embed('<star-well style="height:400px"></star-well><div style="height:2000px"></div>');
  await page.mouse.move(300, 100);
  await wellAt(page, 300, 100);
  await page.mouse.wheel(0, 120);
  await wellAt(page, 300, 220);
  await page.evaluate(() => sky.style.setProperty("translate", "50px"));
  await wellAt(page, 250, 220);
  await page.mouse.wheel(0, 220);
  await until(page, noWell);
  await page.mouse.wheel(0, -340);
  await wellAt(page, 250, 100);
});

test("over a backdrop, links and text work and stars follow", async () => {
  const page = await painted(await visit("www/examples/backdrop.html"));
  await page.getByRole("heading").dblclick({ position: { x: 60, y: 20 } });
  assert.equal(await page.evaluate(() => String(getSelection()).trim()), "sky");
  await until(page, someHeld);
  await page.getByRole("link").click();
  assert.ok(page.url().endsWith("#how"));
  await page.locator("#how").hover();
  await until(page, noWell);
});

test("a backdrop's pause button can be clicked through the content", async () => {
  const page = await painted(await visit("www/examples/backdrop.html"));
  const { x, y } = await page.getByRole("button").boundingBox();
  for (const isPaused of [true, false]) {
    await page.mouse.click(x + 18, y + 18);
    assert.equal(await page.evaluate(() => sky.paused), isPaused);
  }
});

test("`contact` and `letgo` come once each, in order", async () => {
  const page = await embed('<star-well seed="7"></star-well>');
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["contact", "letgo"]) sky.addEventListener(type, () => heard.push(type));
  });
  await page.mouse.move(300, 200);
  await page.mouse.move(400, 220, { steps: 10 });
  await wellAt(page, 400, 220);
  await page.mouse.move(-5, -5);
  await until(page, allHome);
  assert.deepEqual(await page.evaluate(() => heard), ["contact", "letgo"]);
});

test("`letgo` also comes when a new seed or a removal ends the contact", async () => {
  for (const end of [() => void Object.assign(sky, { paused: true, seed: 8 }), () => sky.remove()]) {
    const page = await embed('<star-well seed="7"></star-well>');
    await page.mouse.move(300, 200);
    await until(page, someHeld);
    await page.evaluate(() => sky.addEventListener("letgo", () => Object.assign(window, { hasLetGo: true })));
    await page.evaluate(end);
    assert.equal(await page.evaluate(() => window.hasLetGo), true);
  }
});

test("a paused sky lets the page scroll, whatever its `touch`", async () => {
  const page = await embed('<star-well touch="drag" paused></star-well><div style="height:3000px"></div>', PHONE);
  const hand = await fingers(page);
  await hand.press([200, 200]);
  await hand.drag([0, -140]);
  await page.waitForFunction(() => scrollY > 60);
});

test("the pause button takes no click through an overlay, and follows no link", async () => {
  const covered = await embed(
    '<star-well backdrop style="position:fixed"></star-well><div style="position:fixed;inset:0;background:white"></div>',
  );
  await covered.mouse.click(780, 430);
  assert.equal(await covered.evaluate(() => sky.paused), false);

  const linked = await embed('<a href="#away"><star-well></star-well></a>');
  await linked.mouse.click(780, 430);
  assert.deepEqual(await linked.evaluate(() => [sky.paused, location.hash]), [true, ""]);
});

test("a backdrop's button works under a tint, and not under a modal's scrim", async () => {
  const page = await embed(`
    <header style="position:relative;isolation:isolate;height:450px"><star-well backdrop></star-well>
      <div style="position:absolute;inset:0;background:#0006"></div></header>
    <dialog id="modal">Hello</dialog><div id="scrim" hidden style="inset:0;background:#0000"></div>`);
  const isPausedByClick = async () => {
    await page.mouse.click(780, 430);
    return page.evaluate(() => [sky.paused, sky.play()][0]);
  };
  assert.equal(await isPausedByClick(), true);
  for (const position of ["fixed", "absolute"]) {
    await page.evaluate(
      (position) => Object.assign(scrim, { hidden: false }).style.setProperty("position", position),
      position,
    );
    assert.equal(await isPausedByClick(), false, position);
  }
  await page.evaluate(() => scrim.remove());
  await page.addStyleTag({ content: "header div { background: oklch(0.9 0 0) !important }" });
  assert.equal(await isPausedByClick(), false);
  await page.evaluate(() => [document.querySelector("header div").remove(), modal.showModal()]);
  assert.equal(await isPausedByClick(), false);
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

for (const example of ["backdrop", "essay"]) {
  test(`${example}: a sideways drag across the header pulls stars, and a swipe up scrolls and lets go`, async () => {
    const page = await painted(await visit(`www/examples/${example}.html`, PHONE));
    const { x, y } = await page.locator("star-well").first().boundingBox();
    const hand = await fingers(page);
    await hand.press([x + 250, y + 100]);
    await hand.drag([-180, 0]);
    // During a pan, Chromium holds each move back until the next.
    assert.ok(someHeld(await until(page, ({ wells: [well] }) => well?.x < 90 && well.y === 100)));
    await hand.lift();
    await until(page, noWell);
    await hand.swipe([x + 150, y + 250], [0, -120]);
    await page.waitForFunction(() => scrollY > 60);
    await until(page, noWell);
  });
}

test("the page's own wells never meet a pointer's, and wait out a pause", async () => {
  const page = await embed('<star-well seed="7"></star-well>');
  await page.mouse.move(600, 200);
  await page.evaluate(() => {
    for (const id of [0, 1, 2]) sky.point(id, 100 + id, 100);
    sky.point(3, Number.NaN, 0);
    sky.release(0);
    sky.release(1);
  });
  const xs = async (count) =>
    (await until(page, (state, count) => state.wells.length === count, count)).wells.map(({ x }) => x);
  assert.deepEqual((await xs(2)).sort(), [102, 600]);
  await page.mouse.move(-5, -5);
  await page.evaluate(() => [sky.pause(), sky.point(2, 300, 200)]);
  assert.deepEqual(await xs(1), [102]);
  await page.evaluate(() => sky.play());
  assert.ok(someHeld(await wellAt(page, 300, 200)));
});
