// What a reader does with a page that has a sky, above the words "After the sky."

import assert from "node:assert/strict";
import { fingers } from "../support/fingers.js";
import { assertNear, noWell, PHONE, painted, someHeld, until, visit } from "../support/harness.js";

const DESKTOP = { viewport: { width: 1000, height: 800 } };

/** The options of the recipes for posts, and of those for components. */
export const POST = { seed: 7, preset: "elastic" };
export const COMPONENT = { seed: 7, tangentInertia: 0.9 };

export async function assertOptions(page, options) {
  const found = await page.evaluate((names) => names.map((name) => [name, sky[name]]), Object.keys(options));
  assert.deepEqual(Object.fromEntries(found), options);
}

/** The middle of the sky: in the viewport, and in its own box. */
async function middle(page) {
  const sky = page.locator("star-well").first();
  await sky.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await sky.boundingBox();
  assertNear(width / height, 16 / 9, 0.01);
  return { onScreen: [x + width / 2, y + height / 2], inSky: [width / 2, height / 2] };
}

const wellNear = ({ wells }, [x, y]) => wells.some((well) => Math.hypot(well.x - x, well.y - y) < 2);

/** Some star is held, and has come well away from its home. */
const someFollow = (state) => state.meteors.some((m) => m.held && Math.hypot(m.x - m.homeX, m.y - m.homeY) > 20);

/** The stars follow a mouse and let it go, and the console has nothing to complain of. */
export async function assertFollowsMouse(address, options, { hasCaption = false } = {}) {
  const page = await painted(await visit(address, DESKTOP));
  await assertOptions(page, options);
  const { onScreen, inSky } = await middle(page);
  await page.mouse.move(...onScreen, { steps: 5 });
  await until(page, wellNear, inSky);
  await until(page, someFollow);
  if (hasCaption) await page.getByText("You have company.").waitFor();
  await page.mouse.move(0, 0);
  await until(page, noWell);
  if (hasCaption) await page.getByText("They are going home.").waitFor();
  assert.deepEqual(
    page.logs.filter((text) => /star-well|hydrat|warn/i.test(text)),
    [],
  );
  await page.close();
}

export async function assertFollowsFinger(address) {
  const page = await painted(await visit(address, PHONE));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const [x, y] = (await middle(page)).onScreen;
  const hand = await fingers(page);
  await hand.press([x - 60, y]);
  await hand.drag([60, 0]);
  await until(page, someHeld);
  await hand.lift();
  await until(page, noWell);
  await page.close();
}

/** The text below the sky is where it was before any script ran. */
export async function assertHoldsPlace(address) {
  for (const device of [DESKTOP, PHONE]) {
    const before = await visit(address, { ...device, javaScriptEnabled: false });
    const after = await painted(await visit(address, device));
    const top = async (page) => (await page.getByText("After the sky.").boundingBox()).y;
    assertNear(await top(after), await top(before), 0.5);
    await Promise.all([before.close(), after.close()]);
  }
}

/** All that is asked of a page which comes whole from its server. */
export async function assertReadsWell(address, options, features) {
  await assertFollowsMouse(address, options, features);
  await assertFollowsFinger(address);
  await assertHoldsPlace(address);
}
