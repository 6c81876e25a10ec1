import assert from "node:assert/strict";
import { test } from "node:test";
import { Loop } from "../../src/mount/loop.js";

/** Milliseconds between two refreshes of a display at 50 Hz, which keeps the times whole. */
const REFRESH = 20;

/** A running loop in a window whose time the test moves. `frames` has each frame's seconds. */
function start(t, frame = () => {}) {
  const [requests, timers, frames] = [new Map(), new Map(), []];
  let [now, lastId] = [1000, 0];
  t.mock.method(performance, "now", () => now);
  const add = (map, value) => map.set(++lastId, value) && lastId;
  const hostWindow = {
    requestAnimationFrame: (callback) => add(requests, callback),
    cancelAnimationFrame: (id) => requests.delete(id),
    setTimeout: (task, delay) => add(timers, { task, due: now + delay }),
    clearTimeout: (id) => timers.delete(id),
  };
  const refresh = (count = 1, gap = REFRESH) => {
    for (let done = 0; done < count; done++) {
      now += gap;
      for (const [id, { task, due }] of [...timers]) if (due <= now && timers.delete(id)) task();
      for (const [id, callback] of [...requests]) if (requests.delete(id)) callback(now);
    }
  };
  const loop = new Loop(hostWindow, (seconds) => {
    frames.push(seconds);
    return frame(loop);
  });
  loop.running = true;
  return { loop, frames, refresh, waiting: () => ({ requests: requests.size, timers: timers.size }) };
}

const NOTHING = { requests: 0, timers: 0 };

test("it runs one frame for each refresh, with the seconds since the last", (t) => {
  const { loop, frames, refresh } = start(t);
  refresh(2);
  loop.running = true;
  loop.wake();
  refresh(1, 70);
  assert.deepEqual(frames, [0, 0.02, 0.07]);
});

test("stopped, it asks for nothing, and that time is left out when it starts again", (t) => {
  for (const pace of [undefined, 10]) {
    const { loop, frames, refresh, waiting } = start(t, () => pace);
    refresh();
    loop.running = false;
    loop.wake();
    assert.deepEqual([loop.running, waiting()], [false, NOTHING]);
    refresh(100);
    loop.running = true;
    refresh();
    assert.deepEqual(frames, [0, 0]);
  }
});

test("a frame may stop the loop, or stop and start it, and never doubles it", (t) => {
  const stopping = start(t, (loop) => {
    loop.running = false;
  });
  stopping.refresh();
  assert.deepEqual(stopping.waiting(), NOTHING);

  const restarting = start(t, (loop) => {
    for (const shouldRun of [false, true]) loop.running = shouldRun;
  });
  restarting.refresh(5);
  assert.equal(restarting.frames.length, 5);
});

test("at rest it sleeps on a timer, and keeps a pace that does not divide the display's", (t) => {
  const { frames, refresh, waiting } = start(t, () => 21);
  refresh(500);
  assert.ok(Math.abs(frames.length - 210) <= 2, `${frames.length} frames in ten seconds`);
  assert.deepEqual(waiting(), { requests: 0, timers: 1 });
});

test("a pace near the display's own runs on every refresh", (t) => {
  const { frames, refresh } = start(t, () => 46);
  refresh(100);
  assert.equal(frames.length, 100);
});

test("`wake` cuts a rest short", (t) => {
  const { loop, frames, refresh } = start(t, () => 1);
  refresh(10);
  const before = frames.length;
  refresh();
  loop.wake();
  refresh();
  assert.equal(frames.length, before + 1);
});

test("after a stall it does not hurry to make up the frames that it missed", (t) => {
  const { frames, refresh } = start(t, () => 10);
  refresh(10);
  refresh(1, 5000);
  frames.length = 0;
  refresh(50);
  assert.ok(frames.length <= 11, `${frames.length} frames in a second`);
});
