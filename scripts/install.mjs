import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Installs a folder's locked npm packages, unless they are all there.
 * @param {string} folder
 * @returns {void}
 */
export function install(folder) {
  /** @type {(...path: string[]) => any} */
  const read = (...path) => JSON.parse(readFileSync(join(folder, ...path), "utf8"));
  const hasLock = existsSync(join(folder, "package-lock.json"));
  /** @type {(name: string) => boolean} */
  const isCurrent = (name) =>
    existsSync(join(folder, "node_modules", name, "package.json")) &&
    (!hasLock ||
      read("node_modules", name, "package.json").version ===
        read("package-lock.json").packages[`node_modules/${name}`].version);
  if (Object.keys(read("package.json").devDependencies).every(isCurrent)) return;

  // No scripts, or `prepare` would come back here. The rest undoes flags inherited from `npm pack`.
  execSync("npm ci --ignore-scripts --include=dev --no-dry-run --no-json --no-audit --no-fund", {
    cwd: folder,
    stdio: ["ignore", 2, 2],
  });
}
