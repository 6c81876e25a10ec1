// The element's behaviour in all three engines, painted in the page and in a worker.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { testInEngines } from "../support/engines.js";
import { KEEP_WARNINGS, testEverywhere } from "../support/everywhere.js";
import { allHome, countPixels, groundOf, host, noWell, SCRIPT, SITE, someHeld } from "../support/harness.js";

const PINNED = JSON.parse(readFileSync("tests/data/seed-7.json"));

/** As bright and warm as a held meteor. */
const embers = (picture) => countPixels(picture, (red, _green, blue) => red > 200 && red > blue + 15);

for (const worker of ["", "worker"]) {
  testEverywhere(`behaviour ${worker ? "with" : "without"} a worker`, async (browser, t) => {
    const { open, run, move, click, press, seen } = browser;
    const until = (condition) => browser.until(`() => (${condition})(sky.snapshot())`);
    const embed = async (attributes, after = "") => {
      await browser.embed(
        `<style>html{background:#003}</style><star-well ${worker} seed="7" style="width:800px" ${attributes}></star-well>${after}`,
      );
      await move(900, 500);
    };

    await t.test("the page fills its window", async () => {
      await open(`${SITE}index.html?seed=7&${worker}`);
      assert.ok(
        await run(async () => (await sky.ready) && sky.offsetWidth === innerWidth && sky.offsetHeight === innerHeight),
      );
    });

    await t.test("seed 7 is the pinned sky, painted where it was asked to be", async () => {
      await embed("paused");
      const meteors = await run(() => sky.snapshot().meteors.flatMap(({ x, y, homeX, homeY }) => [x, y, homeX, homeY]));
      assert.equal(meteors.length, 480);
      assert.ok(PINNED.flat().every((number, index) => Math.abs(number - meteors[index]) < 0.001));
      const isHere = await run(() =>
        new Promise((resolve) => resolve(sky.shadowRoot.querySelector("canvas").getContext("2d"))).then(
          Boolean,
          () => false,
        ),
      );
      assert.equal(isHere, !worker);
    });

    await t.test("the three acts, with their events", async () => {
      // The light of a dozen followers is plain to tell from that of the orbits.
      await embed('radius="120"');
      await until(allHome);
      await run(() => {
        window.heard = [];
        for (const type of ["contact", "letgo"]) addEventListener(type, () => heard.push(type));
      });
      await seen((picture) => embers(picture) < 60);
      await move(300, 200);
      await until(({ wells }) => wells.some(({ x, y }) => Math.hypot(x - 300, y - 200) < 1));
      await seen((picture) => embers(picture) > 100);
      await move(900, 500);
      await until(allHome);
      await seen((picture) => embers(picture) < 60);
      assert.deepEqual(await run(() => heard), ["contact", "letgo"]);
    });

    await t.test("the keys steer, and the button pauses", async () => {
      await embed("");
      await press("Tab");
      await browser.until(() => document.activeElement === sky);
      await press("ArrowLeft");
      await until(someHeld);
      await press("Escape");
      await until(noWell);
      await click(778, 428);
      assert.equal(await run(() => sky.paused), true);
    });

    await t.test("options, size and transparency change live, and `toBlob` follows", async () => {
      await embed("paused", "<style>star-well{height:100vh}</style>");
      await run(() => void Object.assign(sky, { background: "#400" }));
      await seen((picture) => groundOf(picture) === "68,0,0");
      await run(
        () =>
          void Object.assign(sky, { preset: "galaxy", background: "transparent", style: "width:640px;height:360px" }),
      );
      await seen((picture) => groundOf(picture) === "0,0,51" && countPixels(picture, (red) => red > 50) > 10_000);
      await browser.until(async () => (await createImageBitmap(await sky.toBlob())).width === 640);
    });

    await t.test("words and a picture become figures", async () => {
      await embed('paused figure="Hello"');
      await seen((picture) => embers(picture) > 1000);
      await run(
        () =>
          void Object.assign(sky, {
            innerHTML: '<svg slot="figure" viewBox="0 0 20 20"><path d="M1 9h18v1H1z"/></svg>',
          }),
      );
      await until(({ meteors }) => meteors.slice(0, sky.meteors).every(({ y }) => Math.abs(y - 225) < 25));
    });

    await t.test("far away it is ready, and it runs once it is scrolled to", async () => {
      await embed("", "<style>star-well{margin-top:4000px}</style>");
      assert.equal(await run(() => sky.snapshot().frames), 0);
      await run(() => sky.scrollIntoView());
      await until((state) => state.frames > 3);
    });
  });
}

testInEngines(
  "where pixels that are read are scrambled, a figure gets one warning and the ordinary sky",
  async ({ open, run }) => {
    await open(host(`${KEEP_WARNINGS}${SCRIPT}<star-well figure="Hello"></star-well><star-well></star-well>`));
    await run(() => Promise.all([...document.querySelectorAll("star-well")].map((sky) => sky.ready)));
    assert.deepEqual(await run(() => [sky.snapshot().meteors.length, ...warnings]), [
      120,
      "star-well: the figure is left out, since this browser scrambles what is read from a canvas.",
    ]);
  },
  { engines: ["Firefox"], prefs: { "privacy.resistFingerprinting": true } },
);

testInEngines(
  "colours are exact when pixels that are read are scrambled",
  async ({ open, run, screenshot }) => {
    for (const [background, expected] of [
      ["transparent", "0,100,0"],
      ["rgb(200 0 0 / 50%)", "100,50,0"],
      ["color(srgb 0 0 0.4)", "0,0,102"],
    ]) {
      const tag = `<star-well paused background="${background}" style="position:fixed;inset:0"></star-well>`;
      await open(host(`${SCRIPT}<style>html{background:#006400}</style>${tag}`));
      await run(() => sky.ready);
      assert.equal(groundOf(PNG.sync.read(await screenshot())), expected);
    }
    const inForce = await run(async (address) => {
      const { init, Sky } = await import(address);
      await init();
      const bare = new Sky(document.createElement("canvas"));
      return ["transparent", "rgb(200 0 0 / 50%)", "oklab(1 0 0 / 0.2)"].map((color) => bare.set("background", color));
    }, `${SITE}dist/starwell.mjs`);
    assert.deepEqual(inForce, ["#00000000", "#c8000080", "#ffffff33"]);
  },
  { engines: ["Firefox"], prefs: { "privacy.resistFingerprinting": true } },
);
