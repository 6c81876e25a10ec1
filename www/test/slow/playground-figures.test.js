// Figures and secrets in the playground's preview, and in all that it hands out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { marked } from "marked";
import { seal } from "../../shared/sealed.js";
import {
  countPixels,
  fastForward,
  figureSnapshot,
  host,
  SITE,
  seen,
  snapshot,
  stopClock,
  until,
  visit,
} from "../support/harness.js";
import {
  assertQuery,
  button,
  CLIPBOARD,
  copied,
  download,
  field,
  goTo,
  inALine,
  isEmber,
  isWarm,
  MOVING,
  notices,
  open,
  PHONE,
  PLAYGROUND,
  press,
  query,
  STILL,
  savedPicture,
  shareInMiddle,
  toggle,
  typeWords,
  warning,
  withBar,
  words,
} from "../support/playground.js";

const WORDS = '"><b>&amp;{{é}}';

/** As `inALine`, for words that may wrap. The box is 72% of the sky's height. */
const inTheFiguresBox = ({ meteors }) =>
  meteors.length > 500 &&
  meteors.slice(0, sky.meteors).every(({ homeY }) => Math.abs(homeY / sky.offsetHeight - 0.5) < 0.365);

/** A sky with no loose meteors, so that all its warm pixels are the figure's. */
const FIGURE_ALONE = "?seed=7&followers=0";

async function shownAt(page, address) {
  const frame = await goTo(page, address);
  await until(frame, inTheFiguresBox);
  assert.deepEqual(page.logs, []);
  return frame.evaluate(() => [sky.figure, document.querySelectorAll("b").length]);
}

test("words stay text in the link, the snippets and the page, whatever its charset", async () => {
  const page = await open("?seed=7", CLIPBOARD);
  await typeWords(page, WORDS);
  assert.deepEqual([...new URLSearchParams(await query(page)).keys()], ["figure", "seed"]);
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
    const { meteors } = await figureSnapshot(await goTo(page, address));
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

test("a picture is sent nowhere, goes into all but links, and outlasts a reload, another link and an undo", async () => {
  const page = await withBar(FIGURE_ALONE);
  const requests = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    requests.filter((address) => !/(playground\.(js|css)|favicon\.svg)$/.test(address)),
    [],
  );
  await assertQuery(page, FIGURE_ALONE);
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
  assert.deepEqual([await query(page), await page.getByAltText("Your logo").isVisible()], ["?seed=8", false]);
  await page.goBack();
  await until(page, inALine);
  await press(page, "Remove the picture");
  await until(page, ({ meteors }) => meteors.length === 120);
  await press(page, "Undo");
  await until(page, inALine);
  for (const address of addresses) await shownAt(page, address);
});

test("the warning is also at its slider, where the sky is handed out, and in what a button says", async () => {
  const page = await open("?seed=7&figure=Ada&wander=40", CLIPBOARD);
  const sentence = "Your wander may leave the words unreadable.";
  assert.equal(await page.locator("#wander-state").textContent(), "may be unreadable");
  assert.ok(await page.locator("#share").getByText(sentence).isVisible());
  await press(page.locator("#share"), "Copy link");
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.locator("#link-status").textContent(), `Copied. ${sentence}`);

  await button(page.locator("#share"), "Suit the figure").click();
  assert.equal(await page.locator(":focus").textContent(), "Copy link");
  assert.equal(await copied(page, "link"), `${SITE}index.html?figure=Ada&seed=7`);
  assert.doesNotMatch(await page.locator(".panel").innerText(), /unreadable/);
});

test("a secret that comes with the link stays hidden", async () => {
  const page = await open(`?seed=7&sealed=${seal("Hello")}`, MOVING);
  await fastForward(page, 1, 10);
  assert.deepEqual((await snapshot(page)).wells, []);
});

test("a preview that is paused, as under reduced motion, shows a new secret in place, and then hides it", async () => {
  for (const options of [STILL, MOVING]) {
    const page = await open(`${FIGURE_ALONE}&secret`, options);
    await page.evaluate(() => sky.pause());
    await stopClock(page);
    await typeWords(page, "Hello");
    await seen(page.locator("star-well"), (picture) => shareInMiddle(picture) > 0.9);
    await assertQuery(page, `${FIGURE_ALONE}&sealed=${seal("Hello")}`);
    await fastForward(page, 6, 1);
    await seen(page.locator("star-well"), (picture) => shareInMiddle(picture) < 0.5);
  }
});

