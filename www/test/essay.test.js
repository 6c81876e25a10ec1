import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, painted, refreshes, visit } from "./harness.js";

const ESSAY = "www/examples/essay.html";

test("the caption follows the three acts", async () => {
  const page = await painted(await visit(ESSAY));
  const caption = page.locator("#caption");
  assert.match(await caption.innerText(), /^Arrival/);
  await page.locator("#story").hover();
  await caption.getByText("Contact.").waitFor();
  await caption.hover();
  await caption.getByText("Letting go.").waitFor();
});

test("on a phone only the skies in view run", async () => {
  const page = await painted(await visit(ESSAY, PHONE));
  const skies = page.locator("star-well");
  const paints = () => skies.evaluateAll((all) => all.map((sky) => sky.snapshot().frames));
  for (const sky of [skies.first(), skies.nth(2), skies.last()]) {
    await sky.scrollIntoViewIfNeeded();
    await refreshes(page, 10);
    const before = await paints();
    await refreshes(page, 20);
    const inView = await skies.evaluateAll((all) =>
      all.map((sky) => sky.getBoundingClientRect()).map(({ top, bottom }) => bottom >= 0 && top <= innerHeight),
    );
    assert.deepEqual(
      (await paints()).map((count, index) => count > before[index]),
      inView,
    );
    assert.ok(inView.includes(true) && inView.includes(false));
  }
});
