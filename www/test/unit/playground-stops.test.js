import assert from "node:assert/strict";
import { test } from "node:test";
import { positionOf, stopsOf } from "../../playground/controls/stops.js";
import { OPTIONS } from "../../playground/table.js";

test("each slider spans its range, stops at its default, and changes its value at every stop", () => {
  for (const [name, option] of OPTIONS) {
    if (name === "seed" || /Color|Switch/.test(option.unit)) continue;
    const stops = stopsOf(option);
    assert.deepEqual([stops[0], stops.at(-1)], [option.min, option.max], name);
    assert.ok(stops.includes(option.default), name);
    assert.ok(stops.length > 50 && stops.slice(1).every((stop, before) => stop > stops[before]), name);
  }
});

test("a wide range is logarithmic", () => {
  const stops = stopsOf(OPTIONS.get("stars"));
  const share = positionOf(800, stops) / stops.length;
  assert.ok(share > 0.2 && share < 0.5, "800 of 500,000 lies well along the slider");
});

test("a value near an end leaves a key the last step to it", () => {
  const stops = stopsOf(OPTIONS.get("radius"));
  assert.equal(stops[positionOf(1999, stops) + 1], 2000);
});
