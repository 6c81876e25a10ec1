// The built files as an npm package.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };

export const TARBALL = `${manifest.name}-${manifest.version}.tgz`;

/** The checkout needs `prepare`, to be installed from git. The package is built already, and npm would warn of it. */
const BUILT_MANIFEST = { ...manifest, scripts: undefined, devDependencies: undefined, engines: undefined };

export function pack(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "starwell-"));
  try {
    for (const path of ["dist", "CHANGELOG.md", "LICENSE", "README.md"]) {
      cpSync(path, join(folder, path), { recursive: true });
    }
    writeFileSync(join(folder, "package.json"), JSON.stringify(BUILT_MANIFEST, null, 2));
    execSync("npm pack --loglevel=warn", { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
    return readFileSync(join(folder, TARBALL));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
