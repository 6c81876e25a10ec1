// npm run animation: films the built sky for the README, as the playground's Save GIF does.

import { writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import "./build.js";
import { launchChromium } from "./lib/chromium.js";

const OUT = "docs/starwell.gif";

/** Few enough to keep the file under 1.5 MB. */
const COLORS = 80;

const FILM = `
  import { init } from "starwell";
  import { encode } from "./www/playground/films/gif.js";
  import { reelOf } from "./www/playground/films/reel.js";

  window.film = init().then(async () => {
    // Thinned for a small box.
    const options = Object.entries({ seed: 7, stars: 450, meteors: 60, followers: 5 });
    const gif = await encode(reelOf({ preset: "company", options }, { width: 840, height: 360, ratio: 1 }, 20), ${COLORS});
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
