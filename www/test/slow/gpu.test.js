// The WebGL painter: its pictures, what a frame costs, and what it keeps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { embed, eventually, fastForward, painted, seen, stopClock, visit } from "../support/harness.js";
import { GALAXY, withGpu, withTools } from "../support/webgl.js";

const SMALL = { viewport: { width: 400, height: 225 } };

/** Enough stars for the pixel painter, which is the reference, and a reach that lights many meteors. */
const DENSE = { stars: 2100, followers: 0 };

for (const [name, choices] of Object.entries({
  "single pixels, squares and blooms": { options: { ...DENSE, meteors: 0 }, steps: 0 },
  "discs, at ratio 3": { options: { ...DENSE, glow: 0 }, ratio: 3 },
  "glows and streaks": { options: { ...DENSE, strength: 0.3 } },
  "glows on whole pixels, at ratio 2": { options: { ...DENSE, strength: 0.3 }, ratio: 2 },
  "haze and a veil": { options: GALAXY },
  starlight: { options: { ...DENSE, meteors: 400 }, hasFigure: true },
  "starlight, at ratio 3": { options: { ...DENSE, meteors: 400 }, hasFigure: true, ratio: 3 },
  "an odd ratio": { options: GALAXY, ratio: 1.37, width: 333.3, height: 217 },
  "no background": { options: { ...GALAXY, background: "transparent" } },
  "colours that are half clear": {
    options: { ...GALAXY, background: "#fff8", "star-color": "#0248", "meteor-color": "#f008" },
  },
})) {
  test(`WebGL paints what the pixel painter does: ${name}`, async (t) => {
    const { answer, logs } = await withTools(({ compare }, choices) => compare(choices), choices);
    t.diagnostic(JSON.stringify(answer));
    assert.deepEqual([answer.copies, logs], [1, []]);
    // Rounding adds up where hundreds of a figure's glows overlap.
    assert.ok(answer.mean < 0.5 && answer.most <= (choices.hasFigure ? 16 : 8), JSON.stringify(answer));
  });
}

for (const ratio of [1, 1.5, 3]) {
  test(`canvas calls paint the starlight that WebGL does, at ratio ${ratio}`, async (t) => {
    const choices = { options: { meteors: 400 }, hasFigure: true, ratio };
    const { answer } = await withTools(({ compare }, choices) => compare(choices), choices);
    t.diagnostic(JSON.stringify(answer));
    assert.equal(answer.copies, 1);
    assert.ok(answer.mean < 0.5, JSON.stringify(answer));
  });
}

test("with no GPU, an element's starlight goes through the pixel buffer, and its hearts alone do not", async () => {
  for (const [glow, usesPixels] of [
    [1, true],
    [0, false],
  ]) {
    const tag = `<star-well paused figure="Hi" meteors="400" glow="${glow}"></star-well>`;
    const page = await embed(tag, { ...SMALL, ...withGpu(undefined, null) });
    assert.deepEqual(await page.evaluate(() => [webgl.copies, webgl.uploads > 0]), [0, usesPixels]);
  }
});

test("whatever changes, the next frame is that of a fresh sky", async () => {
  const { answer } = await withTools(({ make, difference }, options) => {
    const kept = make({ options, steps: 0 });
    const changes = [];
    return [
      (sky) => sky.set("seed", 8),
      (sky) => sky.set("stars", 40_000),
      (sky) => sky.set("star-color", "#f88"),
      (sky) => sky.set("background", "transparent"),
      (sky) => sky.resize(500, 200, 1),
      // The same pixels, over another box.
      (sky) => sky.resize(250, 100, 2),
      (sky) => sky.set("milky-way", 0),
      (sky) => sky.tick(0.1),
    ].map((change) => {
      kept.sky.draw();
      change(kept.sky);
      kept.sky.draw();
      changes.push(change);
      const fresh = make({ options, steps: 0 });
      for (const change of changes) change(fresh.sky);
      fresh.sky.draw();
      return difference(kept.canvas, fresh.canvas).most;
    });
  }, GALAXY);
  assert.deepEqual(answer, Array(8).fill(0));
});

test("no draw has more than 8,191 quads, and together they paint the same sky", async () => {
  const { answer } = await withTools(({ compare }) => {
    const counts = [];
    webgl.before.drawArraysInstanced = (_, args) => counts.push(args[3]);
    return { counts, ...compare({ options: { meteors: 20_000, glow: 0 }, width: 800, height: 450 }) };
  });
  assert.deepEqual([answer.copies, answer.counts], [1, [8191, 8191, 3618]]);
  assert.ok(answer.mean < 0.5 && answer.most <= 8, JSON.stringify(answer));
});

test("the page's galaxy and figure are painted with it, and the seed's sky asks for no context", async () => {
  for (const [query, contexts] of [
    ["preset=galaxy", 1],
    ["figure=Hello", 1],
    ["seed=7", 0],
  ]) {
    const page = await painted(await visit(`index.html?${query}&paused`, { ...SMALL, ...withGpu() }));
    const seen = await page.evaluate(() => [webgl.asked, Math.sign(webgl.copies), webgl.uploads]);
    assert.deepEqual(seen, [contexts, contexts, 0], query);
  }
});

test("the context is opened in a task of its own, before the first frame", async () => {
  const markTasks = () => {
    window.steps = [];
    webgl.before.linkProgram = () => {
      webgl.before.linkProgram = undefined;
      steps.push("open");
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => steps.push("another task");
      port2.postMessage(null);
    };
    webgl.before.drawImage = () => steps.push("frame");
  };
  const page = await embed('<star-well paused figure="Hi"></star-well>', { ...SMALL, ...withGpu(markTasks) });
  assert.deepEqual(await page.evaluate(() => steps.slice(0, 3)), ["open", "another task", "frame"]);
});

