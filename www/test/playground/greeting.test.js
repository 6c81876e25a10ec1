// Writing a greeting and sending it. slow/playground-figures has more cases.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { heartColor } from "../../playground/colors.js";
import { seal } from "../../shared/sealed.js";
import {
  allHome,
  countPixels,
  fastForward,
  fastForwardUntil,
  painted,
  SITE,
  seen,
  snapshot,
  stopClock,
  visit,
} from "../support/harness.js";
import {
  assertQuery,
  CLIPBOARD,
  choose,
  choosePicture,
  copied,
  MOVING,
  notices,
  open,
  PHONE,
  PLAYGROUND,
  press,
  STILL,
  toggle,
  type,
  typeWords,
  warning,
  withBar,
  words,
} from "../support/playground.js";

test("on a phone a greeting is answered three times on the first screen, where nothing moves", async () => {
  const before = () => {
    navigator.canShare = () => true;
  };
  const phone = { ...PHONE, ...STILL, ...CLIPBOARD, viewport: { width: 390, height: 664 }, before };
  const page = await painted(await visit(`index.html?preset=elastic&sealed=${seal("For you")}&seed=7`, phone));
  await page.touchscreen.tap(200, 300);
  await page.getByRole("link", { name: "Write your own" }).tap();
  await page.waitForURL(`${SITE}${PLAYGROUND}?preset=elastic&seed=7#figure`);
  await painted(page);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.id, sky.figure, sky.secret]), [
    "figure",
    "",
    false,
  ]);

  const places = () =>
    page.locator("nav a, #words :is(textarea, a, .switch, .buttons button, .status)").evaluateAll((all) => {
      const boxes = all.map((one) => one.getBoundingClientRect());
      const isInView = boxes.every(({ top, bottom }) => top >= sky.offsetHeight && bottom <= innerHeight);
      return { isInView, scrollY, tops: boxes.map(({ top }) => top) };
    });
  const first = await places();
  assert.ok(first.isInView && first.scrollY === 0);
  for (const greeting of ["Thank you!\nAda 🌙", "A\nB\nC\nD\nE\nF\nG", "x".repeat(80)]) {
    await words(page).fill(greeting);
    assert.equal(new URL(await copied(page, "link")).searchParams.get("figure"), greeting);
    assert.deepEqual(await places(), first);
  }

  await page.getByRole("link", { name: "The spring" }).tap();
  const { y } = await page.locator("#plots").boundingBox();
  assert.ok(y > 252 && y < 500, `the plots are at ${y}`);
});

test("no typed word is lost to Escape, the limit, a choice, Undo or a reload, and a count shows near the limit", async () => {
  const page = await open();
  await stopClock(page);
  const shown = () =>
    page.evaluate(() => [figure.value, sky.figure, document.querySelector("#figure-count").textContent]);
  await words(page).fill("Dear ");
  await page.keyboard.press("Escape");
  await words(page).blur();
  assert.deepEqual(await shown(), ["Dear ", "Dear", ""]);

  const most = "é".repeat(78);
  await words(page).fill(most);
  assert.deepEqual(await shown(), [most, most, "2 left"]);
  await page.keyboard.type("abcde");
  const over = [`${most}abcde`, `${most}ab`, "3 over"];
  assert.deepEqual(await shown(), over);
  await page.locator("#words .copy-link").click();
  assert.equal(await page.locator("#words-status").textContent(), "First shorten your words to 80 characters.");
  await choose(page, "elastic");
  assert.deepEqual(await shown(), over);
  for (const [keys, expected] of [
    ["Control+Z", over],
    ["Control+Z", ["Dear", "Dear", ""]],
    ["Control+Y", over],
  ]) {
    await page.keyboard.press(keys);
    assert.deepEqual(await shown(), expected, keys);
  }

  await words(page).press("End");
  await page.keyboard.insertText("f");
  await page.reload();
  assert.deepEqual(await shown(), [`${most}abcdef`, `${most}ab`, "4 over"]);
  await words(page).fill("Bo");
  await page.reload();
  assert.deepEqual(await shown(), ["Bo", "Bo", ""]);
});

test("the warning judges the colour that is painted, and Suit the figure makes that one show", async () => {
  const page = await open("?seed=7&figure=A&stars=0&glow=0&background=hotpink&meteor-color=%238a4500");
  assert.equal(await warning(page), "Your colours may leave it unreadable.");
  const judged = String(heartColor([0x8a, 0x45, 0x00, 255], [0xf6, 0xf8, 0xff, 255]));
  await seen(
    page.locator("star-well"),
    (picture) => countPixels(picture, (...color) => String(color) === judged) > 100,
  );
  await page.locator("#suit-figure").click();
  assert.equal(await warning(page), "");
  await assertQuery(page, "?seed=7&figure=A&stars=0&glow=0&background=hotpink");
});

