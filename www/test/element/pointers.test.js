// The mouse and the page's own wells, on a sky that shares its page.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  allHome,
  embed,
  fastForwardUntil,
  noWell,
  painted,
  refreshes,
  someHeld,
  until,
  visit,
  wellAt,
} from "../support/harness.js";

test("the well lands under the pointer through scrolling, padding, borders and scale", async () => {
  const page = await embed(`
    <div id="pane" style="height:400px;overflow:auto"><div style="height:300px"></div>
      <div style="transform:scale(0.5, 0.75);transform-origin:0 0;height:2000px">
        <star-well style="width:600px;height:400px;margin-left:40px;padding:20px 30px;border:10px solid"></star-well>`);
  await page.evaluate(() => pane.scrollTo(0, 250));
  await refreshes(page, 3);
  await page.mouse.move(0.5 * (40 + 10 + 30 + 200), 50 + 0.75 * (10 + 20 + 90));
  await wellAt(page, 200, 90);
});

test("the well stays under a still mouse when the page moves", async () => {
  const page = await embed('<star-well style="height:400px"></star-well><div style="height:2000px"></div>');
  await page.mouse.move(300, 100);
  await wellAt(page, 300, 100);
  await page.mouse.wheel(0, 120);
  await wellAt(page, 300, 220);
  await page.evaluate(() => sky.style.setProperty("translate", "50px"));
  await wellAt(page, 250, 220);
  await page.mouse.wheel(0, 220);
  await until(page, noWell);
  await page.mouse.wheel(0, -340);
  await wellAt(page, 250, 100);
});

test("over a backdrop, links and text work and stars follow", async () => {
  const page = await painted(await visit("www/examples/backdrop.html"));
  await page.getByRole("heading").dblclick({ position: { x: 60, y: 20 } });
  assert.equal(await page.evaluate(() => String(getSelection()).trim()), "sky");
  await until(page, someHeld);
  await page.getByRole("link").click();
  await page.waitForURL(/#how$/);
  await page.locator("#how").hover();
  await until(page, noWell);
});

test("a backdrop's pause button can be clicked through the content", async () => {
  const page = await painted(await visit("www/examples/backdrop.html"));
  const { x, y } = await page.getByRole("button").boundingBox();
  for (const isPaused of [true, false]) {
    await page.mouse.click(x + 18, y + 18);
    assert.equal(await page.evaluate(() => sky.paused), isPaused);
  }
});

test("`contact` and `letgo` come once each, in order", async () => {
  const page = await embed('<star-well seed="7"></star-well>');
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["contact", "letgo"]) sky.addEventListener(type, () => heard.push(type));
  });
  await page.mouse.move(300, 200);
  await page.mouse.move(400, 220, { steps: 10 });
  await wellAt(page, 400, 220);
  await page.mouse.move(-5, -5);
  await fastForwardUntil(page, allHome);
  assert.deepEqual(await page.evaluate(() => heard), ["contact", "letgo"]);
});

test("`letgo` also comes when a new seed or a removal ends the contact", async () => {
  for (const end of [() => void Object.assign(sky, { paused: true, seed: 8 }), () => sky.remove()]) {
    const page = await embed('<star-well seed="7"></star-well>');
    await page.mouse.move(300, 200);
    await until(page, someHeld);
    await page.evaluate(() => sky.addEventListener("letgo", () => Object.assign(window, { hasLetGo: true })));
    await page.evaluate(end);
    assert.equal(await page.evaluate(() => window.hasLetGo), true);
  }
});

test("the pause button takes no click through an overlay, and follows no link", async () => {
  const covered = await embed(
    '<star-well backdrop style="position:fixed"></star-well><div style="position:fixed;inset:0;background:white"></div>',
  );
  await covered.mouse.click(780, 430);
  assert.equal(await covered.evaluate(() => sky.paused), false);

  const linked = await embed('<a href="#away"><star-well></star-well></a>');
  await linked.mouse.click(780, 430);
  assert.deepEqual(await linked.evaluate(() => [sky.paused, location.hash]), [true, ""]);
});

test("a backdrop's button works under a tint, and not under a modal's scrim", async () => {
  const page = await embed(`
    <header style="position:relative;isolation:isolate;height:450px"><star-well backdrop></star-well>
      <div style="position:absolute;inset:0;background:#0006"></div></header>
    <dialog id="modal">Hello</dialog><div id="scrim" hidden style="inset:0;background:#0000"></div>`);
  const isPausedByClick = async () => {
    await page.mouse.click(780, 430);
    return page.evaluate(() => [sky.paused, sky.play()][0]);
  };
  assert.equal(await isPausedByClick(), true);
  for (const position of ["fixed", "absolute"]) {
    await page.evaluate(
      (position) => Object.assign(scrim, { hidden: false }).style.setProperty("position", position),
      position,
    );
    assert.equal(await isPausedByClick(), false, position);
  }
  await page.evaluate(() => scrim.remove());
  await page.addStyleTag({ content: "header div { background: oklch(0.9 0 0) !important }" });
  assert.equal(await isPausedByClick(), false);
  await page.evaluate(() => [document.querySelector("header div").remove(), modal.showModal()]);
  assert.equal(await isPausedByClick(), false);
});

test("the page's own wells never meet a pointer's, and wait out a pause", async () => {
  const page = await embed('<star-well seed="7"></star-well>');
  await page.mouse.move(600, 200);
  await page.evaluate(() => {
    for (const id of [0, 1, 2]) sky.point(id, 100 + id, 100);
    sky.point(3, Number.NaN, 0);
    sky.release(0);
    sky.release(1);
  });
  const xs = async (count) =>
    (await until(page, (state, count) => state.wells.length === count, count)).wells.map(({ x }) => x);
  assert.deepEqual((await xs(2)).sort(), [102, 600]);
  await page.mouse.move(-5, -5);
  await page.evaluate(() => [sky.pause(), sky.point(2, 300, 200)]);
  assert.deepEqual(await xs(1), [102]);
  await page.evaluate(() => sky.play());
  await wellAt(page, 300, 200);
  await until(page, someHeld);
});

test("`point` takes numbers as text, and warns once of anything else", async () => {
  const page = await embed("<star-well></star-well>");
  await page.evaluate(() => [sky.point(1, "100", " 200 "), sky.point(2, "far".repeat(1e6), 0), sky.point(3)]);
  await wellAt(page, 100, 200);
  assert.equal(page.logs.length, 1);
  assert.match(page.logs[0], /^star-well: point\(\) needs two finite numbers, and ignores far.{90,110}$/);
});

test("of 50,000 points, a frame sends only those that can have a well", async () => {
  const countCalls = () => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const { instance, module } = await instantiate(...args);
      const exports = { ...instance.exports };
      for (const [name, call] of Object.entries(exports).filter(([, value]) => typeof value === "function")) {
        exports[name] = (...args) => {
          // The names are shortened, so `point` is known by its last argument.
          if (args.length === 4 && args[3] === 100) window.calls++;
          return call(...args);
        };
      }
      return { module, instance: { exports } };
    };
  };
  const page = await embed("<star-well></star-well>", { before: countCalls });
  const [calls, xs] = await page.evaluate(async () => {
    for (let id = 0; id < 50_000; id++) sky.point(id, id, 100);
    sky.release(3);
    window.calls = 0;
    await fastForward(1 / 60);
    return [calls, sky.snapshot().wells.map(({ x }) => x)];
  });
  assert.deepEqual([calls, xs], [10, [0, 1, 2, 4, 5, 6, 7, 8, 9, 10]]);
});
