// The bare `Sky`, and its two painters.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withSky } from "../support/bare-sky.js";
import { eventually } from "../support/eventually.js";
import { fingers } from "../support/fingers.js";
import { countPixels, PHONE, screen, visit } from "../support/harness.js";
import { sweep } from "../support/sweep.js";

test("`set` returns the value in force", async () => {
  const values = await withSky(({ sky }) => [
    sky.set("radius", 160),
    sky.set("radius", 1e9),
    sky.set("stars", 10.6),
    sky.set("spring", 0.6),
    sky.set("predict", 12),
    sky.set("background", "rebeccapurple"),
    sky.set("background", "transparent"),
  ]);
  assert.deepEqual(values, [160, 2000, 11, 0.6, 1, "#663399ff", "#00000000"]);
});

test("`meteors` and `wells` are copies of the state after the last step", async () => {
  const result = await withSky(({ sky }) => {
    sky.point(5, 400, 225);
    sky.tick(1 / 60);
    const [meteors, wells] = [sky.meteors(), sky.wells()];
    const flags = meteors.filter((_, index) => index % 5 === 4);
    const agrees = sky.held > 0 && sky.held === flags.filter((flag) => flag === 1).length;
    sky.set("stars", 200_000);
    sky.release(5);
    return [meteors.constructor.name, meteors.length, agrees, [...wells], sky.wells().length];
  });
  assert.deepEqual(result, ["Float32Array", 600, true, [400, 225], 0]);
});

test("a refusal is a clear Error, and the sky stays usable", async () => {
  const messages = await withSky(({ Sky, sky, refusal }) => {
    const taken = document.createElement("canvas");
    taken.getContext("bitmaprenderer");
    return [
      refusal(() => sky.preset("bouncy")),
      refusal(() => sky.set("gravity", 1)),
      refusal(() => sky.set(undefined, 1)),
      refusal(() => sky.set("radius", Number.NaN)),
      refusal(() => sky.set("radius", "far")),
      refusal(() => sky.set("background", "nightish")),
      refusal(() => new Sky(taken, 1)),
      refusal(() => new Sky(null, 1)),
      refusal(() => sky.draw()),
    ];
  });
  assert.deepEqual(messages, [
    "Sky has no preset named bouncy",
    "Sky has no option named gravity",
    "Sky has no option named undefined",
    "Sky needs a finite number for radius",
    "Sky needs a finite number for radius",
    "Sky needs a CSS colour for background",
    "Sky needs a canvas that has no context yet, or a 2D one",
    "Sky needs a canvas for new Sky(canvas, seed)",
    undefined,
  ]);
});

test("a missing argument, or one of the wrong kind, throws and says what is wanted", async () => {
  const messages = await withSky(({ Sky, sky, canvas, refusal }) =>
    [
      () => new Sky(canvas, { seed: 7 }),
      () => sky.figure("Hello"),
      () => sky.figure(),
      () => sky.point(400, 225),
      () => sky.tick(),
      () => sky.resize(800, 450),
      () => sky.release("1"),
      () => sky.preset("galaxy bouncy"),
      () => sky.point(1, Number.NaN, 0),
    ].map(refusal),
  );
  assert.deepEqual(messages, [
    "Sky needs a number, or nothing, for the seed of new Sky(canvas, seed)",
    ...Array(2).fill("Sky needs an ImageData, or null, for the picture of figure(picture, isSecret)"),
    "Sky needs a number for each argument of point(id, x, y)",
    "Sky needs a number for each argument of tick(seconds)",
    "Sky needs a number for each argument of resize(width, height, pixelRatio)",
    "Sky needs a number for each argument of release(id)",
    "Sky has no preset named bouncy",
    undefined,
  ]);
});

test("`preset` takes several names", async () => {
  const meteors = await withSky(({ sky }) => [sky.preset("galaxy original"), sky.meteors().length / 5][1]);
  assert.equal(meteors, 600);
});

test("in WebKitGTK it asks for a canvas that is painted in software", async () => {
  const userAgent = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/605.1.15";
  const isInSoftware = ({ canvas }) => canvas.getContext("2d").getContextAttributes().willReadFrequently;
  assert.deepEqual([await withSky(isInSoftware), await withSky(isInSoftware, null, { userAgent })], [false, true]);
});

