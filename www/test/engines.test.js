// The three acts and the pinned seed, in the other two engines.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { files, serve } from "../../scripts/lib/server.js";
import { which } from "../../scripts/lib/shell.js";
import { eventually } from "./eventually.js";
import { allHome, noWell } from "./states.js";
import { drive } from "./webdriver.js";

const PINNED = JSON.parse(readFileSync("tests/data/seed-7.json"));

const ENGINES = {
  Firefox: {
    needs: { Firefox: which("firefox", "firefox-esr"), geckodriver: which("geckodriver") },
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    needs: { WebKitWebDriver: which("WebKitWebDriver"), "xvfb-run": which("xvfb-run") },
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver"],
    capabilities: {},
  },
};

/** How many pixels of the sky's canvas are as bright and warm as a held meteor's. */
function embers() {
  const canvas = sky.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((red, at) => at % 4 === 0 && red > 200 && red > data[at + 2] + 15).length;
}

for (const [name, { needs, command, capabilities }] of Object.entries(ENGINES)) {
  const missing = Object.keys(needs).filter((program) => !needs[program]);
  const skip = missing.length > 0 && `skipped ${name}: ${missing.join(" and ")} not on PATH`;

  test(name, { skip: !process.env.CI && skip }, async (t) => {
    assert.ok(!skip, skip);
    const site = await serve(files("dist/site"));
    t.after(site.close);
    const post = await drive(t, command, capabilities);
    const run = (script) =>
      post("execute/sync", {
        script: `const sky = document.querySelector("star-well"); return (${script})()`,
        args: [],
      });
    const moveMouse = (x, y) =>
      post("actions", { actions: [{ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }] }] });

    await post("url", { url: `${site.url}index.html?seed=7` });
    await eventually(() => run(() => sky.snapshot().frames > 0));
    assert.ok(await run(() => sky.offsetWidth === innerWidth && sky.offsetHeight === innerHeight));

    await t.test("seed 7 is the pinned sky", async () => {
      const meteors = await run(async () => {
        const still = Object.assign(document.createElement("star-well"), { seed: 7, paused: true });
        still.style.cssText = "position:static;width:800px";
        await document.body.appendChild(still).ready;
        const { meteors } = still.snapshot();
        still.remove();
        return meteors.flatMap(({ x, y, homeX, homeY }) => [x, y, homeX, homeY]);
      });
      assert.equal(meteors.length, 480);
      assert.ok(PINNED.flat().every((number, index) => Math.abs(number - meteors[index]) < 0.001));
    });

    await t.test("the three acts", async () => {
      await moveMouse(700, 480);
      await run(() => void sky.style.setProperty("inset", "0 auto auto 0") || sky.style.setProperty("width", "640px"));
      const until = (condition) => eventually(() => run(`() => (${condition})(sky.snapshot())`), condition);
      await until(noWell);
      await until(allHome);
      const atRest = await run(embers);

      await moveMouse(300, 200);
      await until(({ wells }) => wells.some(({ x, y }) => Math.hypot(x - 300, y - 200) < 1));
      await eventually(async () => (await run(embers)) > atRest + 100);

      await moveMouse(700, 480);
      await until(allHome);
      assert.ok((await run(embers)) < atRest + 50);
    });

    await t.test("a dense, transparent sky", async () => {
      const [clear, lit] = await run(async () => {
        await Object.assign(sky, { preset: "galaxy", background: "transparent" }).toBlob();
        const { data } = sky.shadowRoot.querySelector("canvas").getContext("2d").getImageData(0, 0, 640, 360);
        const alphas = data.filter((_, at) => at % 4 === 3);
        return [alphas.filter((alpha) => alpha < 8).length, alphas.filter((alpha) => alpha > 50).length];
      });
      assert.ok(clear > 20_000 && lit > 10_000, `${clear} clear and ${lit} lit pixels`);
    });
  });
}
