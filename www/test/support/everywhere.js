// One test in all three engines.

import { test } from "node:test";
import { PNG } from "pngjs";
import { testInEngines } from "./engines.js";
import { eventually, host, SCRIPT, visit } from "./harness.js";

/** Chromium, with the ways of the other two. */
function chromium() {
  let page;
  const run = (script, argument = null) => page.evaluate(`(${script})(${JSON.stringify(argument)})`);
  return {
    async open(url) {
      await page?.close();
      page = await visit(url, { viewport: { width: 1000, height: 700 } });
    },
    run,
    until: (script, argument) => eventually(() => run(script, argument), script),
    move: (x, y) => page.mouse.move(x, y),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
  };
}

const KEYS = { Tab: "\uE004", ArrowLeft: "\uE012", Escape: "\uE00C" };

/** Keeps the console's warnings in `warnings`, which WebDriver has no way to read. */
export const KEEP_WARNINGS = "<script>warnings = []; console.warn = (text) => warnings.push(text)</script>";

export function testEverywhere(title, play) {
  const extend = (browser) => ({
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
      return browser.command("actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    ...browser,
    /** A page of `body` and the script, once its first sky is ready. */
    async embed(body) {
      await browser.open(host(KEEP_WARNINGS + SCRIPT + body));
      await browser.run(() => sky.ready);
    },
    /** Waits until the screen passes a test. */
    seen: (test) => eventually(async () => test(PNG.sync.read(await browser.screenshot())), test),
  });
  test(`Chromium: ${title}`, (t) => play(extend(chromium()), t));
  testInEngines(title, (browser, t) => play(extend(browser), t));
}
