// Every snippet, file and picture that the playground hands out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { countPixels, host, isLit, SITE, screen, visit } from "../support/harness.js";
import {
  assertTuned,
  CLIPBOARD,
  choose,
  copied,
  download,
  goTo,
  isEmber,
  nightOf,
  open,
  PHONE,
  PLAYGROUND,
  press,
  STILL,
  savedPicture,
  TUNED_IN_GOLD,
  toggle,
  type,
} from "../support/playground.js";

/** What is copied, and the switches that are on. */
const SNIPPETS = [
  ["script and tag"],
  ["script and tag", "Script inside", "Poster"],
  ["script and tag", "For MDX"],
  ["iframe"],
  ["iframe", "Code tab"],
];

async function snippetOf(page, what, ...switches) {
  for (const name of switches) await toggle(page, name);
  const snippet = await copied(page, what);
  assert.ok((await page.locator("pre").allTextContents()).includes(snippet), "what is copied is what is shown");
  for (const name of switches) await toggle(page, name);
  return snippet;
}

test("each snippet works in a blank page, and holds its place before the script", async () => {
  const playground = await open(TUNED_IN_GOLD, CLIPBOARD);
  const before = await visit("about:blank", { javaScriptEnabled: false });
  const after = await visit("about:blank", { ...STILL, viewport: { width: 800, height: 600 } });
  for (const recipe of SNIPPETS) {
    const snippet = await snippetOf(playground, ...recipe);
    assert.doesNotMatch(snippet, /{{|\n\n/, `templates and Markdown leave ${recipe} whole`);
    const address = host(`<main style="width:700px">${snippet}<p>After</p></main>`);
    await Promise.all([before.goto(address), assertTuned(after, address)]);
    const [top, finalTop] = await Promise.all([before, after].map((page) => page.getByText("After").boundingBox()));
    assert.ok(top.y > 390 && Math.abs(top.y - finalTop.y) <= 0.5, `${recipe}: from ${top.y} to ${finalTop.y}`);
  }
  assert.ok(after.frames().at(-1).url().startsWith(`${SITE}www/code/index.html?`));
});

test("with the script inside and a poster, the snippet is a whole sky with no other file", async () => {
  const page = await open("?seed=7", CLIPBOARD);
  const snippet = await snippetOf(page, "script and tag", "Script inside", "Poster");
  assert.deepEqual(snippet.match(/(src|href)="(?!data:)/g), null);
  const [poster] = snippet.match(/<img.*>/);
  assert.ok(poster.length < 15_000, `${poster.length} bytes`);
  await page.goto(host(poster));
  const inFeed = await screen(page.locator("img"));
  assert.ok(countPixels(inFeed, isLit) > 150 && nightOf(inFeed).every((level) => level < 25));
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

test("Save PNG gives each shape, and the same picture on a phone", async () => {
  const page = await open();
  const wide = await savedPicture(page);
  assert.deepEqual([wide.width, wide.height], [1920, 1080]);
  assert.ok((await savedPicture(await open("?seed=7", { ...PHONE, deviceScaleFactor: 3 }))).data.equals(wide.data));

  await toggle(page, "A well in");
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

test("colours look the same in the preview and every export, even if they were made under forced colours", async () => {
  const page = await open("?seed=7", CLIPBOARD);
  for (const [colors, night, forcedColors = "none"] of [
    ["background=transparent&star-color=currentColor", [5, 8, 20]],
    ["background=rgb(0 0 40 / 50%25)", [2, 4, 30], "active"],
    ["background=transparent&star-color=navy", [255, 255, 255]],
    ["background=ivory&star-color=currentColor", [255, 255, 240]],
    ["background=ivory", [255, 255, 240]],
  ]) {
    await page.emulateMedia({ forcedColors });
    await goTo(page, `${PLAYGROUND}?seed=7&meteors=0&${colors}`);
    const pictures = { preview: await screen(page.locator("star-well")), PNG: await savedPicture(page) };
    const addresses = {
      "Full window": await page.locator("#full-window").getAttribute("href"),
      HTML: pathToFileURL(await download(page, "Download HTML")),
      tag: host(`<div style="background:pink">${await copied(page, "script and tag")}</div>`),
      iframe: host(`<div style="background:pink">${await copied(page, "iframe")}</div>`),
    };
    await page.emulateMedia({ forcedColors: "none" });
    for (const [name, address] of Object.entries(addresses)) {
      await goTo(page, address);
      pictures[name] = await screen(page);
    }
    for (const [name, picture] of Object.entries(pictures)) {
      const isNight = nightOf(picture).every((level, channel) => Math.abs(level - night[channel]) <= 1);
      const stars = countPixels(picture, (red, green) => Math.abs(red + green - night[0] - night[1]) > 200);
      assert.ok(isNight && stars > 100, `${colors}, ${name}: ${nightOf(picture)}, with ${stars} pixels of stars`);
    }
  }
});

test("on request the snippets and the PNG take their colours from the page", async () => {
  const page = await open("?seed=7&background=transparent&star-color=currentColor", CLIPBOARD);
  await toggle(page, "Take colours from my page");
  assert.match(await copied(page, "script and tag"), /star-color="currentColor" background="transparent"/);
  assert.ok(countPixels(await savedPicture(page), (...color) => color[3] === 0) > 1e6);
  const darkPage = '<meta name="color-scheme" content="dark"><style>html{background:#400}</style>';
  await goTo(page, host(darkPage + (await copied(page, "iframe"))));
  assert.deepEqual(nightOf(await screen(page.locator("iframe"))), [68, 0, 0]);
});

test("a transparent iframe says what page its stars need, and shows them there", async () => {
  const page = await open("?seed=7&meteors=0&background=transparent&star-color=currentColor", CLIPBOARD);
  const notice = page.locator("#iframe-notice");
  assert.ok(await notice.isHidden());
  await toggle(page, "Take colours from my page");
  assert.match(await notice.innerText(), /need a dark page. For a light one, choose a dark star-color/);
  await type(page, "star-color", "navy");
  assert.match(await notice.innerText(), /need a light page/);
  await goTo(page, host(await copied(page, "iframe")));
  const picture = await screen(page.locator("iframe"));
  assert.deepEqual(nightOf(picture), [255, 255, 255]);
  assert.ok(countPixels(picture, (red) => red < 150) > 100);
});

test("with no clipboard a snippet is copied the old way, and if that is refused all of it is selected, in view", async () => {
  const before = () => {
    window.realClipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
  };
  const page = await open("?seed=7", { ...CLIPBOARD, before });
  await toggle(page, "Script inside");
  const snippet = await page.locator("#tag-snippet").textContent();
  await press(page, "Copy the script and tag");
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => realClipboard.readText()), snippet);

  await page.evaluate(() => void Object.assign(document, { execCommand: () => false }));
  await press(page, "Copy the script and tag");
  await page.getByText("Selected, for you to copy.").waitFor();
  assert.equal(await page.evaluate(() => String(getSelection())), snippet);
  await press(page, "Copy link");
  assert.ok((await page.locator("#link").boundingBox()).y < 600);
});
