// The playground's main path, in the other two engines.

import assert from "node:assert/strict";
import { files, serve } from "../../../scripts/lib/server.js";
import { asFile, assertPlayable, assertStripes, encodeStripes, SHORT_CLIP } from "../support/clips.js";
import { testInEngines } from "../support/engines.js";
import { NEEDS_FFMPEG, probe } from "../support/ffmpeg.js";

/** WebDriver's codes. */
const [ENTER, ESCAPE, CONTROL, UP, RIGHT, LEFT] = ["\uE007", "\uE00C", "\uE009", "\uE013", "\uE014", "\uE012"];

/** Real clicks and keys, on the elements that selectors find. */
function hands({ command, run }) {
  const keys = (...actions) => command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  const press = (text) => keys(...[...text].flatMap(stroke));
  const click = async (selector) => {
    await run((selector) => document.querySelector(selector).scrollIntoView({ block: "center" }), selector);
    const [id] = Object.values(await command("element", { using: "css selector", value: selector }));
    await command(`element/${id}/click`, {});
  };
  const pressWithControl = (key) =>
    keys({ type: "keyDown", value: CONTROL }, ...stroke(key), { type: "keyUp", value: CONTROL });
  const type = async (selector, text) => {
    await click(selector);
    await pressWithControl("a");
    await press(text + ENTER);
  };
  return { press, pressWithControl, click, type };
}

/** WebDriver has no downloads, so this keeps the file that the page hands to the browser. */
function catchDownloads() {
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => {
      window.saved = reader.result;
    };
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
}

