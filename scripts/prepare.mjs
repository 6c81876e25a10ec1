// npm runs this to pack the package, and to install it from git or from a folder.
// It is the one script that the package ships. An unpacked package is built already, and has nothing to build with.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const RUN = "scripts/run.mjs";

if (existsSync(RUN)) {
  const { status } = spawnSync(process.execPath, [RUN, "build"], { stdio: "inherit" });
  process.exit(status ?? 1);
}
