// Words and pictures in stars.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  allHome,
  assertIdle,
  assertNear,
  assertRunning,
  blankPage,
  countPixels,
  embed,
  eventually,
  fastForwardUntil,
  figureSnapshot,
  host,
  painted,
  replaceBody,
  SCRIPT,
  screen,
  seen,
  snapshot,
  someHeld,
  until,
  visit,
} from "../support/harness.js";
import { sweep } from "../support/sweep.js";

const RING = '<circle cx="50" cy="50" r="40" fill="none" stroke="black" stroke-width="0.8"/>';
const SVG = `<svg slot="figure" viewBox="0 0 100 100" aria-label="A ring">${RING}</svg>`;

const hasFigure = (state) => state.meteors.length >= 1200;
const homes = ({ meteors }) => meteors.map(({ homeX, homeY }) => [homeX, homeY]);
const isWarm = (red, _green, blue) => red > 90 && red > blue + 30;

/** The box that the homes lie in. */
function extent(state) {
  const [xs, ys] = [0, 1].map((axis) => homes(state).map((home) => home[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** In a sky of 800 × 450, where a round figure is 324 px across. */
const isRing = ({ meteors }) =>
  meteors.length > 200 &&
  meteors.slice(0, sky.meteors).every((m) => Math.abs(Math.hypot(m.homeX - 400, m.homeY - 225) - 158) < 8);

/** Runs in the page: gives the sky a picture of a ring on white. */
async function addPicture({ type, width, height, isBlank }) {
  const canvas = new OffscreenCanvas(width, height);
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "white", lineWidth: height / 100 });
  context.fillRect(0, 0, width, height);
  context.arc(width / 3, height / 2, height / 3, 0, 7);
  if (!isBlank) context.stroke();
  const src = URL.createObjectURL(await canvas.convertToBlob({ type, quality: 0.6 }));
  sky.replaceChildren(Object.assign(new Image(), { src, slot: "figure", alt: "Our logo" }));
}

for (const text of sweep([
  "The quick brown fox jumps over the lazy dog, and then it sleeps under the stars.",
  "I",
  "Hello",
  "مرحبا بالعالم",
  "星に願いを、こんにちは",
  "🌙",
])) {
  test(`"${text.slice(0, 20)}" is centred, fills its room and is the sky's name, at any size`, async () => {
    const page = await embed(`<star-well paused figure="${text}"></star-well>`);
    await page.getByRole("group", { name: text }).waitFor();
    for (const [width, height] of [
      [350, 197],
      [390, 844],
      [3840, 2160],
    ]) {
      await page.evaluate((size) => Object.assign(sky.style, size), { width: `${width}px`, height: `${height}px` });
      const box = await eventually(async () => {
        const box = extent(await figureSnapshot(page));
        return Math.hypot(box.x / width - 0.5, box.y / height - 0.5) < 0.01 && box;
      });
      assert.ok(Math.abs(Math.max(box.width / width / 0.84, box.height / height / 0.72) - 1) < 0.02);
      if (text.length > 70) assert.ok(box.height > 0.4 * height, "it wraps");
    }
    assert.deepEqual(page.logs, []);
  });
}

test("a well borrows part of a word, and it drifts back whole, in every preset", async () => {
  for (const preset of sweep(["company", "original", "elastic", "treacle", "sling", "galaxy"])) {
    const page = await embed(
      `<star-well figure="Hello" preset="${preset}" homing="0.3" background="#0008"></star-well>`,
    );
    await fastForwardUntil(page, allHome);
    await page.mouse.move(400, 225);
    const { meteors } = await until(page, someHeld);
    assert.ok(meteors.filter((meteor) => meteor.held).length < meteors.length / 3, preset);
    await page.mouse.move(-5, -5);
    await fastForwardUntil(page, ({ meteors }) =>
      meteors.slice(0, sky.meteors).every((m) => Math.hypot(m.x - m.homeX, m.y - m.homeY) < 2),
    );
    await page.close();
  }
});

test("a backdrop has a figure, and the keyboard borrows from one", async () => {
  const backdrop = await embed('<star-well backdrop figure="Hello" style="position:fixed"></star-well>');
  await backdrop.mouse.move(400, 225);
  assert.ok(hasFigure(await until(backdrop, someHeld)));
  const page = await embed('<star-well figure="Hello"></star-well>');
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await until(page, someHeld);
});

test("a change of figure is a drift, a paused sky shows it at once, and without one the seed's sky is back", async () => {
  const page = await embed('<star-well seed="7"></star-well>');
  // Until time has passed, a figure is in place at once.
  await assertRunning(page);
  const plain = await snapshot(page);
  for (const figure of ["Hello", "Bye", null]) {
    const [before, after] = await page.evaluate(
      (figure) => [sky.snapshot(), Object.assign(sky, { figure }).snapshot()],
      figure,
    );
    assert.notDeepEqual(homes(after).slice(0, 120), homes(before).slice(0, 120));
    const positions = ({ meteors }) => meteors.map(({ x, y }) => `${x} ${y}`);
    // From one figure to another they swap positions, and still none has moved.
    if (figure === "Bye") assert.deepEqual(positions(after).sort(), positions(before).sort());
    else if (figure) assert.deepEqual(positions(after).slice(0, 120), positions(before));
    // The sky's own are last beside a figure, and stay where they are.
    assert.deepEqual(positions(after).slice(-120), positions(before).slice(-120));
    await fastForwardUntil(page, allHome);
  }
  assert.deepEqual(homes(await snapshot(page)), homes(plain));
  const paused = await page.evaluate(() => Object.assign(sky, { paused: true, figure: "Now" }).snapshot());
  assert.ok(hasFigure(paused) && allHome(paused));
});

test("meteors, wander and radius suit a figure unless they are given", async () => {
  const page = await embed('<star-well figure="Hello" radius="33"></star-well>');
  const [meteors, wander, radius] = await page.evaluate(() => [sky.meteors, sky.wander, sky.radius]);
  assert.ok(meteors >= 1200 && wander < 3 && radius === 33);
  assert.equal(await page.evaluate(() => Object.assign(sky, { meteors: 120 }).snapshot().meteors.length), 120);
});

test("a web font that arrives late is used", async () => {
  const page = await embed('<star-well paused figure="iiii" style="font-family:Late,serif"></star-well>');
  const before = extent(await figureSnapshot(page));
  await page.addStyleTag({
    content: '@font-face { font-family: Late; src: local("Liberation Mono"), local("Courier New") }',
  });
  await eventually(async () => extent(await figureSnapshot(page)).height < 0.8 * before.height);
});

test("a line break holds, whatever `white-space` says", async () => {
  const page = await blankPage();
  const homesOf = async (figure, style) => {
    await replaceBody(page, `<p style="${style}"><star-well paused seed="7" figure="${figure}"></star-well></p>`);
    return homes(await snapshot(page));
  };
  const twoLines = await homesOf("Hi&#10;Jo", "");
  assert.notDeepEqual(await homesOf("Hi Jo", ""), twoLines);
  assert.deepEqual(await homesOf("Hi&#13;&#10;Jo", "white-space: nowrap"), twoLines);
});

test("a letter that is taller than its line, as in Nastaliq, is whole", async () => {
  const face = (name, size) =>
    `@font-face { font-family: ${name}; src: local("Liberation Mono"), local("Courier New"); size-adjust: ${size} }`;
  const page = await embed(`<style>${face("Usual", "100%")} ${face("Tall", "600%")}</style><star-well paused figure="H">
    </star-well>`);
  const aspectIn = async (font) => {
    await page.evaluate(async (font) => {
      await document.fonts.load(`1em ${font}`);
      sky.style.fontFamily = font;
      sky.pause();
    }, font);
    const { width, height } = extent(await figureSnapshot(page));
    return width / height;
  };
  assertNear(await aspectIn("Tall"), await aspectIn("Usual"), 0.03);
});

test("words follow the direction that the page states, or else their own", async () => {
  const sky = (attributes) => `<star-well paused seed="7" meteors="50" figure="שלום!" ${attributes}></star-well>`;
  const page = await embed(`${sky('dir="rtl"')}${sky("")}${sky('dir="auto"')}<p dir="ltr">${sky("")}</p>`);
  const places = () =>
    page.evaluate(() =>
      Promise.all([...document.querySelectorAll("star-well")].map((sky) => sky.ready.then(() => sky.snapshot()))),
    );
  const [rtl, unstated, auto, ltr] = (await places()).map(homes);
  assert.notDeepEqual(rtl, ltr);
  assert.deepEqual([unstated, auto], [rtl, rtl]);
  await page.evaluate(() => sky.setAttribute("dir", "ltr"));
  assert.deepEqual(homes((await places())[0]), ltr);
});

test("a font that arrives does not have a picture read again", async () => {
  const page = await embed(`<star-well paused>${SVG}</star-well><p style="font-family:Late">Words</p>`);
  await until(page, isRing);
  const readings = await page.evaluate(async () => {
    let readings = 0;
    HTMLImageElement.prototype.decode = async () => readings++;
    const css = '@font-face { font-family: Late; src: local("Liberation Mono"), local("Courier New") }';
    document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
    await document.fonts.load("1em Late");
    await sky.toBlob();
    return readings;
  });
  assert.equal(readings, 0);
});

test("a picture wins over the text and names the sky, unless the page does", async () => {
  const page = await embed(`<star-well paused figure="Hello">${SVG}</star-well>`);
  await until(page, isRing);
  await page.getByRole("group", { name: "A ring" }).waitFor();
  await page.evaluate(() => sky.replaceChildren());
  await page.getByRole("group", { name: "Hello" }).waitFor();
  await page.evaluate(() => [sky.setAttribute("aria-label", "Mine"), sky.setAttribute("figure", "Other")]);
  assert.equal(await page.evaluate(() => sky.ariaLabel), "Mine");
});

test("a JPEG on white is read by its ink, even at 50 megapixels", async () => {
  for (const [width, height] of sweep([
    [300, 200],
    [8660, 5774],
  ])) {
    const page = await embed("<star-well paused></star-well>");
    await page.evaluate(addPicture, { type: "image/jpeg", width, height });
    await until(page, isRing);
    await page.getByRole("group", { name: "Our logo" }).waitFor();
    assert.ok((await page.evaluate(() => wasmMemory.buffer.byteLength)) < 16e6);
  }
});

test("a bad figure gets one warning, and the ordinary sky", async () => {
  const foreign = host(`<svg xmlns="http://www.w3.org/2000/svg"/>`)
    .replace("127.0.0.1", "localhost")
    .replace(/page-.*/, "starwell/www/favicon.svg");
  const page = await blankPage();
  const isOurs = (text) => text.startsWith("star-well");
  for (const [attributes, child, warning] of [
    ["", '<img slot="figure" src="data:image/png,broken">', /is broken\.$/],
    ["", '<svg slot="figure" viewBox="0 0 9 9"></svg>', /is empty/],
    ["", `<img slot="figure" src="${foreign}">`, /another origin.*CORS/],
    ["", `<img slot="figure" crossorigin src="${foreign}?cors">`, /is broken, or its server sends no CORS header/],
    [`figure="${"x".repeat(81)}"`, "", /is over 80 characters/],
  ]) {
    await replaceBody(page, `<star-well ${attributes}>${child}</star-well>`);
    await eventually(() => page.logs.some(isOurs));
    await page.evaluate(() => Object.assign(sky.style, { width: "200px", height: "200px" }));
    const { frames } = await snapshot(page);
    assert.equal((await until(page, (state, frames) => state.frames > frames + 5, frames)).meteors.length, 120);
    assert.equal(page.logs.filter(isOurs).length, 1);
    assert.match(page.logs.find(isOurs), warning);
  }
});

test("a secret is the ordinary sky until a well comes close", async () => {
  const still = async (attributes) =>
    screen(await embed(`<star-well seed="7" stars="0" paused ${attributes}></star-well>`));
  const [secret, plain] = [await still('figure="miss you" secret'), await still("")];
  assert.ok(secret.data.equals(plain.data));

  const page = await embed('<star-well seed="7" figure="miss you" secret homing="0.3"></star-well>');
  const before = await snapshot(page);
  await page.mouse.move(400, 225);
  await seen(page, (picture) => countPixels(picture, isWarm) > 10 * countPixels(plain, isWarm));
  assert.deepEqual(homes(await snapshot(page)), homes(before));
  await page.mouse.move(-5, -5);
  await fastForwardUntil(page, allHome);
});

test("under reduced motion a figure is shown still", async () => {
  const page = await embed(`<star-well>${SVG}</star-well>`, { reducedMotion: "reduce" });
  assert.ok(allHome(await until(page, isRing)));
  await assertIdle(page);
});

test("without WebAssembly its text or picture shows, and a secret does not", async () => {
  const skies = `<star-well figure="<b>Hi</b>"></star-well><star-well>${SVG}</star-well><star-well figure="Hush" secret></star-well>`;
  const page = await visit(host(`<script>delete window.WebAssembly</script>${SCRIPT}${skies}`));
  assert.equal(await page.evaluate(() => sky.ready), false);
  const figures = [page.getByText("<b>Hi</b>"), page.locator("[slot=figure]"), page.getByText("Hush")];
  assert.deepEqual(await Promise.all(figures.map((figure) => figure.isVisible())), [true, true, false]);
});

test("a query gives words as text, unless the site's owner has turned that off", async () => {
  const address = `index.html?figure=${encodeURIComponent("<img src=x>")}&secret`;
  const page = await painted(await visit(address));
  assert.deepEqual(await page.evaluate(() => [sky.figure, sky.secret, document.images.length]), [
    "<img src=x>",
    true,
    0,
  ]);
  await page.route(/index\.html/, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/html", body: html.replace("<star-well", "<star-well data-no-figure") });
  });
  await page.reload();
  assert.equal((await snapshot(await painted(page))).meteors.length, 120);
  await page.goto(new URL("?figure=Hello", page.url()).href);
  assert.equal(await page.title(), "Starwell");
});

test("the full window keeps a link's line break, and has its words as its title unless they are secret", async () => {
  const page = await painted(await visit("index.html?figure=Happy+New+Year%0ASam&paused"));
  const state = await figureSnapshot(page);
  const { y, width } = extent(state);
  const lowerLine = extent({ meteors: state.meteors.filter(({ homeY }) => homeY > y + 20) });
  assert.ok(lowerLine.width < width / 3, "the name has a line to itself");
  assert.equal(await page.title(), "Happy New Year Sam");

  const tooLong = `figure=${"x".repeat(81)}`;
  for (const query of ["figure=Hi&secret", "figure=Hi&secre", "sealed=SGk", "figure=Hi&sealed=SGk", tooLong]) {
    await page.goto(new URL(`?${query}`, page.url()).href);
    assert.equal(await page.title(), "Starwell", query);
  }
});
