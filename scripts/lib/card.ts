// The picture that a link to the site shows in a chat or a feed.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "./chromium.js";
import { addToHeads, openGraph, SITE_FOLDER } from "./pages.js";
import { files, serve } from "./server.js";

const FILE = "card.jpg";

/** The size that Open Graph's readers ask for. */
const SIZE = { width: 1200, height: 630 };

/** Runs in the browser: a well sweeps in through the Milky Way, and gathers company. */
async function paint({ width, height }: typeof SIZE): Promise<string> {
  const { init, Sky }: typeof import("../../www/src/index.js") = await import(`${location.origin}/dist/starwell.mjs`);
  await init();
  const canvas = document.createElement("canvas");
  const sky = new Sky(canvas, 7);
  sky.preset("galaxy");
  sky.resize(width, height, 1);
  const steps = 120;
  for (let step = 0; step < steps; step++) {
    const along = step / steps;
    sky.point(1, width * (0.15 + 0.5 * along), height * (0.8 - 0.35 * Math.sin(2 * along)));
    sky.tick(1 / 60);
  }
  sky.draw();
  return canvas.toDataURL("image/jpeg", 0.9);
}

async function photograph(): Promise<Buffer> {
  const browser = await launchChromium();
  const server = await serve(files(SITE_FOLDER));
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    const dataUrl = await page.evaluate(paint, SIZE);
    const response = await fetch(dataUrl);
    return Buffer.from(await response.arrayBuffer());
  } finally {
    await browser.close();
    server.close();
  }
}

/** Open Graph takes only a picture's whole address, so this must know where the site will be. */
export async function addCard(site: URL): Promise<void> {
  writeFileSync(join(SITE_FOLDER, FILE), await photograph());
  // No og:url, with which a shared link would lose the query that holds its sky.
  addToHeads(() => [
    ...openGraph({
      image: new URL(FILE, site).href.replaceAll("&", "&amp;"),
      "image:width": SIZE.width,
      "image:height": SIZE.height,
      "image:alt": "Warm stars follow a blue light across the Milky Way.",
    }),
    '<meta name="twitter:card" content="summary_large_image">',
  ]);
}
