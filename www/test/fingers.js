import { refreshes } from "./harness.js";

/** Touches that go through the browser's own handling of gestures. Points are `[x, y]` in the viewport. */
export async function fingers(page) {
  const tab = await page.context().newCDPSession(page);
  let down = [];
  const send = (type, points) =>
    tab.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ id, at: [x, y] }) => ({ id, x, y })) });

  return {
    async press(...points) {
      for (const at of points) {
        down.push({ id: down.length, at });
        await send("touchStart", down);
      }
    },
    /** Moves each finger that is down by its own offset, over a dozen frames. */
    async drag(...offsets) {
      for (let step = 0; step < 12; step++) {
        down = down.map(({ id, at }, index) => ({ id, at: at.map((from, axis) => from + offsets[index][axis] / 12) }));
        await send("touchMove", down);
        await refreshes(page, 1);
      }
    },
    liftFirst: () => send("touchEnd", down.splice(0, 1)),
    lift: () => send("touchEnd", down.splice(0)),
    cancel() {
      down = [];
      return send("touchCancel", []);
    },
  };
}
