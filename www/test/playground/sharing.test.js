// Taking a sky away from the playground: snippets, files and pictures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertNear,
  countPixels,
  host,
  isLit,
  PHONE,
  painted,
  screen,
  someHeld,
  until,
  visit,
} from "../support/harness.js";
import {
  CLIPBOARD,
  choose,
  copied,
  download,
  isEmber,
  nightOf,
  open,
  press,
  savedPicture,
  toggle,
} from "../support/playground.js";

// A CSS comment carries every character that HTML and templates care about.
const COLOR = 'gold /* "></script><b>&amp; {{ */';
const TUNED = `?seed=7&preset=elastic&radius=200&spring=0.1&meteor-color=${encodeURIComponent(COLOR)}`;

const SNIPPETS = {
  "the script and tag": ["script and tag"],
  "the script inside": ["script and tag", "Script inside"],
  "a poster": ["script and tag", "Poster"],
  "the iframe": ["iframe"],
};

async function snippetOf(query, what, ...switches) {
  const page = await open(query, CLIPBOARD);
  for (const name of switches) await toggle(page, name);
  const snippet = await copied(page, what);
  assert.ok((await page.locator("pre").allTextContents()).includes(snippet), "what is copied is what is shown");
  await page.close();
  return snippet;
}

async function assertTuned(page) {
  const frame = await painted(page.frames().at(-1));
  const options = await frame.evaluate(() => [sky.seed, sky.preset, sky.radius, sky.meteorColor]);
  assert.deepEqual(options, [7, "elastic", 200, COLOR]);
  await page.mouse.move(400, 200);
  await until(frame, someHeld);
  assert.deepEqual([page.logs, await page.locator("b").count()], [[], 0]);
}

for (const [title, recipe] of Object.entries(SNIPPETS)) {
  test(`the snippet with ${title} works in a blank page, and holds its place before the script`, async () => {
    const snippet = await snippetOf(TUNED, ...recipe);
    assert.doesNotMatch(snippet, /{{|\n\n| style=/, "templates, Markdown and React leave it whole");
    const address = host(`<main style="width:700px">${snippet}<p>After</p></main>`);
    const [before, after] = [await visit(address, { javaScriptEnabled: false }), await visit(address)];
    await assertTuned(after);
    const [top, finalTop] = await Promise.all([before, after].map((page) => page.getByText("After").boundingBox()));
    assertNear(top.y, finalTop.y, 0.5);
    assert.ok(top.y > 390);
  });
}

test("with the script inside and a poster, the snippet is a whole sky with no other file", async () => {
  const snippet = await snippetOf("?seed=7", "script and tag", "Script inside", "Poster");
  assert.deepEqual(snippet.match(/(src|href)="(?!data:)/g), null);
  const [poster] = snippet.match(/<img.*>/);
  assert.ok(poster.length < 15_000, `${poster.length} bytes`);
  const inFeed = await screen((await visit(host(poster))).locator("img"));
  assert.ok(countPixels(inFeed, isLit) > 150 && nightOf(inFeed).every((level) => level < 25));
});

test("with no clipboard, all of the snippet is selected", async () => {
  const page = await open("?seed=7", { before: () => delete Navigator.prototype.clipboard });
  await toggle(page, "Script inside");
  await press(page, "Copy the script and tag");
  await page.getByText("The snippet is selected").waitFor();
  assert.equal(await page.evaluate(() => String(getSelection())), await page.locator("#tag-snippet").textContent());
});

test("what a button has said goes when the sky changes, and covers nothing", async () => {
  const page = await open("?seed=7", { ...PHONE, ...CLIPBOARD });
  const said = async () => (await page.locator(".status").allTextContents()).join("");
  const covered = () =>
    page.evaluate(() => {
      const boxes = (selector) => [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return boxes(".status").some((status) => boxes("button").some((button) => meet(status, button)));
    });
  for (const act of [() => copied(page, "iframe"), () => download(page, "Save PNG")]) {
    await act();
    assert.match(await said(), /^(Copied|Saved)/);
    assert.equal(await covered(), false);
    await press(page, "New seed");
    assert.equal(await said(), "");
  }
});

test("Download HTML gives one file that works offline", async () => {
  const path = await download(await open(TUNED), "Download HTML");
  await assertTuned(await visit(pathToFileURL(path).href, { offline: true }));
});

test("Download starwell.js gives the script itself", async () => {
  const path = await download(await open(), "Download starwell.js");
  assert.match(path, /-starwell\.js$/);
  assert.ok(readFileSync(path).equals(readFileSync("dist/starwell.js")));
});

test("Save PNG gives each shape, and the same picture on a phone", async () => {
  const page = await open();
  const wide = await savedPicture(page);
  assert.deepEqual([wide.width, wide.height], [1920, 1080]);
  assert.ok((await savedPicture(await open("?seed=7", PHONE))).data.equals(wide.data));

  await toggle(page, "A visitor");
  assert.ok(countPixels(wide, isEmber) > 300 + countPixels(await savedPicture(page), isEmber));
  for (const [shape, ...size] of [
    ["Square", 1080, 1080],
    ["9:16", 1080, 1920],
  ]) {
    await choose(page, shape);
    const { width, height } = await savedPicture(page);
    assert.deepEqual([width, height], size);
  }
});

for (const [colors, night, options] of [
  ["background=transparent&star-color=currentColor", [5, 8, 20]],
  ["background=rgb(0 0 40 / 50%25)", [2, 4, 30], { forcedColors: "active" }],
  ["background=transparent&star-color=navy", [255, 255, 255]],
  ["background=ivory&star-color=currentColor", [255, 255, 240]],
]) {
  test(`${colors} looks the same everywhere${options ? ", even under forced colours" : ""}`, async () => {
    const page = await open(`?seed=7&meteors=0&${colors}`, { ...CLIPBOARD, ...options });
    const pictures = { preview: await screen(page.locator("star-well")), PNG: await savedPicture(page) };
    for (const [name, address] of Object.entries({
      "Full window": await page.locator("#full-window").getAttribute("href"),
      HTML: pathToFileURL(await download(page, "Download HTML")).href,
      tag: host(`<div style="background:pink">${await copied(page, "script and tag")}</div>`),
      iframe: host(`<div style="background:pink">${await copied(page, "iframe")}</div>`),
    })) {
      const shared = await visit(address);
      await painted(shared.frames().at(-1));
      pictures[name] = await screen(shared);
      await shared.close();
    }
    for (const [name, picture] of Object.entries(pictures)) {
      const isNight = nightOf(picture).every((level, channel) => Math.abs(level - night[channel]) <= 1);
      const stars = countPixels(picture, (red, green) => Math.abs(red + green - night[0] - night[1]) > 200);
      assert.ok(isNight && stars > 100, `${name}: ${nightOf(picture)}, with ${stars} pixels of stars`);
    }
  });
}

test("on request the snippets and the PNG take their colours from the page", async () => {
  const page = await open("?seed=7&background=transparent&star-color=currentColor", CLIPBOARD);
  await toggle(page, "Take colours from my page");
  assert.match(await copied(page, "script and tag"), /star-color="currentColor" background="transparent"/);
  assert.ok(countPixels(await savedPicture(page), (...color) => color[3] === 0) > 1e6);
  const darkPage = '<meta name="color-scheme" content="dark"><style>html{background:#400}</style>';
  const framed = await visit(host(darkPage + (await copied(page, "iframe"))));
  await painted(framed.frames().at(-1));
  assert.deepEqual(nightOf(await screen(framed.locator("iframe"))), [68, 0, 0]);
});
