// The benchmark's Chromium, which paints on the GPU where there is one, as a visitor's does.

import type { Browser } from "playwright-core";
import { launchChromium } from "../../scripts/lib/chromium.js";
import { IS_SOFTWARE_ASKED } from "./flags.js";
import { gpuName } from "./gpu.js";

async function findGpu(): Promise<string | undefined> {
  const browser = await launchChromium("--enable-gpu");
  try {
    const session = await browser.newBrowserCDPSession();
    return gpuName((await session.send("SystemInfo.getInfo")).gpu);
  } finally {
    await browser.close();
  }
}

const gpu = IS_SOFTWARE_ASKED ? undefined : await findGpu();

/** What paints, in words for the report. */
export const RASTER = gpu
  ? `GPU raster on ${gpu}`
  : `software raster (${IS_SOFTWARE_ASKED ? "as asked" : "no GPU found"})`;

export function launch(...args: string[]): Promise<Browser> {
  return launchChromium(...(gpu ? ["--enable-gpu"] : []), ...args);
}
