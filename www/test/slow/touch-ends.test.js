// Whatever the page does in the middle of a touch, nothing is left of it once every finger is up.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { fingers } from "../support/fingers.js";
import { embed, fastForward, PHONE, replaceBody, snapshot, someHeld, until } from "../support/harness.js";
import { sweep } from "../support/sweep.js";

/** A sky in a box with some content, then a frame, and then a page to scroll. */
const post = (attributes) => `<div id="box" style="position:relative;height:220px">
  <star-well seed="7" ${attributes}></star-well>
  <p id="slide" style="position:absolute;inset:0;margin:0" ${attributes.includes("backdrop") ? "" : "hidden"}>Slide</p>
  </div><iframe style="width:100%;height:150px"></iframe><div style="height:3000px"></div>`;

/** Each runs in the page. */
const CHANGES = {
  "`worker` is toggled": () => sky.toggleAttribute("worker"),
  "`background` turns clear": () => Object.assign(sky, { background: sky.background === "#0000" ? "#000" : "#0000" }),
  "the sky is moved in the DOM": () => box.prepend(sky),
  "the content is replaced": () => slide.replaceWith(slide.cloneNode(true)),
  "`backdrop` is toggled": () => sky.toggleAttribute("backdrop"),
  "`touch` is changed": () => Object.assign(sky, { touch: sky.touch === "drag" ? "scroll" : "drag" }),
  "the sky is paused or played": () => sky.toggleAttribute("paused"),
};
const change = (page, name) => page.evaluate(`void (${CHANGES[name]})()`);

/** The wells, the claim on sideways pans, and the claim on every other gesture. */
function leftovers(page) {
  return page.evaluate(() => [
    sky.snapshot().wells.length,
    getComputedStyle(document.documentElement).overscrollBehaviorX,
    !sky.dispatchEvent(new Event("touchmove", { cancelable: true })),
  ]);
}
const NOTHING = [0, "auto", false];

for (const [name, attributes] of [
  ["`worker` is toggled", ""],
  ["`background` turns clear", ""],
  ["the sky is moved in the DOM", ""],
  ["the content is replaced", "backdrop"],
]) {
  test(`a drag ends, and the next swipe scrolls, after ${name}`, async () => {
    const page = await embed(post(attributes), PHONE);
    const hand = await fingers(page);
    await page.evaluate(() => addEventListener("letgo", () => Object.assign(window, { hasLetGo: true })));
    await hand.swipe([60, 150], [150, 0]);
    await until(page, someHeld);
    await change(page, name);
    // Onto the frame, which keeps the pointer's events to itself.
    await hand.drag([0, 150]);
    await hand.lift();
    await page.waitForFunction(() => window.hasLetGo);
    assert.deepEqual(await leftovers(page), NOTHING);
    await hand.swipe([200, 200], [0, -140]);
    await page.waitForFunction(() => scrollY > 60);
  });
}

test("a drag goes on steering, and scrolls nothing, after its canvas is replaced", async () => {
  const page = await embed(post('preset="original"'), PHONE);
  const hand = await fingers(page);
  await hand.swipe([60, 200], [100, 0]);
  await change(page, "`background` turns clear");
  await hand.drag([0, -150]);
  await until(page, ({ wells }) => wells[0]?.y < 51);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("any touches, mixed with any such changes, leave no well and no claim", async () => {
  const page = await embed(post(""), PHONE);
  const place = fc.tuple(fc.integer({ min: 60, max: 300 }), fc.integer({ min: 20, max: 170 }));
  const step = fc.oneof(
    fc.record({ press: place }),
    fc.record({ drag: fc.constantFrom([40, 0], [-25, 0], [0, 150], [0, -10]) }),
    fc.record({ change: fc.constantFrom(...Object.keys(CHANGES)) }),
    fc.record({ change: fc.constantFrom(...Object.keys(CHANGES)) }),
    fc.constantFrom({ hold: true }, { liftOne: true }),
  );
  const attributes = fc.constantFrom("", 'touch="drag"', "backdrop");
  const steps = fc.array(step, { minLength: 3, maxLength: 8 });
  let wellsSeen = 0;

  const play = async (attributes, first, steps, end) => {
    await replaceBody(page, post(attributes));
    await page.evaluate(() => scrollTo(0, 0));
    const hand = await fingers(page);
    for (const step of [{ press: first }, ...steps]) {
      if (step.press && hand.count() < 3) await hand.press(step.press);
      if (step.drag && hand.count() > 0) await hand.drag(...Array(3).fill(step.drag));
      if (step.change) await change(page, step.change);
      if (step.hold) await fastForward(page, 0.3, 10);
      if (step.liftOne && hand.count() > 0) await hand.liftFirst();
      wellsSeen += (await snapshot(page)).wells.length;
    }
    if (hand.count() > 0) await hand[end]();
    // A tap leaves its well for a while.
    await page.evaluate(() => sky.play());
    await fastForward(page, 1.5, 10);
    assert.deepEqual(await leftovers(page), NOTHING);
  };
  const property = fc.asyncProperty(attributes, place, steps, fc.constantFrom("lift", "lift", "cancel"), play);
  const numRuns = sweep(Array(40), 3).length;
  await fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  assert.ok(wellsSeen > numRuns);
});
