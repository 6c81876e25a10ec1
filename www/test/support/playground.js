// The playground, as an author handles it.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { countPixels, PHONE as DENSE_PHONE, painted, SITE, visit } from "./harness.js";

export const PLAYGROUND = "www/playground/index.html";
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** With fewer pixels to paint, since the panel is what is tested. */
export const PHONE = { ...DENSE_PHONE, deviceScaleFactor: 1 };

/** Reduced motion keeps the sky still, which costs far less. */
export const STILL = { reducedMotion: "reduce" };

export async function open(query = "?seed=7", options = {}) {
  return painted(await visit(PLAYGROUND + query, { viewport: { width: 900, height: 600 }, ...STILL, ...options }));
}

/** Takes a page to another address. That costs a third of what a new page does. */
export async function goTo(page, address) {
  await page.goto(new URL(address, SITE).href);
  return painted(page.frames().at(-1));
}

/** The same as `open`, with every group of controls unfolded. */
export async function openAll(query, options) {
  const page = await open(query, options);
  const folded = page.locator("details:not([open]) summary");
  while (await folded.count()) await folded.first().click();
  return page;
}

export const query = (page) => page.evaluate(() => location.search);
export const notices = (page) => page.locator("#notices").innerText();
export const filmUnderWay = (page) => page.waitForFunction(() => document.querySelector("progress").value > 0);
export const field = (page, name) => page.locator(`input#${name}`);
export const slider = (page, name) => page.getByRole("slider", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const choose = (page, name) => page.getByRole("radio", { name }).click();
export const toggle = (page, name) => page.getByRole("checkbox", { name }).click();

export async function type(page, name, text) {
  await field(page, name).selectText();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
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
export function nightOf({ data }) {
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4 * 97) {
    const color = data.subarray(at, at + 3).join();
    counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  const [color] = [...counts].reduce((one, other) => (other[1] > one[1] ? other : one));
  return color.split(",").map(Number);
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
