// Colours come from the options and the page's theme, and from no bystander.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { contrast } from "../../shared/colors.js";
import { testInEngines } from "../support/engines.js";
import { colorAt, embed, groundOf, host, refreshes, SCRIPT, SITE, screen, seen } from "../support/harness.js";

const hasGround = (page, color) => seen(page, (picture) => groundOf(picture) === color);

test("its colours follow the page's theme, even while paused", async () => {
  for (const color of ["currentColor", "var(--night)"]) {
    const page = await embed(`<star-well paused background="${color}"></star-well>`);
    await page.addStyleTag({ content: "body { color: #c00; --night: #c00 }" });
    await hasGround(page, "204,0,0");
  }
});

test("the page's variables reach it, whatever their names", async () => {
  for (const name of ["--night", "--star", "--meteor", "--dot", "--ink", "--ground"]) {
    const page = await embed(`<star-well paused style="${name}:#c00" background="var(${name})"></star-well>`);
    await hasGround(page, "204,0,0");
  }
});

test("a change of theme while it is hidden shows when it does", async () => {
  const page = await embed(
    '<div id="box" style="--bg:#c00"><star-well paused background="var(--bg)"></star-well></div>',
  );
  for (const style of ["--bg:#c00;display:none", "--bg:#00c;display:none", "--bg:#00c"]) {
    await page.evaluate((style) => box.setAttribute("style", style), style);
    await refreshes(page, 3);
  }
  await hasGround(page, "0,0,204");
});

test("a background of `inherit` or its like shows the page's", async () => {
  for (const keyword of ["inherit", "Initial", "unset"]) {
    const page = await embed(
      `<div style="background:#135;color:#fc0"><star-well background="${keyword}"></star-well></div>`,
    );
    await hasGround(page, "17,51,85");
  }
});

test("Dark Reader leaves the night as it is", async () => {
  const page = await embed('<star-well paused seed="7"></star-well>');
  await page.addScriptTag({ path: "node_modules/darkreader/darkreader.js" });
  await page.evaluate(() => DarkReader.enable({}));
  await page.waitForFunction(() => getComputedStyle(document.body).backgroundColor === "rgb(24, 26, 27)");
  await refreshes(page, 10);
  await page.evaluate(() => sky.setAttribute("seed", "8"));
  await refreshes(page, 10);
  assert.deepEqual([groundOf(await screen(page)), page.logs], ["5,8,20", []]);
});

test("the button stands out from any ground, and stars that do not get one warning", async () => {
  for (const [attributes, behind, warnings] of [
    ["", "white", 0],
    ['background="white"', "black", 1],
    ['background="#777"', "white", 0],
    ['background="transparent"', "white", 1],
    ['background="transparent"', "black", 0],
    ['star-color="black"', "white", 1],
    ['background="transparent"', "linear-gradient(#444,#444)", 0],
  ]) {
    const page = await embed(`<div style="background:${behind}"><star-well seed="7" ${attributes}></star-well></div>`);
    await page.evaluate(() => Object.assign(sky, { meteors: 0, radius: 50 }));
    await seen(
      page,
      (picture) => contrast([...colorAt(picture, 773, 428), 255], [...colorAt(picture, 778, 428), 255]) >= 3,
    );
    assert.equal(
      page.logs.filter((text) => text.includes("cannot be seen")).length,
      warnings,
      `${attributes} on ${behind}`,
    );
    await page.close();
  }
});

testInEngines(
  "colours are exact when pixels that are read are scrambled",
  async ({ open, run, screenshot }) => {
    for (const [background, expected] of [
      ["transparent", "0,100,0"],
      ["rgb(200 0 0 / 50%)", "100,50,0"],
      ["color(srgb 0 0 0.4)", "0,0,102"],
    ]) {
      const tag = `<star-well paused background="${background}" style="position:fixed;inset:0"></star-well>`;
      await open(host(`${SCRIPT}<style>html{background:#006400}</style>${tag}`));
      await run(() => sky.ready);
      assert.equal(groundOf(PNG.sync.read(await screenshot())), expected);
    }
    const inForce = await run(async (address) => {
      const { init, Sky } = await import(address);
      await init();
      const bare = new Sky(document.createElement("canvas"));
      return ["transparent", "rgb(200 0 0 / 50%)", "oklab(1 0 0 / 0.2)"].map((color) => bare.set("background", color));
    }, `${SITE}dist/starwell.mjs`);
    assert.deepEqual(inForce, ["#00000000", "#c8000080", "#ffffff33"]);
  },
  { engines: ["Firefox"], prefs: { "privacy.resistFingerprinting": true } },
);
