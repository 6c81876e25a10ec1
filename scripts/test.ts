// npm test [-- <part>…]: the quick parts, or only those named.

import { chosen, inBatches, QUICK, runParts, SLOW } from "./lib/parts.js";

// `npm run test:all` tries proptest's usual 256 cases of each property.
process.env.PROPTEST_CASES ??= "64";
await runParts(chosen(inBatches(QUICK), [...SLOW, ...QUICK]));
