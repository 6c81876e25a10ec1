// npm run test:all [-- <part>…]: every part, or only those named.

import { chosen, HOSTS, QUICK, runParts, SLOW } from "./lib/parts.js";

// See www/test/support/sweep.js.
process.env.SWEEP = "1";
await runParts(chosen([...SLOW, ...HOSTS, ...QUICK]));
