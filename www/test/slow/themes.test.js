// In any site's CSS, in all three engines.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { contrast } from "../../shared/colors.js";
import { testEverywhere } from "../support/everywhere.js";
import { colorAt, embed, groundOf, host, isLit, SCRIPT, SITE } from "../support/harness.js";
import { snippets } from "../support/markdown.js";

const RECIPES = ["README.md", "docs/embedding.md", "docs/figures.md"]
  .flatMap(snippets)
  .filter(({ language, code }) => language === "html" && code.includes("<star-well"))
  .map(({ code }) => code);

testEverywhere("themes", async ({ embed, open, run, until, click, press, seen, screenshot }, t) => {
  const box = () => run(() => [sky.offsetWidth, sky.offsetHeight, sky.getClientRects().length]);

  await t.test("a sticky bar with no z-index stays over it, and over its button", async () => {
    await embed(`<nav style="position:sticky;top:0;height:300px;background:#0f0" onclick="window.isHit=true"></nav>
      <star-well style="width:400px"></star-well><div style="height:3000px"></div>`);
    await run(() => scrollTo(0, 280));
    await seen((picture) =>
      [
        [100, 100],
        [373, 223],
        [378, 223],
      ].every((at) => `${colorAt(picture, ...at)}` === "0,255,0"),
    );
    await click(378, 223);
    assert.deepEqual(await run(() => [window.isHit, sky.paused]), [true, false]);
  });

  await t.test("it has a size in a parent that shrinks to fit, and lets a narrow one be narrow", async () => {
    for (const [parent, width] of [
      ["<table><tr><td>", 300],
      ['<div style="display:flex;flex-direction:column;align-items:center"><div>', 300],
      ['<div style="float:left">', 300],
      ['<div style="display:grid;grid-template-columns:1fr 1fr;width:320px"><div>', 160],
    ]) {
      await embed(`${parent}<star-well></star-well>`);
      assert.deepEqual(await box(), [width, Math.round((width * 9) / 16), 1], parent);
    }
  });

  await t.test("columns do not cut it", async () => {
    await embed('<div style="columns:2;gap:0;width:640px"><star-well></star-well><p>Words</p></div>');
    assert.deepEqual(await box(), [320, 180, 1]);
  });

  await t.test("`width` and `height` size it, and CSS wins over them", async () => {
    for (const [attributes, size] of [
      ['width="400" height="100"', [400, 100]],
      ['width="320"', [320, 180]],
      ['height="100"', [600, 100]],
      ['width="1200" height="400"', [600, 200]],
      ['width="400" height="100" style="width:200px;height:70px"', [200, 70]],
    ]) {
      await embed(`<div style="width:600px"><star-well ${attributes}></star-well></div>`);
      assert.deepEqual(await box(), [...size, 1], attributes);
    }
  });

  await t.test("a backdrop stays behind when its siblings are all positioned", async () => {
    await embed(`<style>header > * { position: relative; z-index: 1 }</style>
      <header style="position:relative;isolation:isolate;width:600px">
      <div style="height:200px;width:50px;background:#0f0"></div><star-well backdrop></star-well></header>`);
    assert.deepEqual(await box(), [600, 200, 1]);
    await seen((picture) => `${colorAt(picture, 20, 20)}` === "0,255,0");
  });

  await t.test("the focus ring and the button show, and `::part(button)` moves the button", async () => {
    await embed('<style>::part(button){place-self:start}</style><star-well style="width:400px"></star-well>');
    await press("Tab");
    await seen((picture) => `${colorAt(picture, 200, 1)}` === "112,156,255");
    await seen((picture) => isLit(...colorAt(picture, 17, 22)) && isLit(...colorAt(picture, 26, 22)));
    await click(22, 22);
    assert.equal(await run(() => sky.paused), true);
  });

  await t.test("a tag that is not closed gets a warning, and a fallback does not", async () => {
    await embed("<article><star-well />\n<p>The rest of the post</p></article>");
    assert.match((await run(() => warnings)).join("|"), /^[^|]*<star-well><\/star-well>[^|]*$/);
    await embed('<star-well><p>A sky</p></star-well>\n<div><star-well><img alt="A sky"></star-well></div>');
    assert.deepEqual(await run(() => warnings), []);
  });

  await t.test("the still night has stars, in no rows or columns", async () => {
    await open(
      host(`<script>delete window.WebAssembly</script>${SCRIPT}<star-well style="position:fixed;inset:0"></star-well>`),
    );
    await run(() => sky.ready);
    const picture = PNG.sync.read(await screenshot());
    const rows = new Set();
    for (let at = 0; at < picture.data.length; at += 4)
      if (isLit(...picture.data.subarray(at, at + 3))) rows.add(Math.floor(at / 4 / picture.width));
    assert.ok(groundOf(picture) === "5,8,20" && rows.size > 100, `${rows.size} rows`);
  });

  await t.test("every recipe holds its place before the script, in a wide column and a phone's", async () => {
    for (const recipe of RECIPES) {
      const withoutScript = recipe.replace(/<script src.*?<\/script>/, "");
      await open(
        host(
          [700, 350]
            .map((width) => `<div style="width:${width}px">${withoutScript}<p class="after">After</p></div>`)
            .join(""),
        ),
      );
      const tops = () => run(() => [...document.querySelectorAll(".after")].map((after) => after.offsetTop));
      const before = await tops();
      await run(
        (src) => void document.body.append(Object.assign(document.createElement("script"), { src })),
        `${SITE}dist/starwell.js`,
      );
      await until(() => sky.ready);
      assert.deepEqual(await tops(), before, recipe);
    }
  });

  await t.test(
    "the header's words and links can be read in light and dark themes, with or without the script",
    async () => {
      const recipe = RECIPES.find((code) => code.includes("<header"));
      for (const scheme of ["light", "dark"]) {
        for (const html of [recipe, recipe.replace("starwell.js", "data:,")]) {
          await open(
            host(`<meta name="color-scheme" content="${scheme}"><style>header{min-height:100vh}</style>${html}`),
          );
          await run(() => sky.ready);
          const ground = [
            ...groundOf(PNG.sync.read(await screenshot()))
              .split(",")
              .map(Number),
            255,
          ];
          const inks = await run(() => ["h1", "a"].map((tag) => getComputedStyle(document.querySelector(tag)).color));
          for (const ink of inks)
            assert.ok(contrast([...ink.match(/\d+/g).map(Number), 255], ground) > 7, `${ink} in ${scheme}`);
        }
      }
    },
  );
});

test("the button does not print", async () => {
  const page = await embed("<star-well></star-well>");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("button").count(), 0);
});
