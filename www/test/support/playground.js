// The playground, as an author handles it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { countPixels, groundOf, PHONE, painted, SITE, someHeld, until, visit } from "./harness.js";

export const PLAYGROUND = "www/playground/index.html";
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** With fewer pixels to paint, since the panel is what is tested. */
export { PHONE };

/** Reduced motion keeps the sky still, which costs far less. */
export const STILL = { reducedMotion: "reduce" };
export const MOVING = { reducedMotion: "no-preference" };

export async function open(query = "?seed=7", options = {}) {
  return painted(await visit(PLAYGROUND + query, { viewport: { width: 900, height: 600 }, ...STILL, ...options }));
}

/** Takes a page to another address. That costs a third of what a new page does. */
export async function goTo(page, address) {
  await page.goto(new URL(address, SITE).href);
  return painted(page.frames().at(-1));
}

/** The same as `open`, with the fine controls unfolded. */
export async function openAll(query, options) {
  const page = await open(query, options);
  await page.evaluate(() => document.querySelector("details:not([open]) summary")?.click());
  return page;
}

export const query = (page) => page.evaluate(() => location.search);
export const words = (page) => page.locator("#figure");
export const warning = (page) => page.locator("#illegible").textContent();
export const notices = (page) => page.locator("#notices").innerText();
export const filmUnderWay = (page) => page.waitForFunction(() => document.querySelector("progress").value > 0);
export const field = (page, name) => page.locator(`input#${name}`);
export const slider = (page, name) => page.getByRole("slider", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
/** The link's buttons are there twice, and the first are under the words. */
export const press = (page, name) => button(page, name).first().click();
export const choose = (page, name) => page.getByRole("radio", { name }).click();
export const toggle = (page, name) => page.getByRole("checkbox", { name }).click();

export async function type(page, name, text) {
  await field(page, name).selectText();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

/** Replaces the words, and leaves the field. Enter makes a new line there. */
export async function typeWords(page, text) {
  await words(page).selectText();
  await page.keyboard.type(text);
  await words(page).blur();
}

export async function choosePicture(page, name, mimeType, bytes) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Picture…")]);
  await chooser.setFiles({ name, mimeType, buffer: Buffer.from(bytes) });
}

/** A line of words, or the bar, keeps every home within the middle of the sky's height. */
export const inALine = ({ meteors }) =>
  meteors.length > 500 &&
  meteors.slice(0, sky.meteors).every(({ homeY }) => Math.abs(homeY / sky.offsetHeight - 0.5) < 0.3);

/** The playground with a picture of a bar. */
export async function withBar(query) {
  const bar =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect y="45" width="100" height="10"/></svg>';
  const page = await open(query, CLIPBOARD);
  await choosePicture(page, "bar.svg", "image/svg+xml", bar);
  await until(page, inALine);
  return page;
}

/** In any order. */
export async function assertQuery(page, expected) {
  const parts = (search) => search.slice(1).split("&").sort();
  assert.deepEqual(parts(await query(page)), parts(expected));
}

/** What a Copy button puts on the clipboard. */
export async function copied(page, what) {
  await press(page, what === "link" ? "Copy link" : `Copy the ${what}`);
  await page.getByText("Copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Presses a button, and returns the path of the file that it saves. */
export async function download(page, name, meanwhile = () => {}) {
  const saving = page.waitForEvent("download", { timeout: 300_000 });
  const [file] = await Promise.all([saving, press(page, name).then(meanwhile)]);
  // Beside the browser's own copy, where it is cleaned up, but with the name that says its type.
  const path = `${await file.path()}-${file.suggestedFilename()}`;
  await file.saveAs(path);
  return path;
}

export async function savedPicture(page) {
  return PNG.sync.read(readFileSync(await download(page, "Save PNG")));
}

/** A picture's commonest colour, as `[red, green, blue]`. */
export function nightOf(picture) {
  return groundOf(picture).split(",").map(Number);
}

/** The share of a picture's meteors that lie in the middle third of its height. */
export function shareInMiddle({ data }) {
  const middle = data.subarray(data.length / 3, (2 * data.length) / 3);
  return countPixels({ data: middle }, isWarm) / countPixels({ data }, isWarm);
}

/** As warm as any meteor. */
export const isWarm = (red, _, blue) => red > 90 && red > 1.8 * blue;

/** As bright and warm as a held meteor, or the heart of one in a figure. */
export const isEmber = (red, _, blue) => red > 215 && red > blue + 15;

export async function drag(page, name, share) {
  await slider(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider(page, name).boundingBox();
  await page.mouse.move(x + 0.1 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + share * width, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

// A CSS comment carries every character that HTML and templates care about.
const COLOR = 'gold /* "></script><b>&amp; {{ */';
export const TUNED_IN_GOLD = `?seed=7&preset=elastic&radius=200&spring=0.1&meteor-color=${encodeURIComponent(COLOR)}`;

/** Checks that an address has that sky, and that it runs. */
export async function assertTuned(page, address) {
  const frame = await goTo(page, address);
  const options = await frame.evaluate(() => [sky.seed, sky.preset, sky.radius, sky.meteorColor]);
  assert.deepEqual(options, [7, "elastic", 200, COLOR]);
  await frame.evaluate(() => sky.play());
  await frame.locator("star-well").hover();
  await until(frame, someHeld);
  await frame.evaluate(() => sky.pause());
  assert.deepEqual([page.logs, await page.locator("b").count()], [[], 0]);
}
