// Figures in the playground, and in all that it hands out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { marked } from "marked";
import { PNG } from "pngjs";
import { countPixels, host, SITE, snapshot, until, visit } from "../support/harness.js";
import {
  CLIPBOARD,
  copied,
  download,
  goTo,
  isEmber,
  isWarm,
  notices,
  open,
  press,
  query,
  savedPicture,
  shareInMiddle,
  toggle,
} from "../support/playground.js";
import { typeWords, words } from "./words.js";

const WORDS = '"><b>&amp;{{é}}';
const BAR =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect y="45" width="100" height="10"/></svg>';

/** A line of words, or the bar, keeps every home within the middle of the sky's height. */
const inALine = ({ meteors }) =>
  meteors.length > 500 && meteors.every(({ homeY }) => Math.abs(homeY / sky.offsetHeight - 0.5) < 0.3);

async function choosePicture(page, name, mimeType, bytes) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Picture…")]);
  await chooser.setFiles({ name, mimeType, buffer: Buffer.from(bytes) });
}

async function withBar(query) {
  const page = await open(query, CLIPBOARD);
  await choosePicture(page, "bar.svg", "image/svg+xml", BAR);
  await until(page, inALine);
  return page;
}

async function shownAt(page, address) {
  const frame = await goTo(page, address);
  await until(frame, inALine);
  assert.deepEqual(page.logs, []);
  return frame.evaluate(() => [sky.figure, document.querySelectorAll("b").length]);
}

test("words stay text in the link, the snippets and the page, whatever its charset", async () => {
  const page = await open("?seed=7", CLIPBOARD);
  await typeWords(page, WORDS);
  assert.deepEqual([...new URLSearchParams(await query(page)).keys()], ["seed", "figure", "followers"]);
  for (const address of [
    page.url(),
    await copied(page, "link"),
    host(await copied(page, "script and tag"), { "content-type": "text/html; charset=windows-1252" }),
    host(await copied(page, "iframe")),
    pathToFileURL(await download(page, "Download HTML")).href,
  ]) {
    assert.deepEqual(await shownAt(page, address), [WORDS, 0]);
  }
});

/** Whether "Happy New Year" lies over a much shorter "Sam". Left to wrap, "Year" would be beside it. */
function hasNameOnItsOwnLine(points) {
  const span = (values) => Math.max(...values) - Math.min(...values);
  const heights = points.map(([, y]) => y);
  const lower = points.filter(([, y]) => y > Math.max(...heights) - span(heights) / 4);
  return span(lower.map(([x]) => x)) < span(points.map(([x]) => x)) / 2;
}

test("Enter makes a line break, which the preview and all that is handed out keep", async () => {
  const page = await open("?seed=7", CLIPBOARD);
  await typeWords(page, "Happy New Year\nSam");
  const cells = outline(await savedPicture(page))(150);
  assert.ok(hasNameOnItsOwnLine(cells.map((cell) => cell.split(",").map(Number))), "the PNG");

  const addresses = [page.url(), await copied(page, "link"), host(await copied(page, "iframe"))];
  const beforeScript = await visit("about:blank", { javaScriptEnabled: false });
  for (const name of ["Poster", "For MDX"]) {
    await toggle(page, name);
    addresses.push(host(marked.parse(await copied(page, "script and tag"))));
    await beforeScript.goto(addresses.at(-1));
    assert.deepEqual(
      await beforeScript.locator("img").boundingBox(),
      await beforeScript.locator("star-well").boundingBox(),
    );
  }
  addresses.push(pathToFileURL(await download(page, "Download HTML")).href);
  for (const address of addresses) {
    const { meteors } = await snapshot(await goTo(page, address));
    assert.ok(hasNameOnItsOwnLine(meteors.map(({ homeX, homeY }) => [homeX, homeY])), address);
  }
  assert.equal(await page.title(), "Happy New Year Sam");
});

