import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Float } from "../../src/input/float.js";

test("a floating well stays inside any sky, and clears the finger wherever there is room", () => {
  const side = fc.integer({ min: 1, max: 400 });
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const path = fc.array(fc.tuple(share, share), { minLength: 1 });
  const property = fc.property(side, side, path, (width, height, path) => {
    const float = new Float();
    for (const [across, down] of path) {
      const finger = { x: across * width, y: down * height };
      const { x, y } = float.place(finger, { left: 0, top: 0, width, height }, 1);
      assert.ok(x >= 0 && x <= width && y >= 0 && y <= height);
      if (width >= 176) assert.ok(Math.hypot(x - finger.x, y - finger.y) > 63.9);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("it stays in the part of the sky that is in view, wherever the finger goes", () => {
  const length = fc.integer({ min: 1, max: 400 });
  const area = fc.record({ left: length, top: length, width: length, height: length });
  const path = fc.array(fc.record({ x: fc.nat(900), y: fc.nat(900) }), { minLength: 1 });
  const property = fc.property(area, path, (area, path) => {
    const float = new Float();
    for (const finger of path) {
      const { x, y } = float.place(finger, area, 1);
      assert.ok(x >= area.left && x <= area.left + area.width && y >= area.top && y <= area.top + area.height);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
