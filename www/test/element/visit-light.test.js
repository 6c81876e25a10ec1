// The light of a visit, which may change by design. To take its pictures again, run this with UPDATE_SNAPSHOTS=1.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { play, strayBlocks } from "../support/visit.js";

const FILE = "tests/snapshots/visit-pictures.json";
const visits = JSON.parse(readFileSync(FILE));
const isUpdating = Boolean(process.env.UPDATE_SNAPSHOTS);

for (const { pictures, ...choices } of visits) {
  test(`a visit to seed ${choices.seed} in ${choices.preset} looks as its snapshots do`, async () => {
    const [, ...duringAndAfter] = await play(choices);
    for (const { step, picture } of duringAndAfter) {
      if (isUpdating) pictures[step] = picture;
      assert.equal(strayBlocks(picture, pictures[step]), 0, `at step ${step}`);
    }
  });
}

after(() => {
  if (isUpdating) writeFileSync(FILE, `[\n${visits.map((visit) => JSON.stringify(visit)).join(",\n")}\n]\n`);
});
