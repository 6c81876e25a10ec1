// No well outlives its pointer.

import { test } from "node:test";
import {
  elsewhere,
  embed,
  fastForwardUntil,
  host,
  noWell,
  painted,
  refreshes,
  SITE,
  stopClock,
  until,
  visit,
  wellAt,
} from "../support/harness.js";

for (const [name, locate] of [
  ["the same site", String],
  ["another site", elsewhere],
]) {
  test(`a backdrop lets go over an iframe from ${name}`, async () => {
    const frame = `<iframe src="${locate(host("Hello"))}" style="margin:100px 300px"></iframe>`;
    const page = await embed(`<star-well backdrop style="position:fixed"></star-well>${frame}`);
    // Beside another site's frame, a mouse is let go once it has been still for a while.
    await stopClock(page);
    for (const steps of [1, 40]) {
      await page.mouse.move(200, 150);
      await wellAt(page, 200, 150);
      await page.mouse.move(400, 150, { steps });
      await fastForwardUntil(page, noWell);
    }
  });

  test(`a sky in a frame from ${name} lets go when it scrolls from under a still mouse`, async () => {
    const address = locate(`${SITE}index.html`);
    const page = await visit(
      host(
        `<iframe src="${address}" width="600" height="300" style="border:0"></iframe><div style="height:2000px"></div>`,
      ),
    );
    const frame = await painted(page.frames()[1]);
    await page.mouse.move(300, 200, { steps: 5 });
    await wellAt(frame, 300, 200);
    await page.mouse.wheel(0, 150);
    await until(frame, noWell);
  });
}

test("a context menu lets go, since nothing tells where it is closed", async () => {
  const page = await embed("<star-well></star-well>");
  await page.mouse.move(300, 200);
  await wellAt(page, 300, 200);
  await page.mouse.down({ button: "right" });
  await until(page, noWell);
  await page.mouse.up({ button: "right" });
  await page.mouse.move(310, 200);
  await wellAt(page, 310, 200);
});

test("the mouse takes over from the arrow keys", async () => {
  const page = await embed("<star-well></star-well>");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await until(page, (state) => state.wells.length === 1);
  await page.mouse.move(100, 100);
  await wellAt(page, 100, 100);
});

test("a pen that lifts lets go", async () => {
  const page = await embed("<star-well></star-well>");
  const tab = await page.context().newCDPSession(page);
  const pen = (type) =>
    tab.send("Input.dispatchMouseEvent", { type, x: 300, y: 200, button: "left", clickCount: 1, pointerType: "pen" });
  await pen("mousePressed");
  await wellAt(page, 300, 200);
  await pen("mouseReleased");
  await page.evaluate(() => sky.style.setProperty("height", "400px"));
  await refreshes(page, 20);
  await until(page, noWell);
});
