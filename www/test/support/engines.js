// Firefox and WebKit, through WebDriver.

import assert from "node:assert/strict";
import { test } from "node:test";
import { which } from "../../../scripts/lib/shell.js";
import { eventually } from "./eventually.js";
import { drive } from "./webdriver.js";

const FIREFOX = { Firefox: which("firefox", "firefox-esr"), geckodriver: which("geckodriver") };

const ENGINES = {
  Firefox: {
    needs: FIREFOX,
    command: ["geckodriver"],
    capabilities: (prefs) => ({ "moz:firefoxOptions": { args: ["-headless"], prefs } }),
  },
  // Headless, it has no WebGL.
  "Firefox in a window": {
    needs: { ...FIREFOX, "xvfb-run": which("xvfb-run") },
    command: ["xvfb-run", "--auto-servernum", "geckodriver"],
    capabilities: (prefs) => ({ "moz:firefoxOptions": { prefs } }),
  },
  WebKit: {
    needs: { WebKitWebDriver: which("WebKitWebDriver"), "xvfb-run": which("xvfb-run") },
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver"],
    capabilities: () => ({}),
  },
};

/** A test for each engine, which is skipped if that is missing, unless CI is set. `prefs` are Firefox's. */
export function testInEngines(title, play, { engines = ["Firefox", "WebKit"], prefs = {} } = {}) {
  for (const name of engines) {
    const { needs, command, capabilities } = ENGINES[name];
    const missing = Object.keys(needs).filter((program) => !needs[program]);
    const skip = missing.length > 0 && `skipped ${name}: ${missing.join(" and ")} not on PATH`;
    test(`${name}: ${title}`, { skip: !process.env.CI && skip }, async (t) => {
      assert.ok(!skip, skip);
      await play(browser(await drive(t, command, capabilities(prefs))), t);
    });
  }
}

/** In `run` and `until`, `sky` is the page's first sky. */
function browser(command) {
  const run = (script, argument) =>
    command("execute/sync", {
      script: `const sky = document.querySelector("star-well"); return (${script})(arguments[0])`,
      args: [argument ?? null],
    });
  const mouse = (...actions) => command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  const move = (x, y) => mouse({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    /** Any WebDriver command of the session. One with no body is a GET. */
    command,
    open: (url) => command("url", { url }),
    run,
    until: (script, argument) => eventually(() => run(script, argument), script),
    move,
    click: (x, y) => move(x, y).then(() => mouse({ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 })),
    /** The viewport, as the bytes of a PNG. */
    screenshot: async () => Buffer.from(await command("screenshot"), "base64"),
  };
}
