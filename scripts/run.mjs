// The way into every npm script: installs the JavaScript tools if need be, then runs scripts/<name>.ts.
// It is plain JavaScript because it must run before anything is installed.

import { fileURLToPath } from "node:url";
import { install } from "./install.mjs";

/** TypeScript's compiler does not start on an older one. */
const OLDEST_NODE = "20.10";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
try {
  const { node } = process.versions;
  const isTooOld = node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0;
  if (isTooOld) throw new Error(`Starwell needs Node ${OLDEST_NODE} or later, and this is ${node}.`);
  install(".");
  const tsx = await import("tsx/esm/api");
  tsx.register();
  await import(`./${process.argv[2]}.ts`);
} catch (error) {
  console.error(`\n${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
