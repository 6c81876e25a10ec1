// The browser sets a figure's words, and styles its inline picture. slow/fonts has the same in other engines.

import assert from "node:assert/strict";
import { test } from "node:test";
import { embed } from "../support/harness.js";
import { checkEmoji, checkInlinePictures, checkLineBreaks, checkPhrases, PHONE_SKY } from "../support/words.js";

async function open(body = PHONE_SKY) {
  const page = await embed(body);
  return (script, argument) => page.evaluate(script, argument);
}

test("lines break where the browser would break them, whatever the page's styles", async () => {
  const styles = "white-space:nowrap;word-break:break-all;line-break:anywhere;hyphens:auto;rotate:90deg;scale:0";
  await checkLineBreaks(await open(`<div style="${styles}">${PHONE_SKY}</div>`));
});

test("an emoji beside words reads as it does alone", async () => checkEmoji(await open()));

test("an emoji keeps its place in a language that has fonts of its own, whatever the page's styles", async () => {
  const styles = "<style>* { letter-spacing: 9px !important; zoom: 1.1 } body { scale: -1 1 }</style>";
  await checkEmoji(await open(`${styles}<p lang="ja" style="font-family: serif">${PHONE_SKY}</p>`), ["🖤"]);
});

test("with no Intl.Segmenter, a flag and a joined emoji are whole", async () => {
  const run = await open();
  const homes = () =>
    ["🇫🇷", "Hi 👩‍🚀", "👍🏽"].map((figure) =>
      Object.assign(sky, { figure })
        .snapshot()
        .meteors.map(({ homeX }) => homeX),
    );
  const expected = await run(homes);
  await run(() => delete Intl.Segmenter);
  assert.deepEqual(await run(homes), expected);
});

test("Chinese and Japanese break between words, and at a space or a comma first", async () =>
  checkPhrases(await open()));

test("a joined emoji that the font lacks shows all its parts", async () => {
  const run = await open();
  const aspectOf = (parts) => {
    const { meteors } = Object.assign(sky, { figure: Array(parts).fill("🌙").join("\u200d") }).snapshot();
    const span = (key) => Math.max(...meteors.map((m) => m[key])) - Math.min(...meteors.map((m) => m[key]));
    return span("homeX") / span("homeY");
  };
  assert.ok((await run(aspectOf, 4)) > 3.5);
  assert.ok((await run(aspectOf, 600)) > 3.5);
  assert.ok((await run(() => wasmMemory.buffer.byteLength)) < 16e6, "however many they are");
});

test("an inline picture is read as the page shows it", async () => checkInlinePictures(await open()));

test("words are painted in the language of their part of the page", async () => {
  const run = await open(`<p lang="zh-Hans">${PHONE_SKY}</p>`);
  const languages = await run(async () => {
    const languages = [];
    CanvasRenderingContext2D.prototype.fillText = function () {
      languages.push(this.lang);
    };
    await Object.assign(sky, { figure: "门" }).toBlob();
    await Object.assign(sky, { lang: "ja" }).toBlob();
    return languages;
  });
  assert.deepEqual(languages, ["zh-Hans", "ja"]);
});