test("a click on a paused preview shows its secret, and the pause button does not", async () => {
  const page = await open(`${FIGURE_ALONE}&sealed=${seal("Hello")}`, MOVING);
  await stopClock(page);
  await page.locator("star-well button").click();
  assert.deepEqual(await page.evaluate(() => [sky.paused, sky.secret]), [true, true]);
  await page.locator("star-well").click();
  await seen(page.locator("star-well"), (picture) => shareInMiddle(picture) > 0.9);
  await page.locator("star-well button").click();
  assert.deepEqual(await page.evaluate(() => [sky.paused, sky.secret]), [false, true]);
});

test("with words over the limit no sky is handed out, until they are shortened", async () => {
  const page = await open("?seed=7", CLIPBOARD);
  const before = await copied(page, "iframe");
  await words(page).fill("x".repeat(81));
  for (const [name, status] of [
    ["Copy link", "#words-status"],
    ["Copy the script and tag", "#tag-status"],
    ["Copy the iframe", "#iframe-status"],
    ["Save PNG", "#picture-status"],
    ["Download HTML", "#file-status"],
  ]) {
    await press(page, name);
    await page.locator(status).getByText("First shorten your words to 80 characters.").waitFor();
  }
  await press(page.locator("#share"), "Copy link");
  await page.locator("#link-status").getByText("First shorten").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), before);

  await words(page).fill("x".repeat(80));
  assert.match(await copied(page, "link"), /figure=x{80}&/);
});

test("words over the limit keep Full window back, and outlast a reload, Back and Reset", async () => {
  const page = await open("?seed=7&figure=Hello");
  const tooLong = `${"x".repeat(80)}\ny`;
  await words(page).fill(tooLong);
  await page.getByRole("link", { name: "Full window" }).click();
  assert.match(await notices(page), /First shorten your words to 80 characters/);
  assert.equal(await page.locator(":focus").getAttribute("id"), "figure");

  await page.reload();
  await goTo(page, "index.html?paused");
  await page.goBack();
  assert.deepEqual([await words(page).inputValue(), await page.evaluate(() => sky.figure)], [tooLong, "Hello"]);
  assert.match(await notices(page), /Your words are over 80 characters/);
  await press(page, "Reset");
  await page.reload();
  assert.equal(await words(page).inputValue(), tooLong);
});

test("colours are judged as they are painted, and Suit the figure changes no more of them than it must", async () => {
  const page = await open("?seed=7&meteor-color=%23ffb86620");
  assert.equal(await warning(page), "", "with no figure");
  for (const colors of [
    "background=hotpink",
    "background=%234a90e2",
    "background=white",
    "meteor-color=navy",
    "background=transparent&star-color=navy&meteor-color=ivory",
  ]) {
    await goTo(page, `${PLAYGROUND}?seed=7&figure=Ada&${colors}`);
    assert.equal(await warning(page), "", colors);
  }
  const dark = "star-color=%2316214d&meteor-color=%23b4530a";
  for (const [colors, suited] of [
    ["star-color=gold&meteor-color=%23ffb86620", "star-color=gold"],
    ["background=hotpink&meteor-color=%238a4500", "background=hotpink"],
    ["background=white&star-color=ivory&meteor-color=gold", "background=white"],
    ["background=%23999&meteor-color=gray", "background=%23999"],
    ["background=%23aaa", `background=%23aaa&${dark}`],
    ["background=%23ffffffb0&star-color=white", `background=%23ffffffb0&${dark}`],
  ]) {
    await goTo(page, `${PLAYGROUND}?seed=7&figure=Ada&${colors}`);
    assert.equal(await warning(page), "Your colours may leave it unreadable.", colors);
    await page.locator("#suit-figure").click();
    assert.equal(await warning(page), "", colors);
    await assertQuery(page, `?seed=7&figure=Ada&${suited}`);
  }
});

test("tuning that spoils the words is named beside them, and one step gives it back to the figure", async () => {
  const page = await open("?seed=7&meteors=150&radius=100&strength=0.02&wander=40&glow=0.5", PHONE);
  const place = () => field(page, "meteors").evaluate((input) => input.getBoundingClientRect().top + scrollY);
  const placeBefore = await place();
  assert.equal(await warning(page), "");
  assert.equal(await button(page, "Suit the figure").count(), 0);

  await typeWords(page, "Ada");
  assert.equal(await warning(page), "Your meteors and wander may leave it unreadable.");
  await toggle(page, "Secret");
  assert.equal(await warning(page), "Your meteors, radius and strength may leave it unreadable.");
  assert.equal(await place(), placeBefore, "no control moves");

  const tuned = await query(page);
  await page.locator("#suit-figure").click();
  await assertQuery(page, `?seed=7&wander=40&glow=0.5&sealed=${seal("Ada")}`);
  assert.equal(await warning(page), "");
  assert.equal(await page.locator(":focus").getAttribute("id"), "secret");
  await press(page, "Undo");
  assert.equal(await query(page), tuned);
});