test("a seed with a fraction is cut by the constructor, and rounded by `set`", async () => {
  const seeds = await withSky(({ Sky, canvas }) => {
    const homes = (sky) => [sky.resize(800, 450, 1), sky.meteors().join()][1];
    return [homes(new Sky(canvas, 7.6)) === homes(new Sky(canvas, 7)), new Sky(canvas).set("seed", 7.6)];
  });
  assert.deepEqual(seeds, [true, 8]);
});

test("no refusal wears wasm out, however often it comes", async () => {
  const [afterFree, ofOddities, held] = await withSky(({ Sky, sky, canvas, refusal }) => {
    const freed = new Sky(canvas, 1);
    freed.free();
    const members = Object.getOwnPropertyNames(Sky.prototype).filter((name) => name !== "constructor");
    const oddities = [Object.create(null), Symbol(), 1n, null];
    const [afterFree, ofOddities] = [new Set(), new Set()];
    for (let round = 0; round < 3000; round++) {
      for (const name of members)
        afterFree.add(refusal(() => freed[name](...(name === "figure" ? [null] : [1, 1, 1]))));
      const odd = oddities[round % oddities.length];
      for (const call of [() => sky.set(odd, 1), () => sky.preset(odd), () => sky.set("background", odd)]) {
        ofOddities.add(refusal(call).replace(/ \S+$/, ""));
      }
    }
    sky.point(1, 400, 225);
    sky.tick(0.1);
    sky.draw();
    return [[...afterFree], [...ofOddities], sky.held];
  });
  assert.deepEqual(afterFree, ["Sky cannot be used after free()"]);
  assert.deepEqual(ofOddities, ["Sky has no option named", "Sky needs a name for", "Sky needs a CSS colour for"]);
  assert.ok(held > 0);
});

test("`draw` paints over all that a program has drawn, on an OffscreenCanvas too", async () => {
  const left = await withSky(({ Sky }) => {
    const canvas = new OffscreenCanvas(300, 200);
    const [sky, context] = [new Sky(canvas, 7), canvas.getContext("2d")];
    sky.point(1, 20, 20);
    context.fillStyle = "lime";
    for (let frame = 0; frame < 2; frame++) {
      context.fillRect(0, 0, 300, 200);
      sky.tick(1 / 60);
      sky.draw();
    }
    return context
      .getImageData(0, 0, 300, 200)
      .data.filter((green, at, data) => at % 4 === 1 && green > data[at - 1] + 99).length;
  });
  assert.equal(left, 0);
});

test("`figure` takes a picture's ink, and says whether there is any", async () => {
  const result = await withSky(({ sky, refusal }) => {
    const [plain, picture] = [sky.meteors().join(), new ImageData(60, 30)];
    const isBlank = !sky.figure(picture);
    picture.data.fill(255, 0, 4 * 60 * 6);
    const hasInk = sky.figure(picture);
    const isInBar = sky
      .meteors()
      .slice(0, -5 * 120)
      .every((number, at) => at % 5 !== 3 || Math.abs(number - 225) < 34);
    sky.figure(null);
    const homes = (text) => text.split(",").filter((_, at) => at % 5 === 2);
    const isBack = `${homes(sky.meteors().join())}` === `${homes(plain)}`;
    return [isBlank, hasInk, isInBar, isBack, refusal(() => sky.figure(new ImageData(3000, 2000)))];
  });
  assert.deepEqual(result, [true, true, true, true, "Sky needs a figure of at most 2048 × 2048 pixels"]);
});

