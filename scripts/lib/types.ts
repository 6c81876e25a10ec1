// The package's types into dist.

import { writeFileSync } from "node:fs";
import { run, script } from "./shell.js";

export function buildTypes(): void {
  run(process.execPath, [script("typescript", "tsc"), "--project", "www/src"]);
  // Beside the module, where an import by path looks for them.
  writeFileSync("dist/starwell.d.mts", 'export * from "./types/src/index.js";\n');
}
