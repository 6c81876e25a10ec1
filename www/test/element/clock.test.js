// The tests' own clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, eventually, fastForward, host, visit } from "../support/harness.js";

test("fast-forwarding runs the frames and timeouts of that time, and real time goes on from there", async () => {
  const page = await visit(host(""));
  const { times, heard } = await page.evaluate(async () => {
    Object.assign(window, { times: [], heard: [] });
    requestAnimationFrame(function frame(time) {
      times.push(time);
      requestAnimationFrame(frame);
    });
    for (const delay of [100_200, 50_001, 50_000]) setTimeout(() => heard.push(delay), delay);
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
