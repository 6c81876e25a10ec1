// Among other people's scripts, and in their windows.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertRunning, embed, eventually, host, painted, someHeld, until, visit, wellAt } from "../support/harness.js";

const SMALL = { viewport: { width: 400, height: 225 } };

/** Notes the sky's events as they reach the window. */
function listen() {
  window.heard = [];
  for (const type of ["contact", "letgo", "play", "pause"]) addEventListener(type, () => heard.push(type));
}
const heard = (page) => page.evaluate(() => heard.splice(0));

test("its name, its keys and the visitor's pause survive Turbo's morphing refresh", async () => {
  const turbo = readFileSync("node_modules/@hotwired/turbo/dist/turbo.es2017-umd.js", "utf8");
  const page = await embed('<star-well id="same" seed="7" stars="9"></star-well>', SMALL);
  await page.addScriptTag({ content: `document.currentScript.remove();${turbo}` });
  const refresh = () =>
    page.evaluate(() => {
      document.head.insertAdjacentHTML("beforeend", '<meta name="turbo-refresh-method" content="morph">');
      const morphed = new Promise((resolve) => addEventListener("turbo:morph", () => resolve(), { once: true }));
      Turbo.visit(location.href, { action: "replace" });
      return morphed;
    });
  await page.evaluate(listen);
  await page.keyboard.press("Tab");
  await refresh();
  await page.keyboard.press("ArrowLeft");
  await until(page, (state) => state.wells.length === 1);

  await page.getByRole("button").click();
  await heard(page);
  await refresh();
  await page.getByRole("group", { name: "Night sky" }).getByRole("button", { name: "Play" }).waitFor();
  assert.deepEqual([await page.evaluate(() => [sky.paused, sky.tabIndex]), await heard(page)], [[true, 0], []]);

  // The page itself can still undo the visitor's pause.
  await page.evaluate(() => sky.removeAttribute("paused"));
  await assertRunning(page);
});

test("under jsdom it is quiet, and `ready` gives false", () => {
  const program = `
    import { JSDOM } from "jsdom";
    const { window } = new JSDOM("", { pretendToBeVisual: true });
    for (const name of ["window", "document", "HTMLElement", "customElements", "Event", "AbortController"]) globalThis[name] = window[name];
    await import("starwell");
    const sky = Object.assign(document.createElement("star-well"), { starColor: "red", preset: "galaxy", figure: "Hi" });
    const before = await sky.ready;
    document.body.append(sky);
    sky.pause();
    console.log(before, await sky.ready, sky.stars, sky.paused, sky.snapshot().meteors.length);
    sky.remove();`;
  const printed = execFileSync("sh", ["-c", '"$0" --input-type=module 2>&1', process.execPath], { input: program });
  assert.equal(String(printed), "false false 100000 true 0\n");
});

test("joined to a host's script, it leaves that script sloppy", async () => {
  const joined = `${readFileSync("dist/starwell.js", "utf8")}\nundeclared = "sloppy";`;
  const page = await painted(await visit(host(`<script>${joined}</script><star-well paused></star-well>`)));
  assert.equal(await page.evaluate(() => undeclared), "sloppy");
});

for (const [name, open, tab] of [
  ["an iframe's document", () => frames[0], 0],
  ["a popup", () => window.open("", "", "width=500,height=400"), 1],
]) {
  test(`moved to ${name}, it runs on that window's frames and follows its pointer`, async () => {
    const page = await embed(
      '<iframe width="500" height="400" style="border:0"></iframe><star-well backdrop stars="9"></star-well>',
    );
    await page.evaluate(`{
      Object.defineProperty(window, "sky", { value: sky });
      (${open})().document.body.append(sky);
      window.requestAnimationFrame = () => 0;
      Object.defineProperty(document, "hidden", { value: true });
    }`);
    await assertRunning(page);
    const { mouse } = await eventually(() => page.context().pages()[tab]);
    await mouse.move(200, 150);
    await wellAt(page, 200, 150);
    await until(page, someHeld);
  });
}

test("`contact` and `letgo` pair across a pause, and every event leaves a shadow root", async () => {
  const page = await visit(
    host(
      '<script src="starwell.js"></script><div><template shadowrootmode="open"><star-well seed="7" stars="9"></star-well></template></div>',
    ),
  );
  await page.locator("star-well").evaluate((sky) => Object.defineProperty(window, "sky", { value: sky }).sky.ready);
  await page.evaluate(listen);
  await page.mouse.move(300, 200);
  await page.waitForFunction(() => heard.length);
  await page.evaluate(() => sky.pause());
  assert.deepEqual(await heard(page), ["contact", "letgo", "pause"]);
  await page.evaluate(() => sky.play());
  await page.waitForFunction(() => heard.includes("contact"));
  await page.mouse.move(-5, -5);
  await page.waitForFunction(() => heard.includes("letgo"));
  assert.deepEqual(await heard(page), ["play", "contact", "letgo"]);
});

test("`pause` and `play` come once for each change, whatever its cause", async () => {
  const page = await embed('<star-well stars="9"></star-well>');
  await page.evaluate(listen);
  for (const [cause, type] of [
    [() => page.evaluate(() => [sky.setAttribute("paused", ""), sky.pause()]), "pause"],
    [() => page.evaluate(() => sky.removeAttribute("paused")), "play"],
    [() => page.emulateMedia({ reducedMotion: "reduce" }), "pause"],
    [() => page.getByRole("button").press("Enter"), "play"],
  ]) {
    await cause();
    await page.waitForFunction(() => heard.length);
    assert.deepEqual(await heard(page), [type]);
  }
});

test("events keep their order when a listener pauses the sky", async () => {
  const page = await embed('<star-well seed="7" stars="9"></star-well>', SMALL);
  await page.evaluate(listen);
  await page.evaluate(() => sky.addEventListener("contact", () => sky.pause()));
  await page.mouse.move(200, 100);
  await page.waitForFunction(() => heard.length);
  assert.deepEqual(await heard(page), ["contact", "letgo", "pause"]);
});
