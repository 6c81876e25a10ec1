// The benchmark's own reasoning.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gpuName } from "../../bench/gpu.js";
import { ratioRow } from "../../bench/ratios.js";

test("a GPU counts only if it is real, and paints both the canvas and the page", () => {
  const name = (glRenderer, canvas, compositing) =>
    gpuName({ auxAttributes: { glRenderer }, featureStatus: { "2d_canvas": canvas, gpu_compositing: compositing } });
  assert.equal(name("ANGLE (Apple, Apple M2)", "enabled", "enabled"), "ANGLE (Apple, Apple M2)");
  assert.equal(name("ANGLE (Apple, Apple M2)", "unavailable_software", "enabled"), undefined);
  assert.equal(name("ANGLE (Apple, Apple M2)", "enabled", "disabled_software"), undefined);
  assert.equal(name("ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device))", "enabled", "enabled"), undefined);
  assert.equal(name("ANGLE (Mesa, llvmpipe)", "enabled", "enabled"), undefined);
  assert.equal(gpuName({}), undefined);
});

test("a ratio is that of the medians, with the rounds' range, and says when it is over its limit", () => {
  const costs = (...figures) => figures.map((cpu) => ({ cpu }));
  const cases = new Map(Object.entries({ ours: costs(90, 40, 50), theirs: costs(100, 200, 80) }));
  const row = (limit) => ratioRow({ label: "A", ours: "ours", theirs: "theirs", figure: "cpu", limit }, cases);
  assert.deepEqual(row(0.5), ["A", "0.50×", "0.20× to 0.90×", "0.50×"]);
  assert.deepEqual([row(0.3)[3], row()[3]], ["0.30×, over", ""]);
});
