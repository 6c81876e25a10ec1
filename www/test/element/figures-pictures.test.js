// A figure's picture, as pages really hold one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import crc from "pngjs/lib/crc.js";
import {
  assertRunning,
  countPixels,
  embed,
  eventually,
  isLit,
  snapshot,
  stopClock,
  until,
} from "../support/harness.js";

const WIDE = '<path d="M1 4h8v2H1z"/>';
const TALL = '<path d="M4 1h2v8H4z"/>';
const file = (body, side = 10) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" width="${side}" height="${side}">${body}</svg>`;
const FILES = {
  "wide.svg": file(WIDE),
  "tall.svg": file(TALL),
  "blank.svg": file(""),
  "vast.svg": file(WIDE, 16000),
  "illustrator.svg": file(`<switch><foreignObject requiredExtensions="x" width="1" height="1"/>${WIDE}</switch>`),
};

/** Runs in the page: which of those two the sky shows, if any. */
function shape(state = sky.snapshot()) {
  const meteors = state.meteors.slice(0, sky.meteors);
  if (meteors.length < 1200) return "none";
  const span = (key) => Math.max(...meteors.map((m) => m[key])) - Math.min(...meteors.map((m) => m[key]));
  const aspect = span("homeX") / span("homeY");
  return Math.abs(aspect - 4) < 0.2 ? "wide" : Math.abs(1 / aspect - 4) < 0.2 ? "tall" : "other";
}

/** A page with a sky and the files. A request for any other SVG is never answered. */
async function open(rest = "") {
  const page = await embed(`<star-well paused></star-well>${rest}`);
  await page.route(/\.svg/, (route) => {
    const body = FILES[new URL(route.request().url()).pathname.slice(1)];
    if (body) route.fulfill({ contentType: "image/svg+xml", body });
  });
  await page.evaluate(`window.shape = ${shape}`);
  return page;
}

/** Gives the sky these children, and returns the shape that `toBlob` saw. */
function show(page, innerHTML) {
  return page.evaluate(
    (innerHTML) =>
      Object.assign(sky, { innerHTML })
        .toBlob()
        .then(() => shape()),
    innerHTML,
  );
}

test("a <picture> is read, with `slot` on either element, lazy or not", async () => {
  const page = await open();
  for (const [html, expected] of [
    ['<picture slot="figure"><source srcset="wide.svg"><img src="tall.svg" alt="Logo"></picture>', "wide"],
    ['<picture><source srcset="tall.svg"><img slot="figure" src="wide.svg" alt="Logo"></picture>', "tall"],
    ['<picture><img slot="figure" loading="lazy" src="wide.svg?lazy" alt="Logo"></picture>', "wide"],
    ['<picture slot="figure"><img loading="lazy" src="tall.svg?lazy" alt="Logo"></picture>', "tall"],
  ]) {
    await page.evaluate((innerHTML) => Object.assign(sky, { innerHTML }), html);
    await eventually(async () => (await page.evaluate(() => shape())) === expected, html);
    await page.getByRole("group", { name: "Logo" }).waitFor();
  }
  assert.deepEqual(page.logs, []);
});

test("an inline <svg> is read when it is hidden, uses a sprite, or has an editor's or a framework's names", async () => {
  const page = await open(`<svg style="display:none"><linearGradient id="paint"><stop/></linearGradient>
    <symbol id="bar" viewBox="0 0 10 10"><g fill="url(#paint)">${TALL}</g></symbol>
    <symbol id="logo"><use xlink:href="#bar"/></symbol></svg>`);
  for (const [attributes, body, expected] of [
    ['style="visibility: hidden"', WIDE, "wide"],
    ["", '<use href="#logo"/>', "tall"],
    ['inkscape:version="1"', `<sodipodi:namedview/><g inkscape:label="Layer">${WIDE}</g>`, "wide"],
    ['@click="go" :class="a" x-on:keyup.enter="go"', TALL, "tall"],
    ["", `<switch><foreignObject requiredExtensions="x"/>${WIDE}</switch>`, "wide"],
  ]) {
    const html = `<svg slot="figure" viewBox="0 0 10 10" ${attributes}>${body}</svg>`;
    assert.equal(await show(page, html), expected, html);
  }
  assert.deepEqual(page.logs, []);
});

test("an <svg> that was parsed as XML is read, with an editor's metadata in it", async () => {
  const page = await open();
  const metadata = '<metadata><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"/></metadata>';
  const shown = await page.evaluate(
    (text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      sky.append(Object.assign(svg, { slot: "figure" }));
      return sky.toBlob().then(() => shape());
    },
    file(`<style>metadata { display: none }</style>${metadata}${WIDE}`),
  );
  assert.deepEqual([shown, page.logs], ["wide", []]);
});

test("a file with a <foreignObject> is read, or else that is named as the cause", async () => {
  const page = await open();
  const shown = await show(page, '<img slot="figure" src="illustrator.svg">');
  const warning = "star-well: the figure is left out, since its picture has a <foreignObject>.";
  assert.deepEqual([shown, page.logs], shown === "wide" ? ["wide", []] : ["none", [warning]]);
});

