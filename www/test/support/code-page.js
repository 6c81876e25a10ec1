// The code page, as a reader handles it.

import { painted, visit } from "./harness.js";

export const PAGE = "www/code/index.html";
const WIDE = { viewport: { width: 1100, height: 800 } };
export const STILL = { ...WIDE, reducedMotion: "reduce" };

export const open = async (query, options = WIDE) => painted(await visit(PAGE + query, options));
export const field = (page, name) => page.getByRole("spinbutton", { name, exact: true });
export const counts = async (page) =>
  (await page.locator(".count").allTextContents()).map((text) => Number.parseInt(text, 10));
export const linked = async (page) =>
  Object.fromEntries(new URL(await page.getByRole("link").evaluate((a) => a.href)).searchParams);

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

export async function toPlayground(frame) {
  await frame.getByRole("link").click();
  await frame.waitForURL(/playground/);
  await painted(frame);
}
