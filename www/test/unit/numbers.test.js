// Numbers as people type them.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { OPTIONS } from "../../generated/options.js";
import { read } from "../../shared/read.js";

fc.configureGlobal({ seed: 7, numRuns: 2000 });

const numeric = fc.constantFrom(...Object.entries(OPTIONS).filter(([, option]) => option.unit !== "Color"));
const spaces = fc.constantFrom("", " ", "\t", " \n ");

test("any text gives a value in range, or says what is allowed", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."0123456789.,_-+epx ") }));
  fc.assert(
    fc.property(numeric, text, ([name, { min, max }], text) => {
      const { value, problem } = read(name, text);
      return value === undefined ? problem.includes(String(max)) : value >= min && value <= max;
    }),
  );
});

test("a number in range is read exactly, however it is written", () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(numeric, share, spaces, fc.boolean(), ([name, { unit, min, max }], share, space, other) => {
      const value = Number((min + share * (max - min)).toFixed(/Count|Switch/.test(unit) ? 0 : max > 1000 ? 2 : 3));
      const grouped = value.toLocaleString("en").replaceAll(",", other ? "_" : ",");
      const text = unit === "Count" ? grouped : String(value).replace(".", other ? "," : ".");
      const suffix = unit === "Pixels" ? (other ? " PX" : "px") : "";
      assert.deepEqual(read(name, space + text + suffix + space), { value });
    }),
  );
});

test("a number out of range is clamped, with a warning", () => {
  fc.assert(
    fc.property(numeric, fc.double({ min: 1, max: 1e30, noNaN: true }), ([name, { min, max }], excess) => {
      const problem = `is not a number from ${min} to ${max}`;
      assert.deepEqual(read(name, String(max + excess)), { value: max, problem });
      assert.deepEqual(read(name, String(min - excess)), { value: min, problem });
    }),
  );
});

test("what only looks like a number is refused", () => {
  for (const text of ["", " ", "NaN", "Infinity", "0x10", "12em", "5px", "1,2,3", "1__000", "1 2", "."]) {
    assert.equal(read("stars", text).value, undefined, text);
  }
});
