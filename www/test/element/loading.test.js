// Loading in strict places, and failing well.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertIdle,
  assertRunning,
  countPixels,
  embed,
  host,
  isLit,
  painted,
  SCRIPT,
  screen,
  someHeld,
  until,
  visit,
} from "../support/harness.js";

const policy = (scripts) => ({
  "content-security-policy": `default-src 'none'; script-src ${scripts}; require-trusted-types-for 'script'`,
});
const TWO_SKIES = `${SCRIPT}<star-well><p>A picture of stars</p></star-well><star-well></star-well>`;

async function assertFallback(page, advice) {
  assert.ok(await page.getByText("A picture of stars").isVisible());
  const still = await screen(page.locator("star-well").last());
  assert.ok(countPixels(still, isLit) > 10 && countPixels(still, isLit) < 2000, "a dark sky with a few stars");
  assert.equal(await page.getByRole("button").count(), 0);
  const messages = page.logs.filter((text) => text.startsWith("star-well"));
  assert.equal(messages.length, 1);
  assert.match(messages[0], advice);
  await assertIdle(page);
}

test("under a strict policy with Trusted Types it runs, and makes no request", async () => {
  const page = await painted(await visit(host(TWO_SKIES, policy("'self' 'wasm-unsafe-eval'"))));
  await page.mouse.move(300, 200);
  await until(page, someHeld);
  const requests = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
  );
  assert.deepEqual(
    requests.filter((path) => path !== "/favicon.ico"),
    ["/starwell.js"],
  );
  assert.deepEqual(page.logs, []);
  assert.equal(await page.getByText("A picture of stars").isVisible(), false);
});

test("it runs from disk, and in a sandboxed iframe", async () => {
  await assertRunning(await painted(await visit(pathToFileURL("www/examples/post.html").href)));
  const page = await visit(
    host(`<iframe sandbox="allow-scripts" src="${host(`${SCRIPT}<star-well></star-well>`)}"></iframe>`),
  );
  const frame = await painted(page.frames()[1]);
  await frame.locator("star-well").hover();
  await until(frame, someHeld);
  assert.deepEqual(page.logs, []);
});

test("without WebAssembly the fallback shows", async () => {
  const page = await visit(host(`<script>delete window.WebAssembly</script>${TWO_SKIES}`));
  assert.equal(await page.evaluate(() => sky.ready), false);
  await assertFallback(page, /WebAssembly is missing.*Lockdown/);
  const afterUse = await page.evaluate(async () => {
    sky.play();
    sky.radius = 5;
    const late = document.body.appendChild(document.createElement("star-well"));
    return [sky.snapshot().meteors, await sky.toBlob().catch(String), await late.ready];
  });
  assert.deepEqual(afterUse, [[], "Error: star-well has no picture", false]);
});

test("when the policy refuses WebAssembly the fallback shows", async () => {
  const page = await visit(host(TWO_SKIES, policy("'self'")));
  assert.equal(await page.evaluate(() => sky.ready), false);
  await assertFallback(page, /Add 'wasm-unsafe-eval' to script-src/);
});

test("a trap stops every sky, and the fallback shows", async () => {
  const page = await embed(TWO_SKIES, { viewport: { width: 400, height: 600 } });
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillRect = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.getByText("A picture of stars").waitFor();
  await assertFallback(page, /WebAssembly stopped. Reload/);
});
