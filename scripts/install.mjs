import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string[]} path @returns {any} */
function readJson(...path) {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}

/** @param {string} folder @param {string} name @returns {boolean} */
function isCurrent(folder, name) {
  const manifest = join(folder, "node_modules", name, "package.json");
  if (!existsSync(manifest)) return false;
  const lock = join(folder, "package-lock.json");
  if (!existsSync(lock)) return true;
  return readJson(manifest).version === readJson(lock).packages[`node_modules/${name}`].version;
}

/**
 * Installs a folder's locked npm packages, unless they are all there.
 * @param {string} folder
 * @returns {void}
 */
export function install(folder) {
  // npm hands its user's settings on through the environment, where it refuses this one (npm/cli#9783).
  // It goes even if there is nothing to install, since tests run npm too.
  delete process.env.npm_config_allow_scripts;

  const names = Object.keys(readJson(folder, "package.json").devDependencies);
  if (names.every((name) => isCurrent(folder, name))) return;

  // No scripts, or `prepare` would come back here. The rest undoes flags inherited from `npm pack`.
  execSync("npm ci --ignore-scripts --include=dev --no-dry-run --no-json --no-audit --no-fund", {
    cwd: folder,
    stdio: ["ignore", 2, 2],
  });
}
