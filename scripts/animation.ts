// npm run animation: films the built sky for the README, as the playground's Save GIF does.

import { writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import "./build.js";
import { launchChromium } from "./lib/chromium.js";

const OUT = "docs/starwell.gif";

const FILM = `
  import { init } from "starwell";
  import { encode } from "./www/playground/films/gif.js";
  import { reelOf } from "./www/playground/films/reel.js";

  window.film = init().then(async () => {
    const scene = { preset: "company", options: [["seed", 7], ["followers", 6]] };
    const gif = await encode(reelOf(scene, { width: 780, height: 330, ratio: 1 }, 20));
    return new Uint8Array(await gif.arrayBuffer());
  });`;

const { outputFiles } = buildSync({ stdin: { contents: FILM, resolveDir: "." }, bundle: true, write: false });
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0]?.text });
  const gif = await page.evaluate<Uint8Array>("film");
  writeFileSync(OUT, gif);
  console.log(`${OUT}: ${gif.length} bytes`);
} finally {
  await browser.close();
}
