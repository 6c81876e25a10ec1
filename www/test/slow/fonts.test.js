// Words are set again in a font that comes late, and inline pictures are read, in all three engines.

import assert from "node:assert/strict";
import { testInEngines } from "../support/engines.js";
import { testEverywhere } from "../support/everywhere.js";
import { host, SCRIPT } from "../support/harness.js";
import {
  checkEmoji,
  checkInlinePictures,
  checkLanguages,
  checkLineBreaks,
  checkPhrases,
  PHONE_SKY,
} from "../support/words.js";

const SOURCE = 'local("Liberation Mono"), local("Courier New")';

/** Runs in the page: the width of the figure over its height. */
function aspect() {
  const meteors = sky.snapshot().meteors.slice(0, sky.meteors);
  const span = (key) => Math.max(...meteors.map((m) => m[key])) - Math.min(...meteors.map((m) => m[key]));
  return meteors.length >= 1200 && span("homeX") / span("homeY");
}

const ARRIVALS = {
  "a style sheet": (src) => {
    const textContent = `@font-face { font-family: Late; src: ${src} }`;
    document.head.append(Object.assign(document.createElement("style"), { textContent }));
  },
  "document.fonts.add, once it has loaded": (src) => {
    new FontFace("Late", src).load().then((face) => document.fonts.add(face));
  },
  "document.fonts.add, before it has loaded": (src) => void document.fonts.add(new FontFace("Late", src)),
  "a class on the page": () => document.documentElement.classList.add("loaded"),
};

testEverywhere("a late font is used, and an inline <svg> is read", async (browser, t) => {
  for (const [way, arrive] of Object.entries(ARRIVALS)) {
    await t.test(`a font from ${way}`, async () => {
      await browser.embed(`<style>@font-face { font-family: Other; src: ${SOURCE} }
        body { font-family: Late, serif } .loaded body { font-family: Other, serif }</style>
        <star-well paused figure="iiii"></star-well>`);
      const before = await browser.until(aspect);
      await browser.run(arrive, SOURCE);
      await browser.until(`() => (${aspect})() > ${1.5 * before}`);
    });
  }

  await t.test("a hidden <svg> that uses a sprite, and then a new `src`", async () => {
    await browser.embed(`<svg hidden><symbol id="bar"><path inkscape:label="a" d="M1 4h8v2H1z"/></symbol></svg>
      <star-well paused><svg slot="figure" viewBox="0 0 10 10" style="visibility: hidden" @click="go">
      <use href="#bar"/></svg></star-well>`);
    const shown = `() => sky.toBlob().then(${aspect}).then(Math.round)`;
    assert.equal(await browser.run(shown), 4);
    await browser.run(() => sky.replaceChildren(Object.assign(new Image(), { slot: "figure" })));
    for (const width of [2, 3, 2]) {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M1 1h${width}v1H1z"/></svg>`;
      const change = `(src) => { sky.firstChild.src = src; return (${shown})() }`;
      assert.equal(await browser.run(change, `data:image/svg+xml,${encodeURIComponent(svg)}`), width);
    }
    assert.deepEqual(await browser.run(() => warnings), []);
  });
});

testEverywhere("words and inline pictures", async (browser) => {
  await browser.embed(PHONE_SKY);
  await checkLineBreaks(browser.run);
  await checkPhrases(browser.run);
  await checkEmoji(browser.run);
  await checkLanguages(browser.run);
  await checkInlinePictures(browser.run);
});

for (const percent of [115, 130]) {
  const prefs = { "ui.textScaleFactor": percent, "browser.display.os-zoom-behavior": 2 };
  const play = async ({ open, run }) => {
    await open(host(SCRIPT + PHONE_SKY));
    await run(() => sky.ready);
    assert.ok((await run(() => Number.parseFloat(getComputedStyle(sky).fontSize))) > 16, "the text is zoomed");
    await checkLineBreaks(run);
    await checkEmoji(run, ["🖤"]);
  };
  testInEngines(`words at a text zoom of ${percent}%`, play, { engines: ["Firefox"], prefs });
}
