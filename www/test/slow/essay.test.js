import assert from "node:assert/strict";
import { test } from "node:test";
import { assertIdle, eventually, fastForward, PHONE, painted, refreshes, visit } from "../support/harness.js";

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
  await skies.evaluateAll((all) => Promise.all(all.map((sky) => sky.ready)));
  const paints = () => skies.evaluateAll((all) => all.map((sky) => sky.snapshot().frames));
  for (const sky of [skies.first(), skies.nth(2), skies.last()]) {
    await sky.scrollIntoViewIfNeeded();
    await refreshes(page, 10);
    const inView = await skies.evaluateAll((all) =>
      all.map((sky) => sky.getBoundingClientRect()).map(({ top, bottom }) => bottom >= 0 && top <= innerHeight),
    );
    const before = await paints();
    await fastForward(page, 1, 10);
    const running = async () => (await paints()).map((count, index) => count > before[index]);
    // The first sky's frames are counted when its worker has painted them.
    await eventually(async () => (await running()).every((isRunning, index) => isRunning || !inView[index]));
    assert.deepEqual(await running(), inView);
    assert.ok(inView.includes(true) && inView.includes(false));
  }
});

test("the caption tells of a pause, and of reduced motion", async () => {
  const page = await painted(await visit(ESSAY, { reducedMotion: "reduce" }));
  const [story, caption] = [page.locator("#story"), page.locator("#caption")];
  await caption.getByText("Paused.").waitFor();
  await story.getByRole("button").click();
  await story.hover();
  await caption.getByText("Contact.").waitFor();
  await story.evaluate((sky) => sky.pause());
  await caption.getByText("Paused.").waitFor();
});

test("on a phone that lies on its side, the caption fits on the screen with its sky", async () => {
  const page = await visit(ESSAY, { ...PHONE, viewport: { width: 844, height: 390 } });
  assert.ok((await page.locator("figure").first().boundingBox()).height < 350);
});

const wellsOf = (skies) =>
  skies.evaluateAll((all) => all.map((sky) => sky.snapshot().wells.map(({ x }) => Math.round(x))));

test("one visitor crosses the four springs together, and gives way to a real pointer", async () => {
  const page = await painted(await visit(ESSAY, { viewport: { width: 900, height: 900 } }));
  const skies = page.locator(".springs star-well");
  await page.locator(".springs").scrollIntoViewIfNeeded();
  const differ = async () => {
    const wells = await wellsOf(skies);
    return wells.every((own) => own.length === 1) && new Set(wells.flat()).size === 4;
  };
  await eventually(differ);
  await skies.first().hover({ position: { x: 30, y: 30 } });
  await eventually(async () => JSON.stringify(await wellsOf(skies)) === "[[30],[],[],[]]");
  await page.mouse.move(0, 0);
  await eventually(differ);
});

test("under reduced motion nobody visits, and no frame is asked for", async () => {
  const page = await painted(await visit(ESSAY, { reducedMotion: "reduce" }));
  await page.locator(".springs").scrollIntoViewIfNeeded();
  await assertIdle(page);
  assert.deepEqual((await wellsOf(page.locator("star-well"))).flat(), []);
});

test("the code page stands beside the rule, and the caption names the tab only where there is one", async () => {
  const page = await visit(ESSAY, { viewport: { width: 1200, height: 700 }, reducedMotion: "reduce" });
  const figure = page.locator("figure.code");
  await figure.scrollIntoViewIfNeeded();
  const code = figure.frameLocator("iframe");
  await code.getByRole("spinbutton", { name: "spread" }).waitFor();
  assert.doesNotMatch(await figure.innerText(), /Open Code/);
  await page.setViewportSize({ width: 390, height: 700 });
  await code.getByRole("tab", { name: "Code" }).waitFor();
  assert.match(await figure.innerText(), /Open Code/);
});
