// The scripted visit whose results tests/data/visits.json pins. tests/sky/released.rs plays the same one.

import { host, SITE, visit } from "./harness.js";

const NIGHT = [5, 8, 20];

/** Runs in a page. Returns the well, every tenth meteor and a coarse picture, at three moments of the visit. */
function playVisit(Sky, { seed, preset, options = {} }) {
  const [width, height, block] = [600, 300, 50];
  const canvas = document.createElement("canvas");
  const sky = new Sky(canvas, seed);
  sky.resize(width, height, 1);
  sky.preset(preset);
  sky.set("radius", 120);
  for (const [name, value] of Object.entries(options)) sky.set(name, value);

  const rounded = (number) => Number(number.toFixed(3));
  const picture = () => {
    sky.draw();
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const means = new Array((3 * width * height) / block ** 2).fill(0);
    for (let at = 0; at < width * height; at++) {
      const index = Math.floor(at / width / block) * (width / block) + Math.floor((at % width) / block);
      for (const channel of [0, 1, 2]) means[3 * index + channel] += data[4 * at + channel] / block ** 2;
    }
    return means.map((mean) => Number(mean.toFixed(2)));
  };

  const moments = [];
  for (let step = 1; step <= 400; step++) {
    if (step > 100 && step <= 200) sky.point(1, 100 + 4 * (step - 100), step <= 150 ? 100 : 200);
    else sky.release(1);
    sky.tick(1 / 60);
    if (![100, 180, 400].includes(step)) continue;
    const meteors = [...sky.meteors()].filter((_, at) => at % 50 < 2).map(rounded);
    moments.push({ step, held: sky.held, wells: [...sky.wells()].map(rounded), meteors, picture: picture() });
  }
  sky.free();
  return moments;
}

export async function play(choices) {
  const page = await visit(host(""));
  return page.evaluate(`import("${SITE}dist/starwell.mjs").then(async ({ init, Sky }) => {
    await init();
    return (${playVisit})(Sky, ${JSON.stringify(choices)});
  })`);
}

/** How many of a picture's block averages are off by more than a twentieth of their light. */
export function strayBlocks(picture, pinned) {
  return pinned.filter((mean, at) => Math.abs(picture[at] - mean) > 0.05 + 0.05 * (mean - NIGHT[at % 3])).length;
}
