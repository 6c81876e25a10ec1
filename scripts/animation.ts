// npm run animation: films the built sky for the README.

import { statSync } from "node:fs";
import { buildSync } from "esbuild";
import { launchChromium } from "./lib/chromium.js";
import { run, which } from "./lib/shell.js";

const OUT = "docs/starwell.gif";
const FRAMES_PER_SECOND = 20;

const FILM = `
  import { init, Sky } from "starwell";
  import { DURATION, perform } from "./www/playground/acts.js";

  window.film = init().then(() => {
    const [canvas, width, height] = [document.createElement("canvas"), 840, 360];
    const sky = new Sky(canvas, 7);
    sky.resize(width, height, 1);
    return Array.from({ length: DURATION * ${FRAMES_PER_SECOND} }, (_, frame) => {
      perform(sky, frame / ${FRAMES_PER_SECOND}, width, height);
      sky.tick(1 / ${FRAMES_PER_SECOND});
      sky.draw();
      return canvas.toDataURL().split(",")[1];
    });
  });`;

if (!which("ffmpeg")) throw new Error("ffmpeg is missing. On Debian, run: sudo apt-get install ffmpeg");
await import("./build.js");

const browser = await launchChromium();
const page = await browser.newPage();
const { outputFiles } = buildSync({ stdin: { contents: FILM, resolveDir: "." }, bundle: true, write: false });
await page.addScriptTag({ content: outputFiles[0]?.text });
const frames = await page.evaluate<string[]>("film");
await browser.close();

// One palette and no dither, so that each frame stores only the few pixels that change.
const filter = "split[a][b];[a]palettegen=max_colors=96[palette];[b][palette]paletteuse=dither=none";
run("ffmpeg", ["-v", "error", "-y", "-f", "image2pipe", "-r", `${FRAMES_PER_SECOND}`, "-i", "-", "-vf", filter, OUT], {
  input: Buffer.concat(frames.map((frame) => Buffer.from(frame, "base64"))),
  stdio: ["pipe", "inherit", "inherit"],
});
console.log(`${OUT}: ${statSync(OUT).size} bytes`);
