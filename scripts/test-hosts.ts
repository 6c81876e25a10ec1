// npm run test:hosts [-- <host>…]: every host, or only those named.

import { chosen, HOSTS, runParts } from "./lib/parts.js";

await runParts(chosen(HOSTS));