/** Which cells of a coarse grid over the picture have meteors in plenty. */
function outline({ data, width }) {
  const counts = new Map();
  for (let at = 0; at < data.length / 4; at++) {
    const color = data.subarray(4 * at, 4 * at + 3);
    if (!isWarm(...color) && !isEmber(...color)) continue;
    const cell = `${Math.floor((at % width) / 60)},${Math.floor(at / width / 60)}`;
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  return (least) => [...counts.keys()].filter((cell) => counts.get(cell) >= least);
}

test("a figure is whole in the PNG, and so is a secret if a well is there", async () => {
  const page = await open("?seed=7&figure=miss you&radius=100", CLIPBOARD);
  const named = await savedPicture(page);
  await toggle(page, "A well in");
  const cells = outline(await savedPicture(page))(150);
  assert.ok(cells.length > 40 && shareInMiddle(named) > 0.9);

  await toggle(page, "Secret");
  const hidden = await savedPicture(page);
  await toggle(page, "A well in");
  const revealed = await savedPicture(page);
  assert.ok(shareInMiddle(hidden) < 0.45 && countPixels(revealed, isEmber) > 1000 + countPixels(hidden, isEmber));
  for (const picture of [named, revealed]) {
    const lit = outline(picture)(75);
    assert.deepEqual(
      cells.filter((cell) => !lit.includes(cell)),
      [],
    );
  }
});

test("a secret is sealed in every address, and opens as a secret", async () => {
  const page = await open("?seed=7&figure=Hello", CLIPBOARD);
  await toggle(page, "Secret");
  assert.match(await copied(page, "script and tag"), /figure="Hello" secret=""/);
  const link = await copied(page, "link");
  assert.equal(link, `${SITE}index.html?seed=7&sealed=SGVsbG8&followers=0`);
  for (const text of [page.url(), await copied(page, "iframe")]) assert.doesNotMatch(text, /Hello/);
  await page.goto(link);
  assert.deepEqual(await page.evaluate(() => [sky.figure, sky.secret]), ["Hello", true]);
});

test("a picture is sent nowhere, goes into all but links, and outlasts a reload, another link and an undo", async () => {
  const page = await withBar("?seed=7");
  const requests = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    requests.filter((address) => !/(playground\.(js|css)|favicon\.svg)$/.test(address)),
    [],
  );
  assert.equal(await query(page), "?seed=7&followers=0");
  assert.ok(shareInMiddle(await savedPicture(page)) > 0.95);
  assert.ok(await page.getByText("A link cannot carry your picture").isVisible());

  const beforeScript = await visit("about:blank", { javaScriptEnabled: false });
  for (const name of ["Poster", "For MDX", "Poster", "For MDX"]) {
    await toggle(page, name);
    await beforeScript.goto(host(await copied(page, "script and tag")));
    for (const box of ["star-well", "img:visible"]) {
      assert.equal((await beforeScript.locator(box).boundingBox()).height, 450);
    }
  }
  const addresses = [host(await copied(page, "script and tag")), pathToFileURL(await download(page, "Download HTML"))];

  await page.reload();
  await page.goto(new URL("?seed=8", page.url()).href);
  assert.deepEqual(
    [await query(page), await page.getByAltText("Your logo").isVisible()],
    ["?seed=8&followers=0", false],
  );
  await page.goBack();
  await until(page, inALine);
  await press(page, "Remove the picture");
  await until(page, ({ meteors }) => meteors.length === 120);
  await press(page, "Undo");
  await until(page, inALine);
  for (const address of addresses) await shownAt(page, address);
});

test("a bad picture, or too many words, gets a message and loses nothing", async () => {
  const page = await withBar("?seed=7&figure=Hello");
  const snippet = await copied(page, "script and tag");
  await choosePicture(page, "notes.png", "image/png", "no picture");
  await page.getByText("“notes.png” cannot be read as a picture: it is broken.").waitFor();
  await choosePicture(page, "blank.png", "image/png", PNG.sync.write(new PNG({ width: 20, height: 20 })));
  await page.getByText("“blank.png” is all one colour").waitFor();
  await words(page).fill("x".repeat(81));
  assert.match(await notices(page), /is over 80 characters. Using Hello./);
  assert.equal(await page.locator("#tag-snippet").textContent(), snippet);
  assert.equal(await words(page).inputValue(), "x".repeat(81));
});
