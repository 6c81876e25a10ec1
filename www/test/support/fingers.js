import { refreshes } from "./harness.js";

/** Touches that go through the browser's own handling of gestures. Points are `[x, y]` in the viewport. */
export async function fingers(page, frame = page) {
  const tab = await page.context().newCDPSession(page);
  let down = [];
  const send = async (type, points) => {
    const touchPoints = points.map(({ id, at: [x, y] }) => ({ id, x, y }));
    await tab.send("Input.dispatchTouchEvent", { type, touchPoints });
    // The browser answers without waiting for a passive listener. By its next frame the page has heard.
    await refreshes(page, 1);
  };

  const hand = {
    /** How many are down. */
    count: () => down.length,
    /** These fingers land together. */
    press(...points) {
      for (const at of points) down.push({ id: (down.at(-1)?.id ?? -1) + 1, at });
      return send("touchStart", down);
    },
    /** Moves each finger that is down by its own offset, over a dozen frames. */
    async drag(...offsets) {
      for (let step = 0; step < 12; step++) {
        down = down.map(({ id, at }, index) => ({ id, at: at.map((from, axis) => from + offsets[index][axis] / 12) }));
        await send("touchMove", down);
      }
    },
    /** A slow machine must not turn a quick gesture into a press that is held, so long timers stand still. */
    async withoutHolding(gesture) {
      await frame.evaluate(() => {
        window.realTimeout = setTimeout;
        window.setTimeout = (task, delay) => realTimeout(task, delay < 250 ? delay : 1e9);
      });
      await gesture();
      await frame.evaluate(() => void Object.assign(window, { setTimeout: realTimeout }));
    },
    /** One finger lands, and goes by each offset in turn. It stays down. */
    swipe: (from, ...offsets) =>
      hand.withoutHolding(async () => {
        await hand.press(from);
        for (const offset of offsets) await hand.drag(offset);
      }),
    liftFirst: () => send("touchEnd", down.splice(0, 1)),
    lift: () => send("touchEnd", down.splice(0)),
    cancel() {
      down = [];
      return send("touchCancel", []);
    },
  };
  return hand;
}

/** Taps, and returns a snapshot after each of these stretches of the sky's time, in seconds. */
export async function statesAfterTap(page, at, stretches) {
  const hand = await fingers(page);
  await page.evaluate((stretches) => {
    const watch = async () => {
      const states = [];
      stopClock();
      for (const seconds of stretches) states.push(await fastForward(seconds, 20).then(() => sky.snapshot()));
      return states;
    };
    window.states = new Promise((resolve) => addEventListener("pointerup", () => resolve(watch()), { once: true }));
  }, stretches);
  await hand.withoutHolding(() => hand.press(at));
  await hand.lift();
  return JSON.parse(await page.evaluate(() => states.then(JSON.stringify)));
}
