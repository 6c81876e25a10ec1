// What depends on the engine in the headers of docs/embedding.md, and in the code page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { testEverywhere } from "../support/everywhere.js";
import { colorAt, countPixels, SITE } from "../support/harness.js";
import { snippets } from "../support/markdown.js";

const HEADERS = snippets("docs/embedding.md").filter(({ code }) => code.includes("<header"));

const [EXAMPLE] = readFileSync("www/examples/backdrop.html", "utf8")
  .replace(/<script.*<\/script>/, "")
  .match(/<header.*<\/header>/s);

const STICKY_BAR = '<nav style="position:sticky;top:0;height:60px;background:#0f0"></nav>';

/** What themes say about `header`. The first is from Eleventy's starter blog. */
const THEMES = [
  `header { display: flex; gap: 1em; flex-wrap: wrap; justify-content: space-between; align-items: center; padding: 1em }
   header::after { content: ""; display: table; clear: both }`,
  "header { display: grid; place-items: center; min-height: 30rem }",
  "header { justify-content: center }",
  "header { align-content: end; min-height: 30rem }",
  "header { grid-template: 'logo menu' 3rem / 8rem 1fr; gap: 2rem }",
  "header { height: 4rem }",
  "header > * { max-width: 20rem; margin: auto }",
  "header > div { width: 100% }",
  "#page header { display: block; padding: 3rem; background: white }",
];

/** A header from an earlier manual, which people have in their pages. */
const PASTED = `<header style="display: grid; background: #050814; color: white">
  <star-well backdrop background="transparent" followers="6"
    style="grid-area: 1 / 1; position: static; z-index: auto; contain: size"></star-well>
  <div style="grid-area: 1 / 1; margin: 7rem 2rem"><h1 style="color: inherit">A sky behind the page</h1></div>
</header>`;

/** Runs in the page. */
function skyFillsHeader() {
  const header = sky.parentElement;
  const canvas = sky.shadowRoot.querySelector("canvas");
  const fills = canvas.offsetWidth === header.clientWidth && canvas.offsetHeight === header.clientHeight;
  return fills && header.querySelector("h1").getBoundingClientRect().bottom <= canvas.getBoundingClientRect().bottom;
}

testEverywhere("recipes", async ({ embed, open, run, until, click, press, seen }, t) => {
  const clickOn = async (selector) => {
    const box = await run((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);
    await click(box.x + box.width / 2, box.y + box.height / 2);
  };

  await t.test("a header goes under a sticky bar that has no z-index, and its link and button work", async () => {
    assert.equal(HEADERS.length, 2);
    for (const { code } of HEADERS) {
      await embed(`${STICKY_BAR}${code}<div style="height:3000px"></div>`);
      const isWarm = (red, _, blue) => red > 150 && red > blue + 60;
      await seen((picture) => countPixels(picture, isWarm) > 20);
      assert.ok(await run(() => sky.offsetHeight === sky.parentElement.offsetHeight), "the sky fills the header");

      await run(() => scrollTo(0, 150));
      await seen((picture) => {
        const row = Array.from({ length: 900 }, (_, x) => `${colorAt(picture, x, 30)}`);
        return row.every((color) => color === "0,255,0") && `${colorAt(picture, 5, 70)}` === "5,8,20";
      });

      const { right, bottom } = await run(() => sky.getBoundingClientRect().toJSON());
      await click(right - 22, bottom - 22);
      await until(() => sky.paused);
      await clickOn("a");
      await until(() => location.hash === "#more");
    }
  });

  const setTheme = (css) =>
    run((css) => {
      document.querySelector("#theme").textContent = css;
    }, css);

  await t.test("the sky fills its header whatever a theme says about `header`", async () => {
    for (const code of [...HEADERS.map((header) => header.code), EXAMPLE]) {
      for (const width of [900, 350]) {
        await embed(`<style id="theme"></style><div id="page" style="width:${width}px">${code}</div>`);
        for (const theme of THEMES) {
          await setTheme(theme);
          await until(skyFillsHeader).catch(() => assert.fail(`${theme}\n${code}`));
        }
      }
    }
  });

  await t.test("on a phone the words stay inside their header, however large a theme makes them", async () => {
    // The heading's size is Twenty Twenty-One's.
    const theme = "<style>header > div { width: 100% } h1 { font: 4rem / 1.1 sans-serif }</style>";
    for (const { code } of HEADERS) {
      for (const html of [code, code.replace("</h1>", " Donaudampfschifffahrtsgesellschaft</h1>")]) {
        await embed(`${theme}<div id="page" style="width:320px">${html}</div>`);
        assert.equal(await run(() => document.querySelector("#page").scrollWidth), 320, html);
      }
    }
  });

  await t.test("a header that was pasted earlier has its sky under a theme that centres", async () => {
    await embed(`<style id="theme"></style>${PASTED}`);
    for (const theme of ["", "header { align-items: center }", "header { place-items: center }"]) {
      await setTheme(theme);
      await until(skyFillsHeader);
    }
  });

  await t.test("the sky behind the whole page fills the window, in a theme with a narrow column", async () => {
    const { code } = snippets("docs/embedding.md").find(({ code }) => code.includes("position: fixed"));
    await embed(`<style>body > * { max-width: 20rem; margin: 1rem auto }</style>${code}`);
    await until(() => sky.offsetWidth === innerWidth && sky.offsetHeight === innerHeight);
  });

  await t.test("a `div` among a header's words leaves its height alone", async () => {
    for (const { code } of HEADERS) {
      await embed(code + code.replace(/<a .*<\/a>/, "<div>$&</div>"));
      const [plain, nested] = await run(() => [...document.querySelectorAll("header")].map((box) => box.offsetHeight));
      assert.equal(nested, plain);
    }
  });

  await t.test("the code page takes a click and a key, and its laws fit their pane", async () => {
    await open(`${SITE}www/code/index.html?seed=7&radius=150`);
    await until(() => document.querySelector(".lit"));
    await clickOn('[data-field="spread"] input');
    await until(() => document.activeElement.getAttribute("aria-label") === "spread");
    await press("Tab");
    await until(() => document.activeElement.getAttribute("aria-label") === "strength");
    assert.ok(await run(() => laws.scrollWidth === laws.clientWidth));
  });
});
