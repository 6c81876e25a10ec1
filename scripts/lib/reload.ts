// What `npm start` serves: a copy of the last site that built, whose pages reload when there is a newer one.

import { randomUUID } from "node:crypto";
import { appendFileSync, cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE_FOLDER } from "./pages.js";

/** Outside dist, so that no release has the reloading script, and a build that fails takes no page away. */
export const SERVED_FOLDER = "target/served";

const ID_FILE = "build-id.txt";

/** It polls, since a browser allows a server only six open connections, and so six tabs with an EventSource. */
const reloadScript = (id: string): string => `
<script>
  // Added by npm start.
  setInterval(async () => {
    if (document.hidden) return;
    const response = await fetch("/${ID_FILE}", { cache: "no-store" }).catch(() => null);
    if (!response?.ok) return;
    const latest = await response.text();
    if (latest !== "${id}") location.reload();
  }, 500);
</script>
`;

function replaceServed(fill: () => void): void {
  rmSync(SERVED_FOLDER, { recursive: true, force: true });
  mkdirSync(SERVED_FOLDER, { recursive: true });
  fill();
  const id = randomUUID();
  for (const path of readdirSync(SERVED_FOLDER, { recursive: true, encoding: "utf8" })) {
    if (path.endsWith(".html")) appendFileSync(join(SERVED_FOLDER, path), reloadScript(id));
  }
  writeFileSync(join(SERVED_FOLDER, ID_FILE), id);
}

/** Leaves one page, which is seen only if the first build fails. */
export function clearServed(): void {
  const page = "<!doctype html><title>Starwell</title><p>The build failed. The terminal shows why.</p>";
  replaceServed(() => writeFileSync(join(SERVED_FOLDER, "index.html"), page));
}

export function publish(): void {
  replaceServed(() => cpSync(SITE_FOLDER, SERVED_FOLDER, { recursive: true }));
}
