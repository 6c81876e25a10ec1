// The tests' own clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, eventually, fastForward, host, refreshes, visit } from "../support/harness.js";

test("fast-forwarding runs the frames and timeouts of that time, and real time goes on from there", async () => {
  const page = await visit(host(""));
  const { times, heard } = await page.evaluate(async () => {
    Object.assign(window, { times: [], heard: [] });
    requestAnimationFrame(function frame(time) {
      times.push(time);
      if (times.length === 6000) setTimeout(() => heard.push("after the end"), 200);
      requestAnimationFrame(frame);
    });
    for (const delay of [50_001, 50_000]) setTimeout(() => heard.push(delay), delay);
    clearTimeout(setTimeout(() => heard.push("cancelled"), 10));
    await fastForward(100);
    return { times: [...times], heard: [...heard] };
  });
  assert.equal(times.length, 6000);
  assertNear(times[5999] - times[5939], 1000, 1e-6);
  assert.deepEqual(heard.sort(), [50_000, 50_001]);

  await eventually(() => page.evaluate(() => heard.length === 3 && times.length > 6002));
  await fastForward(page, 1);
  assert.ok(await page.evaluate(() => times.every((time, index) => time >= (times[index - 1] ?? 0))));
});

test("a stopped clock moves only when it is fast-forwarded", async () => {
  const page = await visit(host(""));
  await page.evaluate(() => {
    stopClock();
    Object.assign(window, { start: performance.now(), heard: [] });
    requestAnimationFrame(() => heard.push("frame"));
    setTimeout(() => heard.push("timeout"));
  });
  await refreshes(page, 3);
  assert.deepEqual(await page.evaluate(() => heard), []);
  await fastForward(page, 2);
  await refreshes(page, 3);
  assert.deepEqual(await page.evaluate(() => [heard, Math.round(performance.now() - start)]), [
    ["timeout", "frame"],
    2000,
  ]);
});
