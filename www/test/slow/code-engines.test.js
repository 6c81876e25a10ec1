// The code page in Firefox and WebKit.

import assert from "node:assert/strict";
import { files, serve } from "../../../scripts/lib/server.js";
import { testInEngines } from "../support/engines.js";

testInEngines(
  "the code page keeps the reader's numbers, and its strip has the sky's middle and button",
  async (browser, t) => {
    const { command, run, until } = browser;
    const site = await serve(files("dist/site"));
    t.after(site.close);
    await command("window/rect", { width: 520, height: 800 });
    await browser.open(`${site.url}www/code/index.html`);
    await until(() => sky.snapshot?.().frames > 0);
    const seed = await run(() => sky.seed);

    await run(() => document.querySelector("#code-tab").click());
    const isInStrip = await run(() => {
      const strip = document.querySelector("#sketch").getBoundingClientRect();
      return [sky, sky.shadowRoot.querySelector("button")].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return x + width / 2 < strip.right && y + height / 2 > strip.top && y + height / 2 < strip.bottom;
      });
    });
    assert.deepEqual(isInStrip, [true, true]);

    await run(() => document.querySelector("[aria-label=spread]").focus());
    const up = ["keyDown", "keyUp"].map((type) => ({ type, value: "\uE013" }));
    await command("actions", { actions: [{ type: "key", id: "keys", actions: up }] });
    await until(() => location.search.includes("spread=0.41"));
    await command("refresh", {});
    await until(() => sky.snapshot?.().frames > 0);
    assert.deepEqual(await run(() => [sky.seed, sky.spread]), [seed, 0.41]);
    await run(() => document.querySelector("#reset").click());
    assert.equal(await run(() => sky.spread), 0.4);
  },
);

testInEngines("a framed code page keeps the reader's number and tab when its post is reloaded", async (browser, t) => {
  const { command, run, until } = browser;
  const site = await serve(files("dist/site"));
  t.after(site.close);
  const frame = `<iframe width="400" height="600" src="${site.url}www/code/index.html?seed=7"></iframe>`;
  const blog = await serve((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(frame));
  t.after(blog.close);
  const enterFrame = async () => {
    await command("frame", { id: 0 });
    await until(() => sky?.snapshot?.().frames > 0);
  };

  for (const post of [blog.url, blog.url.replace("127.0.0.1", "localhost")]) {
    await browser.open(post);
    await enterFrame();
    await run(() => {
      document.querySelector("#code-tab").click();
      document.querySelector("[aria-label=spread]").dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
    });
    await command("refresh", {});
    await enterFrame();
    assert.deepEqual(await run(() => [sky.spread, document.body.dataset.tab]), [0.41, "code"], post);
  }
});