testInEngines("the playground", async (browser, t) => {
  const site = await serve(files("dist/site"));
  t.after(site.close);
  const { open, command, run, until } = browser;
  const { press, pressWithControl, click, type } = hands(browser);
  const stars = () => run(() => [document.querySelector("#stars").value, sky.stars]);
  await open(`${site.url}www/playground/index.html?seed=7`);
  await until(() => sky.snapshot().frames > 0);
  await run(() => sky.pause());

  await t.test("a field shows what the sky has", async () => {
    for (let times = 0; times < 2; times++) {
      await type("#stars", "1,000");
      assert.deepEqual(await stars(), ["1000", 1000]);
    }
  });

  await t.test("each drag of a slider is one step to undo", async () => {
    const value = () => run(() => sky.inertia);
    const values = [];
    await click("#inertia");
    for (const share of [0.2, 0.5]) {
      const { x, y, width } = await run(() =>
        document.querySelector("[aria-label=inertia]").getBoundingClientRect().toJSON(),
      );
      const to = (share) => ({ type: "pointerMove", x: Math.round(x + share * width), y: Math.round(y + 12) });
      const actions = [
        to(0.9),
        { type: "pointerDown", button: 0 },
        to(0.7),
        to(share),
        { type: "pointerUp", button: 0 },
      ];
      values.unshift(await value());
      await command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      assert.notEqual(await value(), values[0]);
    }
    for (const before of values) {
      await click("#undo");
      assert.equal(await value(), before);
    }
  });

  await t.test("Ctrl+Z in a field with nothing typed is Undo", async () => {
    await click("[value=elastic]");
    await click("#meteors");
    await pressWithControl("z");
    assert.deepEqual([await run(() => sky.preset), await stars()], ["company", ["1000", 1000]]);
  });

  await t.test("arrows choose a sky, and each choice and Reset can be undone", async () => {
    await click("[value=sling]");
    await run(() => document.querySelector("[value=night]").focus());
    await press(RIGHT);
    assert.deepEqual(await stars(), ["100000", 100_000]);
    await press(LEFT);
    await click("#reset");
    for (let steps = 0; steps < 3; steps++) await click("#undo");
    assert.equal(await run(() => location.search), "?seed=7&preset=sling&stars=1000");
  });

  await t.test("Full window and Back keep every field and switch", async () => {
    await click("#tall");
    await click("#full-window");
    await until(() => !location.href.includes("playground") && sky?.stars === 1000);
    await command("back", {});
    await until(() => document.querySelector("#stars")?.value === "1000");
    assert.ok(await run(() => [...document.querySelectorAll(".control .field")].every(({ value }) => value)));
    assert.ok(await run(() => document.querySelector("#tall").checked));
    await click("#stars");
    await press(UP);
    assert.deepEqual(await stars(), ["1001", 1001]);
  });

  await t.test("words outlast Escape and a reload straight after typing, and Ctrl+Y redoes them", async () => {
    const words = () => run(() => [document.querySelector("#figure").value, sky.figure]);
    await click("#figure");
    await press(`Ada${ESCAPE}`);
    await click("#undo");
    assert.deepEqual(await words(), ["", ""]);
    await pressWithControl("y");
    await click("#figure");
    await press("m");
    await command("refresh", {});
    await until(() => sky.snapshot?.().frames > 0);
    assert.deepEqual(await words(), ["Adam", "Adam"]);
    await click("#reset");
  });

  await t.test("a snippet with a poster holds its place with no script", async () => {
    await click("#poster");
    await until(() => document.querySelector("#tag-snippet").textContent.includes("<img"));
    const heights = await run(async () => {
      const srcdoc = `<!doctype html><body style="margin:0">${document.querySelector("#tag-snippet").textContent}`;
      const frame = Object.assign(document.createElement("iframe"), {
        srcdoc,
        width: 640,
        height: 500,
        frameBorder: 0,
      });
      frame.sandbox.add("allow-same-origin");
      await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
      const heights = [...frame.contentDocument.querySelectorAll("body, img")].map((box) => box.offsetHeight);
      frame.remove();
      return heights;
    });
    assert.deepEqual(heights, [360, 360]);
  });

  await t.test("the picture and the films", NEEDS_FFMPEG, async (t) => {
    await run(catchDownloads);
    await run(() => sky.pause());
    // A thin sky is quicker to encode.
    await type("#stars", "20");
    await type("#meteors", "20");
    const save = async (selector) => {
      await run(() => delete window.saved);
      await click(selector);
      const said = await finished(browser);
      if (!said.startsWith("Saved")) return said;
      return probe(asFile(t, await until(() => window.saved)));
    };
    assert.equal((await save("#save-png")).width, 1080);
    assert.deepEqual(await save("#save-gif"), { codec: "gif", width: 540, height: 960, frames: 250, seconds: 10 });
    await click("#square");

    const excuse = await run(() => document.querySelector("#no-clip:not([hidden])")?.textContent);
    const clip = excuse ?? (await save("#save-clip"));
    t.diagnostic(`The clip: ${JSON.stringify(clip)}`);
    if (!clip.codec) return assert.match(clip, /cannot encode video/);
    assert.deepEqual([clip.width, clip.frames, clip.seconds], [1080, 600, 10]);

    const stripes = asFile(t, await run(encodeStripes, SHORT_CLIP));
    assertPlayable(stripes);
    assertStripes(stripes, SHORT_CLIP);
  });

  if (!t.name.startsWith("WebKit")) return;
  await t.test("no canvas is on the GPU path, which crashes", async () => {
    const inSoftware = await run(() =>
      [sky.shadowRoot, document].map(
        (root) => root.querySelector("canvas").getContext("2d").getContextAttributes().willReadFrequently,
      ),
    );
    assert.deepEqual(inSoftware, [true, true]);
  });
});

/** Waits for as long as the film moves on, and returns what the page then says. */
async function finished({ run, until }) {
  for (;;) {
    const said = await run(() => document.querySelector("#picture-status").textContent);
    if (said) return said;
    await until(
      (before) =>
        document.querySelector("#picture-status").textContent ||
        document.querySelector("progress").value > before + 0.1,
      await run(() => document.querySelector("progress").value),
    );
  }
}

testInEngines(
  "a canvas that is scrambled against fingerprinting gives a message, and no file",
  async (browser, t) => {
    const site = await serve(files("dist/site"));
    t.after(site.close);
    await browser.open(`${site.url}www/playground/index.html?seed=7`);
    await hands(browser).click("#save-png");
    assert.match(await finished(browser), /scrambles pictures/);
  },
  { engines: ["Firefox"], prefs: { "privacy.resistFingerprinting": true } },
);
