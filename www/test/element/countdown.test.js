// The manual's countdown, as it is written.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fastForward, figureSnapshot, host, PHONE, painted, stopClock, visit } from "../support/harness.js";
import { snippets } from "../support/markdown.js";

const { code } = snippets("docs/figures.md").find(({ code }) => code.includes("countdown"));

/** Runs before the page. It is then `now`, which only the test moves. */
function fixDate(date) {
  window.now = Date.parse(`${date}Z`);
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [window.now]));
    }

    static now() {
      return window.now;
    }
  };
}

async function openCountdown(options, date = "2026-12-29T23:59:59") {
  const before = `(${fixDate})("${date}")`;
  const page = await painted(await visit(host(code), { before, timezoneId: "UTC", ...options }));
  await stopClock(page);
  return page;
}

/** Sets the date, and runs frames until the words have changed. Returns the new words. */
function nextWords(page, date) {
  return page.evaluate(async (date) => {
    const before = sky.figure;
    window.now = Date.parse(`${date}Z`);
    for (let frame = 0; frame < 30 && sky.figure === before; frame++) await fastForward(0.05, 20);
    return sky.figure;
  }, date);
}

test("it counts days and seconds, and ends in a greeting", async () => {
  const page = await openCountdown(PHONE);
  assert.equal(await page.evaluate(() => sky.figure), "2 days\n00:00:01");
  for (const [date, words] of [
    ["2026-12-30T00:00:01.004", "1 day\n23:59:59"],
    ["2026-12-31T23:59:59.004", "00:00:01"],
    ["2027-01-01T00:00:00.004", "Happy\nNew Year"],
  ]) {
    assert.equal(await nextWords(page, date), words);
  }
  assert.deepEqual(page.logs, []);
});

test("someone who comes within a week of New Year is greeted, and anyone later counts to the next", async () => {
  for (const [date, words] of [
    ["2027-01-01T00:00:30", "Happy\nNew Year"],
    ["2031-01-07T23:00:00", "Happy\nNew Year"],
    ["2031-01-08T01:00:00", "357 days\n23:00:00"],
  ]) {
    const page = await openCountdown({ reducedMotion: "reduce" }, date);
    assert.equal(await page.evaluate(() => sky.figure), words);
  }
});

test("new digits are in place a third of a second after the change", async () => {
  const page = await openCountdown();
  await nextWords(page, "2026-12-31T23:00:00");
  await fastForward(page, 2, 20);
  assert.equal(await nextWords(page, "2026-12-31T23:00:01"), "00:59:59");
  await fastForward(page, 0.3, 20);
  const { meteors } = await figureSnapshot(page);
  const astray = meteors.filter(({ x, y, homeX, homeY }) => Math.hypot(x - homeX, y - homeY) > 5);
  assert.ok(astray.length < meteors.length / 20, `${astray.length} of ${meteors.length}`);
});
