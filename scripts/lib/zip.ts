import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";

/** A zip that unpacks as one folder, `starwell`, with these files and the licence. */
export function zip(folder: string): Uint8Array {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]);
  const starwell = { ...Object.fromEntries(files), LICENSE: readFileSync("LICENSE") };
  return zipSync({ starwell }, { level: 9 });
}