test("a secret shows whole when it is turned on or its words change, and then hides", async () => {
  const page = await open("?seed=7&figure=Hello", MOVING);
  assert.ok(await page.getByText("hidden until a tap reveals it").isVisible());
  await stopClock(page);
  for (const act of [() => toggle(page, "Secret"), () => typeWords(page, "Bye")]) {
    await act();
    await fastForward(page, 3, 10);
    const { meteors } = await snapshot(page);
    assert.ok(meteors.length >= 1200 && meteors.every(({ held }) => held));
    assert.deepEqual((await fastForwardUntil(page, allHome)).wells, []);
  }
  await press(page, "New seed");
  await fastForward(page, 1, 10);
  assert.deepEqual((await snapshot(page)).wells, []);
});

test("a secret is sealed in every address, and opens as a secret", async () => {
  const page = await open("?seed=7&figure=Hello", CLIPBOARD);
  await toggle(page, "Secret");
  assert.match(await copied(page, "script and tag"), /figure="Hello" secret=""/);
  const link = await copied(page, "link");
  assert.equal(link, `${SITE}index.html?sealed=SGVsbG8&seed=7`);
  for (const text of [page.url(), await copied(page, "iframe")]) assert.doesNotMatch(text, /Hello/);
  await page.goto(link);
  assert.deepEqual(await page.evaluate(() => [sky.figure, sky.secret]), ["Hello", true]);
});

test("a bad picture, or too many words, gets a message and loses nothing", async () => {
  const page = await withBar("?seed=7&figure=Hello");
  const snippet = await copied(page, "script and tag");
  await choosePicture(page, "notes.png", "image/png", "no picture");
  await page.getByText("“notes.png” cannot be read as a picture: it is broken.").waitFor();
  await choosePicture(page, "blank.png", "image/png", PNG.sync.write(new PNG({ width: 20, height: 20 })));
  await page.getByText("“blank.png” is all one colour").waitFor();
  await words(page).fill("x".repeat(81));
  assert.match(await notices(page), /Your words are over 80 characters/);
  assert.equal(await page.locator("#tag-snippet").textContent(), snippet);
  assert.equal(await words(page).inputValue(), "x".repeat(81));
});

test("a link refuses a picture alone, and says that it has only the words beside one", async () => {
  const page = await withBar("?seed=7&meteors=400");
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  const refusal = /^A link cannot carry a picture\. Use the script and tag/;
  await press(page, "Copy link");
  assert.match(await page.locator("#words-status").textContent(), refusal);
  await press(page, "Copy the iframe");
  assert.match(await page.locator("#iframe-status").textContent(), refusal);
  await page.getByRole("link", { name: "Full window" }).click();
  assert.match(await notices(page), refusal);
  assert.deepEqual([await page.evaluate(() => navigator.clipboard.readText()), await warning(page)], ["before", ""]);

  await words(page).fill("Thank you for all the years");
  await page.locator("#share .copy-link").click();
  await page.getByText("Copied. The link has the words alone. Your meteors may leave the words unreadable.").waitFor();
  assert.equal(await warning(page), "Your meteors may leave it unreadable.");
  await copied(page, "script and tag");
  assert.equal(await page.locator("#tag-status").textContent(), "Copied.");
});

test("a reload keeps a picture's tuning, and Reset takes only the tuning", async () => {
  const page = await withBar("?seed=7&preset=elastic");
  await page.locator("summary").click();
  await type(page, "wander", "14");
  await page.reload();
  await assertQuery(page, "?seed=7&preset=elastic&wander=14");

  await words(page).fill("Hi");
  await toggle(page, "Secret");
  await press(page, "Reset");
  await page.reload();
  await assertQuery(page, `?seed=7&sealed=${seal("Hi")}`);
  assert.ok(await page.getByRole("img", { name: "Your logo" }).isVisible());
});

test("where a keyboard shrinks a phone's page, the field for words is wide and in view", async () => {
  const page = await open("?seed=7#figure", { ...PHONE, viewport: { width: 360, height: 330 } });
  const { y, width, height } = await words(page).boundingBox();
  assert.ok(width > 200 && y > 125 && y + height < 330, `${[y, width, height]}`);
});
