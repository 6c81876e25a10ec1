// The WebGL painter, in one case of each kind. `slow/gpu*` have the rest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GALAXY, withGpu, withTools } from "../support/webgl.js";

const SAFARI =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/605.1.15";

test("WebGL paints what the pixel painter does, and each of its draws reads attribute 0", async () => {
  const play = ({ compare }, options) => {
    const draws = [];
    webgl.before.drawArrays = webgl.before.drawArraysInstanced = (gl) => {
      const program = gl.getParameter(gl.CURRENT_PROGRAM);
      const names = Array.from(
        { length: gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES) },
        (_, index) => gl.getActiveAttrib(program, index).name,
      );
      const isActive = names.some((name) => gl.getAttribLocation(program, name) === 0);
      draws.push(isActive && gl.getVertexAttrib(0, gl.VERTEX_ATTRIB_ARRAY_ENABLED));
    };
    return { draws, ...compare({ options, hasFigure: true }) };
  };
  const { answer, logs } = await withTools(play, { ...GALAXY, meteors: 1200 });
  assert.deepEqual([answer.copies, answer.draws, logs], [1, [true, true, true], []]);
  // Rounding adds up where hundreds of a figure's glows overlap.
  assert.ok(answer.mean < 0.5 && answer.most <= 16, JSON.stringify(answer));
});

test("a steady frame is three draws, one copy, and an upload of what moves", async (t) => {
  const { answer } = await withTools(({ make }) => {
    const { sky } = make({ options: { stars: 100_000, meteors: 600, "milky-way": 1 } });
    const frame = () => {
      webgl.calls = [];
      sky.tick(1 / 60);
      sky.draw();
      const count = (pattern) => webgl.calls.filter(({ name }) => pattern.test(name)).length;
      const bytes = webgl.calls.reduce((sum, { bytes }) => sum + bytes, 0);
      return { calls: webgl.calls.length, draws: count(/^draw/), waits: count(/^(get|finish|read)/), bytes };
    };
    return { first: frame(), steady: frame(), copies: webgl.copies, uploads: webgl.uploads };
  });
  t.diagnostic(JSON.stringify(answer));
  const { first, steady, copies, uploads } = answer;
  assert.deepEqual([steady.draws, steady.waits, copies, uploads], [3, 0, 2, 0]);
  assert.ok(steady.calls <= 35 && steady.bytes < 600 * 4 * 32 && first.bytes > 100_000 * 12);
});

test("a software renderer is ended and not asked for again, and the sky is painted without it", async () => {
  const play = ({ compare }) => {
    const pictures = [1, 2].map(() => compare({ hasFigure: true, options: { meteors: 9 } }));
    return [pictures, webgl.contexts.map((gl) => gl.isContextLost())];
  };
  const same = { copies: 0, mean: 0, most: 0 };
  const result = await withTools(play, null, withGpu(undefined, null));
  assert.deepEqual(result, { answer: [[same, same], [true]], logs: [] });
});

test("in WebKit a thread opens one context at most, which serves one sky at a time", async () => {
  const play = async ({ make, difference }) => {
    stopClock();
    const choices = { options: { stars: 2100 }, width: 200, height: 120 };
    const [first, second, reference] = [false, false, true].map((isReadOften) => make({ ...choices, isReadOften }));
    const usesGpu = ({ sky }) => {
      const before = webgl.copies;
      sky.draw();
      return webgl.copies > before;
    };
    const together = [first, second, first, second, reference].map(usesGpu);

    first.sky.free();
    await fastForward(10, 1);
    const idlePixels = webgl.contexts[0].canvas.width * webgl.contexts[0].canvas.height;
    const alone = usesGpu(second);

    webgl.contexts[0].getExtension("WEBGL_lose_context")?.loseContext();
    const afterLoss = usesGpu(second);
    const areRight = [first, second].map(({ canvas }) => difference(canvas, reference.canvas).most <= 8);
    return { together, idlePixels, alone, afterLoss, areRight, asked: webgl.asked };
  };
  const { answer } = await withTools(play, null, { ...withGpu(), userAgent: SAFARI });
  assert.deepEqual(answer, {
    together: [true, false, true, false, false],
    idlePixels: 1,
    alone: true,
    afterLoss: false,
    areRight: [true, true],
    asked: 1,
  });
});
