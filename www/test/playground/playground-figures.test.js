// Figures in the playground, and in all that it hands out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { eventually } from "../support/eventually.js";
import { framesOf, NEEDS_FFMPEG } from "../support/ffmpeg.js";
import { countPixels, host, painted, until, visit } from "../support/harness.js";
import {
  CLIPBOARD,
  choose,
  copied,
  download,
  field,
  isEmber,
  open,
  press,
  query,
  savedPicture,
  toggle,
  type,
} from "../support/playground.js";

const WORDS = '"><b>&amp;{{x}}';
const BAR =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect y="45" width="100" height="10"/></svg>';

/** A line of words, or the bar, keeps every home within the middle of the sky's height. */
const inALine = ({ meteors }) =>
  meteors.length > 500 && meteors.every(({ homeY }) => Math.abs(homeY / sky.offsetHeight - 0.5) < 0.3);

/** The share of a picture's meteors that lie in the middle third of its height. */
function shareInMiddle({ data }) {
  const isWarm = (red, _, blue) => red > 90 && red > 1.8 * blue;
  const middle = data.subarray(data.length / 3, (2 * data.length) / 3);
  return countPixels({ data: middle }, isWarm) / countPixels({ data }, isWarm);
}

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

async function shownAt(address) {
  const page = await visit(address);
  const frame = await painted(page.frames().at(-1));
  await until(frame, inALine);
  const shown = await frame.evaluate(() => [sky.figure, document.querySelectorAll("b").length]);
  assert.deepEqual(page.logs, []);
  await page.close();
  return shown;
}

test("words stay text in the link, the snippets and the page", async () => {
  const page = await open("?seed=7", CLIPBOARD);
  await type(page, "figure", WORDS);
  assert.deepEqual([...new URLSearchParams(await query(page)).keys()], ["seed", "figure"]);
  for (const address of [
    page.url(),
    await page.locator("#full-window").getAttribute("href"),
    host(await copied(page, "script and tag")),
    host(await copied(page, "iframe")),
    pathToFileURL(await download(page, "Download HTML")).href,
  ]) {
    assert.deepEqual(await shownAt(address), [WORDS, 0]);
  }
  assert.ok(shareInMiddle(await savedPicture(page)) > 0.9);
});

test("the fields show what suits a figure, and a link keeps what is given even if it is the default", async () => {
  const page = await open("?seed=7&figure=Hello");
  await eventually(async () => (await field(page, "meteors").inputValue()) > 500);
  await type(page, "meteors", "120");
  assert.equal(await query(page), "?seed=7&meteors=120&figure=Hello");
});

test("a secret is carried, and shows only to the picture's visitor", async () => {
  const page = await open("?seed=7&figure=Hello", CLIPBOARD);
  await toggle(page, "Secret");
  assert.equal(await query(page), "?seed=7&figure=Hello&secret=1");
  assert.match(await copied(page, "script and tag"), /figure="Hello" secret=""/);
  const visited = await savedPicture(page);
  await toggle(page, "A visitor");
  const atRest = await savedPicture(page);
  assert.ok(shareInMiddle(atRest) < 0.45 && countPixels(visited, isEmber) > 1000 + countPixels(atRest, isEmber));
});

test("a picture is sent nowhere, goes into all but links, and outlasts a reload and an undo", async () => {
  const page = await withBar("?seed=7");
  const requests = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    requests.filter((address) => !/(playground\.(js|css)|favicon\.svg)$/.test(address)),
    [],
  );
  assert.equal(await query(page), "?seed=7");
  assert.ok(await page.getByText("A link cannot carry your picture").isVisible());

  await toggle(page, "Poster");
  const snippet = host(`${await copied(page, "script and tag")}<p>After</p>`);
  await shownAt(snippet);
  const beforeScript = await visit(snippet, { javaScriptEnabled: false });
  assert.equal((await beforeScript.locator("star-well").boundingBox()).height, 450);
  await shownAt(pathToFileURL(await download(page, "Download HTML")).href);

  await page.reload();
  await until(page, inALine);
  await press(page, "Remove the picture");
  await until(page, ({ meteors }) => meteors.length === 120);
  await press(page, "Undo");
  await until(page, inALine);
});

test("a film carries the figure, from its first frame", NEEDS_FFMPEG, async () => {
  const page = await withBar("?seed=7&stars=0");
  await page.evaluate(() => sky.pause());
  await choose(page, "9:16");
  for (const frame of framesOf(await download(page, "Save GIF"), [0, 224])) assert.ok(shareInMiddle(frame) > 0.99);
});

test("a bad picture, or too many words, gets a message and loses nothing", async () => {
  const page = await withBar("?seed=7&figure=Hello");
  const snippet = await copied(page, "script and tag");
  await choosePicture(page, "notes.png", "image/png", "no picture");
  await page.getByText("“notes.png” is not a picture that this browser can read.").waitFor();
  await choosePicture(page, "blank.png", "image/png", PNG.sync.write(new PNG({ width: 20, height: 20 })));
  await page.getByText("“blank.png” is all one colour").waitFor();
  await field(page, "figure").fill("x".repeat(81));
  await page.keyboard.press("Enter");
  await page.getByText("is over 80 characters.").waitFor();
  assert.equal(await copied(page, "script and tag"), snippet);
});
