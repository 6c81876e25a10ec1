// npm run test:all [-- <part>…]: every part, or only those named.

import { chosen, HOSTS, QUICK, runParts, SLOW } from "./lib/parts.js";

await runParts(chosen([...SLOW, ...HOSTS, ...QUICK]));
