// Colours come from the options and the page's theme, and from no bystander.

import assert from "node:assert/strict";
import { test } from "node:test";
import { contrast } from "../../shared/colors.js";
import {
  blankPage,
  colorAt,
  countPixels,
  embed,
  groundOf,
  isLit,
  refreshes,
  replaceBody,
  screen,
  seen,
} from "../support/harness.js";
import { sweep } from "../support/sweep.js";

const hasGround = (page, color) => seen(page, (picture) => groundOf(picture) === color);

/** One bar of the pause sign against the gap beside it, in a sky of 800 × 450. */
const buttonStandsOut = (picture) =>
  contrast([...colorAt(picture, 773, 428), 255], [...colorAt(picture, 778, 428), 255]) >= 3;

/** A screenshot costs by the pixel. */
const SMALL = { viewport: { width: 160, height: 90 } };

for (const worker of sweep(["", "worker"])) {
  const where = worker ? "in a worker" : "in the page";
  const tag = (background, rest = "paused") => `<star-well ${worker} background="${background}" ${rest}></star-well>`;

  test(`its colours follow the page's theme, even while paused, ${where}`, async () => {
    const page = await blankPage(SMALL);
    for (const color of ["currentColor", "var(--night)"]) {
      await replaceBody(page, `<div id="box">${tag(color)}</div>`);
      await page.evaluate(() =>
        box.insertAdjacentHTML("afterend", "<style>body { color: #c00; --night: #c00 }</style>"),
      );
      await hasGround(page, "204,0,0");
    }
  });

  test(`a change of theme while it is hidden shows when it does, ${where}`, async () => {
    const page = await embed(`<div id="box" style="--bg:#c00">${tag("var(--bg)")}</div>`, SMALL);
    for (const style of ["--bg:#c00;display:none", "--bg:#00c;display:none", "--bg:#00c"]) {
      await page.evaluate((style) => box.setAttribute("style", style), style);
      await refreshes(page, 3);
    }
    await hasGround(page, "0,0,204");
  });

  test(`a background of \`inherit\` or its like shows the page's, ${where}`, async () => {
    const page = await blankPage(SMALL);
    for (const keyword of ["inherit", "Initial", "unset"]) {
      await replaceBody(
        page,
        `<div style="background:#135;color:#fc0">${tag(keyword, 'stars="50" meteors="9"')}</div>`,
      );
      await seen(page, (picture) => groundOf(picture) === "17,51,85" && countPixels(picture, isLit) > 5);
    }
  });
}

test("on a light, opaque background the colours that are not given are dark, and show", async () => {
  const page = await blankPage(SMALL);
  for (const [attributes, expected] of [
    ['background="white"', ["#16214d", "#b4530a"]],
    ['background="var(--paper)" style="--paper: ivory" meteor-color="red"', ["#16214d", "red"]],
  ]) {
    await replaceBody(page, `<star-well paused controls="hidden" ${attributes}></star-well>`);
    assert.deepEqual([await page.evaluate(() => [sky.starColor, sky.meteorColor]), page.logs], [expected, []]);
    await seen(page, (picture) => countPixels(picture, (_red, green) => green < 200) > 200);
  }
  for (const background of ["transparent", "#fffc", "#444"]) {
    const colors = (background) => [Object.assign(sky, { background, meteorColor: null }).starColor, sky.meteorColor];
    assert.deepEqual(await page.evaluate(colors, background), ["#f6f8ff", "#ffb866"], background);
  }
});

test("the page's variables reach it, whatever their names", async () => {
  const page = await blankPage(SMALL);
  for (const name of ["--night", "--star", "--meteor", "--dot", "--ink", "--ground"]) {
    await replaceBody(page, `<star-well paused style="${name}:#c00" background="var(${name})"></star-well>`);
    await hasGround(page, "204,0,0");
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

test("under a forced dark mode the button stands out, and `light-dark()` follows the page", async () => {
  const page = await blankPage({ colorScheme: "dark" });
  const tab = await page.context().newCDPSession(page);
  await tab.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  for (const [attributes, behind] of [
    ["", "white"],
    ['background="white"', "black"],
    ['background="#777"', "white"],
    ['background="transparent"', "#050814"],
    ['background="transparent"', "white"],
    ['background="transparent"', "none"],
    ['background="#fff8"', "white"],
    ['background="transparent" star-color="black"', "linear-gradient(#eee,#eee)"],
  ]) {
    const sky = `<star-well stars="0" meteors="0" ${attributes}></star-well>`;
    await replaceBody(page, `<div style="background:${behind}">${sky}</div>`);
    await seen(page, buttonStandsOut);
  }

  for (const [scheme, ground] of [
    ["only light", "204,0,0"],
    ["dark", "0,0,204"],
  ]) {
    const sky = '<star-well paused background="light-dark(#c00, #00c)"></star-well>';
    await replaceBody(page, `<div style="color-scheme:${scheme}">${sky}</div>`);
    await hasGround(page, ground);
  }

  await page.keyboard.press("Tab");
  await seen(page, (picture) => `${colorAt(picture, 400, 1)}` === "112,156,255");
});

test("the button stands out from any ground, and stars that do not get one warning", async () => {
  const page = await blankPage();
  for (const [attributes, behind, warnings] of [
    ["", "white", 0],
    ['background="white"', "black", 0],
    ['background="white" star-color="#f6f8ff"', "black", 1],
    ['background="#777"', "white", 0],
    ['background="transparent"', "white", 1],
    ['background="transparent"', "black", 0],
    ['star-color="black"', "white", 1],
    ['background="transparent"', "linear-gradient(#444,#444)", 0],
  ]) {
    await replaceBody(page, `<div style="background:${behind}"><star-well seed="7" ${attributes}></star-well></div>`);
    await page.evaluate(() => Object.assign(sky, { meteors: 0, radius: 50 }));
    await seen(page, buttonStandsOut);
    assert.equal(
      page.logs.filter((text) => text.includes("cannot be seen")).length,
      warnings,
      `${attributes} on ${behind}`,
    );
  }
});
