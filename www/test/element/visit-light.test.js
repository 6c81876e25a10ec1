// The light of a visit, which may change by design. To take its pictures again, run this with UPDATE_SNAPSHOTS=1.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { sweep } from "../support/sweep.js";
import { play, strayBlocks } from "../support/visit.js";

const FILE = "tests/snapshots/visit-pictures.json";
const visits = JSON.parse(readFileSync(FILE));
const isUpdating = Boolean(process.env.UPDATE_SNAPSHOTS);

for (const visit of isUpdating ? visits : sweep(visits)) {
  const { seed, preset } = visit;
  test(`a visit to seed ${seed} in ${preset} looks as its snapshot does`, async () => {
    const [, inContact] = await play({ seed, preset });
    if (isUpdating) visit.picture = inContact.picture;
    assert.equal(strayBlocks(inContact.picture, visit.picture), 0);
  });
}

after(() => {
  if (isUpdating) writeFileSync(FILE, `[\n${visits.map((visit) => JSON.stringify(visit)).join(",\n")}\n]\n`);
});
