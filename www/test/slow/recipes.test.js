// What depends on the engine in the headers of docs/embedding.md, and in the code page.

import assert from "node:assert/strict";
import { testEverywhere } from "../support/everywhere.js";
import { colorAt, countPixels, SITE } from "../support/harness.js";
import { snippets } from "../support/markdown.js";

const HEADERS = snippets("docs/embedding.md").filter(({ code }) => code.includes("<header"));

const STICKY_BAR = '<nav style="position:sticky;top:0;height:60px;background:#0f0"></nav>';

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