test("a warning names a picture's true cause", async () => {
  const page = await open();
  for (const [html, cause] of [
    [`<svg slot="figure" viewBox="0 0 9000000 1">${WIDE}</svg>`, "its picture is too long and thin"],
    [`<svg slot="figure" viewBox="0 0 0.001 0.001">${WIDE}</svg>`, "its picture cannot be read"],
    ['<svg slot="figure" viewBox="0 0 9 9"><use href="wide.svg#logo"/></svg>', "its picture uses another file"],
    ['<svg slot="figure" viewBox="0 0 9 9"><use xlink:href="#missing"/></svg>', "it is empty"],
    ['<svg slot="figure" viewBox="0 0 9 9"><use xlink:href="tall.svg#logo"/></svg>', "its picture uses another file"],
    ['<img slot="figure" src="blank.svg">', "it is empty, or uses another file"],
  ]) {
    assert.equal(await show(page, html), "none");
    assert.deepEqual(page.logs.splice(0), [`star-well: the figure is left out, since ${cause}.`], html);
  }
});

test("the PNG of a moving sky has its slow picture whole, while the sky itself only drifts", async () => {
  const page = await embed('<star-well seed="7" stars="0" followers="0"></star-well>');
  await assertRunning(page);
  const arrival = new Promise((resolve) => page.route(/slow\.svg/, resolve));
  const result = page.evaluate(async () => {
    sky.innerHTML = '<img slot="figure" src="slow.svg">';
    const blob = await sky.toBlob();
    const strays = sky.snapshot().meteors.filter(({ y }) => Math.abs(y - 225) > 90).length;
    return { strays, bytes: new Uint8Array(await blob.arrayBuffer()) };
  });
  await stopClock(page);
  (await arrival).fulfill({ contentType: "image/svg+xml", body: FILES["wide.svg"] });
  const { strays, bytes } = await result;
  const { data } = PNG.sync.read(Buffer.from(bytes));
  const litIn = (top, bottom) => countPixels({ data: data.subarray(top * 3200, bottom * 3200) }, isLit);
  assert.deepEqual([litIn(0, 130), litIn(130, 320) > 5000, litIn(320, 450), strays > 500], [0, true, 0, true]);
});

test("a lazy loader's placeholder gets no warning, and the sky follows `src` and `alt`", async () => {
  const page = await open();
  const pixel = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";
  for (const attributes of ["", 'src=""', `src="${pixel}"`, 'src="blank.svg" data-lazy-src="wide.svg"'])
    assert.equal(await show(page, `<img slot="figure" alt="Old" ${attributes}>`), "none");
  await page.evaluate(() => sky.firstChild.setAttribute("src", "wide.svg"));
  await until(page, (state) => shape(state) === "wide");
  await page.evaluate(() => sky.firstChild.setAttribute("alt", "New"));
  await page.getByRole("group", { name: "New" }).waitFor();
  await page.evaluate(() => sky.firstChild.removeAttribute("src"));
  await until(page, (state) => shape(state) === "none");
  assert.deepEqual(page.logs, []);
});

/** A black PNG of one bit a pixel. */
function blackPng(side) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return [word(data.length), body, word(crc.crc32(body) >>> 0)];
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", Buffer.concat([word(side), word(side), Buffer.of(1, 0, 0, 0, 0)])),
    ...chunk("IDAT", deflateSync(Buffer.alloc((side / 8 + 1) * side))),
    ...chunk("IEND", Buffer.of()),
  ]);
}

test("a picture of over 120 megapixels is refused before it is decoded, unless it is an SVG", async () => {
  const page = await open();
  assert.equal(await show(page, '<img slot="figure" src="vast.svg">'), "wide");
  await page.route(/vast\.png/, (route) => route.fulfill({ contentType: "image/png", body: blackPng(16000) }));
  await page.evaluate(() => {
    HTMLImageElement.prototype.decode = () => console.log("decoded");
  });
  assert.equal(await show(page, '<img slot="figure" src="vast.png">'), "none");
  assert.deepEqual(page.logs, ["star-well: the figure is left out, since its picture is over 120 megapixels."]);
});

test("`toBlob` waits for a new `src`, whether or not the browser has that picture already", async () => {
  const page = await open();
  const data = (name) => `data:image/svg+xml,${encodeURIComponent(FILES[`${name}.svg`])}`;
  assert.equal(await show(page, '<img slot="figure" src="wide.svg">'), "wide");
  for (const address of [(name) => `${name}.svg`, data, data]) {
    for (const name of ["tall", "wide"]) {
      const change = (src) => Object.assign(sky.firstChild, { src }) && sky.toBlob().then(() => shape());
      assert.equal(await page.evaluate(change, address(name)), name);
    }
  }
});

test("`toBlob` loads a lazy picture that is far from the screen", async () => {
  const page = await open();
  await page.evaluate(() => Object.assign(sky.style, { marginTop: "20000px" }));
  assert.equal(await show(page, '<img slot="figure" loading="lazy" src="wide.svg">'), "wide");
});

test("`toBlob` stops waiting for a picture that is replaced or removed, or whose sky is", async () => {
  const page = await open();
  const wait = async () => {
    await page.evaluate(() => {
      sky.innerHTML = `<img slot="figure" src="never.svg?${Math.random()}">`;
      window.outcome = sky.toBlob().then(
        () => shape(),
        ({ message }) => message,
      );
    });
    await snapshot(page);
  };
  for (const [change, expected] of [
    [() => Object.assign(sky, { innerHTML: '<img slot="figure" src="wide.svg">' }), "wide"],
    [() => sky.firstChild.setAttribute("src", "tall.svg"), "tall"],
    [() => sky.replaceChildren(), "none"],
    [() => sky.remove(), "star-well has no picture"],
  ]) {
    await wait();
    await page.evaluate(change);
    assert.equal(await page.evaluate(() => outcome), expected);
  }
});
