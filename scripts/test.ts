// npm test [-- <part>…]: the quick parts, or only those named.

import { chosen, QUICK, runParts, SLOW } from "./lib/parts.js";

await runParts(chosen(QUICK, [...SLOW, ...QUICK]));
