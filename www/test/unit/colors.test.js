import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { asColor, contrast, isTooFaint, opposite, over, resolveColor } from "../../shared/colors.js";

const [BLACK, WHITE] = [0, 255].map((level) => [level, level, level, 255]);

test("`inherit` and its like leave a background clear, and ink in the text's colour", () => {
  for (const keyword of ["inherit", "Initial", "unset", "revert", "revert-layer"]) {
    assert.deepEqual([asColor("background", keyword), asColor("star-color", keyword)], ["transparent", "currentColor"]);
  }
  assert.equal(asColor("background", "var(--inherit)"), "var(--inherit)");
});

test("a computed colour becomes four bytes, by way of sRGB if it is in another space", (t) => {
  // As Chromium computes them. Colours in rgb() compute to themselves.
  const inSrgb = (color) => `color-mix(in srgb,${color},${color})`;
  const computed = {
    [inSrgb("oklab(1 0 0 / 0.2)")]: "color(srgb 0.99993 1.00001 1.00011 / 0.2)",
    [inSrgb("color(display-p3 1 0 0)")]: "color(srgb 1.09302 -0.22669 -0.150073)",
    [inSrgb("lab(0 0 40)")]: "color(srgb 0.4 2.5e-7 0)",
  };
  globalThis.getComputedStyle = ({ style: { columnRuleColor: text } }) => ({ columnRuleColor: computed[text] ?? text });
  t.after(() => delete globalThis.getComputedStyle);
  for (const [color, bytes] of [
    ["rgb(102, 51, 153)", [102, 51, 153, 255]],
    ["rgba(200, 0, 0, 0.5)", [200, 0, 0, 128]],
    ["oklab(1 0 0 / 0.2)", [255, 255, 255, 51]],
    ["color(display-p3 1 0 0)", [255, 0, 0, 255]],
    ["lab(0 0 40)", [102, 0, 0, 255]],
    // An element that no slot shows has no computed style.
    ["", [0, 0, 0, 0]],
  ]) {
    assert.deepEqual(resolveColor({ style: {} }, color), bytes, color);
  }
});

test("a colour over a ground shows by its alpha", () => {
  const ground = [0, 100, 250, 255];
  assert.deepEqual(over([255, 0, 0, 0], ground), ground);
  assert.deepEqual(over([255, 0, 0, 51], ground), [51, 80, 200, 255]);
  assert.deepEqual(over(WHITE, ground), WHITE);
});

test("contrast is WCAG's ratio, either way round, and clear ink has none", () => {
  for (const [ink, ground, ratio] of [
    [WHITE, BLACK, 21],
    [BLACK, WHITE, 21],
    [[118, 118, 118, 255], WHITE, 4.54],
    [[255, 0, 0, 255], WHITE, 4],
    [[0, 0, 255, 255], WHITE, 8.59],
    [[255, 255, 255, 0], BLACK, 1],
  ]) {
    assert.ok(Math.abs(contrast(ink, ground) - ratio) < 0.06, `${ink} on ${ground}`);
  }
});

test("the opposite of any colour can be read on it", () => {
  assert.deepEqual([opposite(BLACK), opposite(WHITE)], [WHITE, BLACK]);
  const color = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255), fc.constant(255));
  fc.assert(
    fc.property(color, (ground) => contrast(opposite(ground), ground) >= 4.5),
    { seed: 7, numRuns: 2000 },
  );
});

test("stars are too faint near their ground's colour, or when they are nearly clear", () => {
  assert.ok(isTooFaint([246, 248, 255, 255], WHITE));
  assert.ok(isTooFaint([255, 255, 255, 10], BLACK));
  assert.ok(!isTooFaint([255, 184, 102, 255], WHITE));
});