test("no number makes it panic, in either painter", async () => {
  const faults = await withSky(({ Sky, sky, canvas }) => {
    const odd = [Number.NaN, Infinity, -Infinity, 0, -1, 1e-320, 0.4, 300, 1e300];
    const faults = [];
    for (const [preset, stars] of [
      ["company", 50],
      ["galaxy", 20_000],
    ]) {
      sky.preset(preset);
      sky.set("stars", stars);
      for (const [index, a] of odd.entries()) {
        for (const b of [a, odd[(index + 1) % odd.length], 300]) {
          sky.resize(a, b, odd[(index + 3) % odd.length]);
          sky.point(a, a, b);
          sky.point(1, b, a);
          sky.release(b);
          sky.tick(a);
          sky.tick(0.1);
          sky.draw();
          const isSound = [...sky.meteors(), ...sky.wells()].every(Number.isFinite);
          if (!isSound || canvas.width * canvas.height > 8.4e6) faults.push([preset, a, b]);
        }
        new Sky(document.createElement("canvas"), a).free();
      }
    }
    return faults;
  });
  assert.deepEqual(faults, []);
});

for (const [name, ratio, colors] of sweep([
  ["the default colours", 1, {}],
  ["a fine screen", 2, {}],
  ["dark stars on a light page", 1, { background: "ivory", "star-color": "#223", "meteor-color": "brown" }],
  ["a transparent background", 2, { background: "transparent", "star-color": "rgb(255 0 80 / 70%)" }],
])) {
  test(`both painters give the same picture with ${name}`, async (t) => {
    const result = await withSky(
      ({ sky, canvas }, { ratio, colors }) => {
        const context = canvas.getContext("2d");
        let uploads = 0;
        context.putImageData = (...args) => {
          uploads++;
          CanvasRenderingContext2D.prototype.putImageData.apply(context, args);
        };
        const picture = (stars) => {
          sky.set("stars", stars);
          sky.draw();
          return [context.getImageData(0, 0, canvas.width, canvas.height).data, uploads];
        };
        sky.resize(640, 360, ratio);
        for (const [option, color] of Object.entries(colors)) sky.set(option, color);
        // A moving well brings out every kind of mark.
        for (let step = 0; step < 50; step++) {
          sky.point(1, 150 + 6 * step, 180);
          sky.tick(1 / 60);
        }
        const [[sparse, before], [dense, after]] = [picture(1880), picture(1881)];

        // As they would show over black and over white.
        const shown = (data, at, channel, under) => under + ((data[at + channel] - under) * data[at + 3]) / 255;
        const gap = (at, channel, under) =>
          Math.abs(shown(sparse, at, channel, under) - shown(dense, at, channel, under));
        const widestGap = (at, under) => Math.max(gap(at, 0, under), gap(at, 1, under), gap(at, 2, under));
        const differences = new Float32Array(sparse.length / 4).map((_, pixel) =>
          Math.max(widestGap(4 * pixel, 0), widestGap(4 * pixel, 255)),
        );
        const over = (limit) => differences.filter((difference) => difference > limit).length / differences.length;
        return { uploads: [before, after], slight: over(6), plain: over(48) * differences.length };
      },
      { ratio, colors },
    );
    t.diagnostic(JSON.stringify(result));
    assert.deepEqual(result.uploads, [0, 1]);
    // Only the rims of discs differ, and the one star that was added.
    assert.ok(result.slight < 0.004);
    assert.ok(result.plain <= 9);
  });
}

test("the example of a bare Sky answers the mouse", async () => {
  const page = await visit("www/examples/bare-sky.html", { viewport: { width: 800, height: 700 } });
  const canvas = page.locator("canvas");
  const warmth = async () => countPixels(await screen(canvas), (red, _, blue) => red > 200 && red > blue + 15);
  await page.waitForFunction(() => requests > 2);
  const before = await warmth();
  await canvas.hover();
  await eventually(async () => (await warmth()) > before + 40);
});

test("the example of a bare Sky answers a sideways drag", async () => {
  const page = await visit("www/examples/bare-sky.html", { ...PHONE, deviceScaleFactor: 3 });
  await page.waitForFunction(() => requests > 2);
  const canvas = page.locator("canvas");
  const warmth = async () => countPixels(await screen(canvas), (red, _, blue) => red > 200 && red > blue + 15);
  const [before, { x, y }, hand] = [await warmth(), await canvas.boundingBox(), await fingers(page)];
  await hand.press([x + 300, y + 100]);
  await hand.drag([-180, 0]);
  await eventually(async () => (await warmth()) > before + 300);
});
