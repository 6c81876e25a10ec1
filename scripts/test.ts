// npm test [-- <part>…]: the quick parts with the first case of each sweep, or else the named parts whole.

import { chosen, HOSTS, inBatches, QUICK, runParts, SLOW } from "./lib/parts.js";

const arePartsNamed = process.argv.length > 3;
if (arePartsNamed) {
  await runParts(chosen([...SLOW, ...QUICK]));
} else {
  // See www/test/support/sweep.js. Proptest's usual count is 256.
  process.env.QUICK = "1";
  process.env.PROPTEST_CASES ??= "64";
  await runParts(inBatches(QUICK), [...SLOW, ...HOSTS]);
}