for (const worker of ["", "worker"]) {
  const threadOf = (page) => (worker ? page.workers()[0] : page);

  test(`the screen, \`toBlob\` and a print show the same galaxy ${worker && "from a worker"}`, async () => {
    const tag = `<star-well ${worker} paused preset="galaxy"></star-well><style>::part(button){display:none}</style>`;
    const page = await embed(tag, { ...SMALL, ...withGpu() });
    const bytes = await page.evaluate(async () => new Uint8Array(await (await sky.toBlob()).arrayBuffer()));
    const { data } = PNG.sync.read(Buffer.from(bytes));
    const gaps = (picture) => picture.data.map((level, at) => Math.abs(level - data[at]));
    await seen(page, (picture) => gaps(picture).filter((gap) => gap > 4).length < data.length / 1000);
    assert.ok(await threadOf(page).evaluate(() => webgl.copies > 0));
    assert.match((await page.pdf()).toString("latin1"), /\/Width 400\s+\/Height 225/);
  });
}

test("skies of any sizes each get their own picture from the one canvas", async () => {
  const { answer } = await withTools(({ make, compare }, options) => {
    make({ options, width: 700, height: 500 }).sky.draw();
    const sizes = [
      [90, 70],
      [6000, 30],
      [30, 6000],
      [400, 240],
    ];
    const results = sizes.map(([width, height]) => {
      const result = compare({ options: { ...options, "milky-way": 0 }, width, height });
      const { canvas } = webgl.contexts[0];
      return [result.copies, result.most <= 8, canvas.width * canvas.height <= 4096 * 4096];
    });
    return [webgl.asked, results];
  }, GALAXY);
  assert.deepEqual(answer, [1, Array(4).fill([1, true, true])]);
});

test("the hidden canvas fits a sky that is alone, as after a phone is turned", async () => {
  const { answer } = await withTools(({ make }) => {
    const { sky } = make({ hasFigure: true, options: { meteors: 9 } });
    return [
      [390, 844],
      [844, 390],
    ].map(([width, height]) => {
      sky.resize(width, height, 1);
      sky.draw();
      return `${webgl.contexts[0].canvas.width} × ${webgl.contexts[0].canvas.height}`;
    });
  });
  assert.deepEqual(answer, ["448 × 896", "896 × 448"]);
});

test("a stretched galaxy's stars are uploaded again, and its haze is not", async () => {
  const page = await embed('<star-well paused preset="galaxy"></star-well>', { ...SMALL, ...withGpu() });
  await stopClock(page);
  const uploadsAt = async (width) => {
    await page.evaluate((width) => {
      webgl.calls = [];
      sky.style.width = `${width}px`;
    }, width);
    await eventually(() => page.evaluate(() => webgl.calls.length));
    const large = await page.evaluate(() => webgl.calls.filter(({ bytes }) => bytes > 1e6).map(({ name }) => name));
    return [large, await page.evaluate(() => sky.shadowRoot.querySelector("canvas").width)];
  };
  await fastForward(page, 1, 1);
  assert.deepEqual(await uploadsAt(380), [["bufferData"], 380]);
  assert.deepEqual(await uploadsAt(300), [["bufferData"], 380]);
});

test("memory is flat over 300 skies", async () => {
  const { answer } = await withTools(({ make }, options) => {
    const after = (cycles) => {
      for (let cycle = 0; cycle < cycles; cycle++) {
        const choices =
          cycle % 20 ? { hasFigure: true, options: { meteors: 9 } } : { options: { ...options, meteors: 9 } };
        const { sky } = make({ ...choices, width: 64, height: 48, steps: 1 });
        sky.draw();
        sky.free();
      }
      return [webgl.asked, webgl.alive.size, webgl.contexts[0].canvas.width, wasmMemory.buffer.byteLength];
    };
    return [after(20), after(300), webgl.copies];
  }, GALAXY);
  assert.deepEqual(answer, [answer[0], answer[0], 320]);
});

test("a caller's state has the effect that it has in software, and is left as it was", async () => {
  const { answer } = await withTools(({ compare, make }, options) => {
    const states = {
      transform: (context) => context.setTransform(0.5, 0.1, 0, 0.5, 30, 20),
      alpha: (context) => Object.assign(context, { globalAlpha: 0.3 }),
      compositing: (context) => Object.assign(context, { globalCompositeOperation: "lighter" }),
      shadow: (context) => Object.assign(context, { shadowColor: "red", shadowOffsetX: 9 }),
    };
    const stateOf = (context) =>
      `${[context.getTransform(), context.globalAlpha, context.globalCompositeOperation, context.shadowColor]}`;
    return Object.entries(states).map(([name, change]) => {
      const prepare = (context) => {
        context.fillStyle = "green";
        context.fillRect(0, 0, 999, 999);
        change(context);
      };
      const results = [{ options: { ...options, background: "#0028" } }, { hasFigure: true }].map((choices) => {
        const { sky, context } = make(choices);
        prepare(context);
        const before = stateOf(context);
        sky.draw();
        const { copies, mean } = compare(choices, prepare);
        return mean < 0.5 && stateOf(context) === before && (copies ? "GPU" : "software");
      });
      return [name, ...results];
    });
  }, GALAXY);
  assert.deepEqual(answer, [
    ["transform", "GPU", "software"],
    ["alpha", "GPU", "GPU"],
    ["compositing", "GPU", "software"],
    ["shadow", "software", "software"],
  ]);
});

test("a context that is read often asks for no WebGL", async () => {
  const { answer } = await withTools(({ make }, options) => {
    make({ options, isReadOften: true }).sky.draw();
    return [webgl.asked, webgl.uploads];
  }, GALAXY);
  assert.deepEqual(answer, [0, 1]);
});
