// npm start [-- --debug]: builds and serves the site, and builds again when a source file changes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "chokidar";
import { clearServed, publish, SERVED_FOLDER } from "./lib/reload.js";
import { ensureWasmTarget } from "./lib/rust.js";
import { files, serve } from "./lib/server.js";

const SOURCES = ["src", "xtask", "Cargo.toml", "www", "index.html", "scripts"];

/** What the build writes or never reads, and editors' hidden and backup files. */
const IGNORED = /^www[\\/](generated|test|bench)\b|[\\/]\.|[~#]$/;

/** Milliseconds. An editor that saves several files does so within this. */
const SAVING_TIME = 100;

/** In a process of its own, which prints any error while this one goes on serving. */
async function build(): Promise<boolean> {
  const args = ["scripts/run.mjs", "build", ...process.argv.slice(3)];
  const child = spawn(process.execPath, args, { stdio: ["ignore", 2, 2] });
  const [status] = await once(child, "exit");
  if (status === 0) publish();
  else console.error("The build failed. Fix the error above, and save to build again.");
  return status === 0;
}

ensureWasmTarget();
clearServed();

/** Builds run one at a time, and all the changes made during one lead to one more. */
let lastBuild: Promise<unknown> = build();
let isQueued = false;
watch(SOURCES, { ignored: IGNORED, ignoreInitial: true }).on("all", (_, path) => {
  if (isQueued) return;
  isQueued = true;
  lastBuild = lastBuild.then(async () => {
    await new Promise((resolve) => setTimeout(resolve, SAVING_TIME));
    isQueued = false;
    console.log(`\n${path} changed. Building…`);
    if (await build()) console.log("Built. Open pages reload.");
  });
});
await lastBuild;

const { url } = await serve(files(SERVED_FOLDER), Number(process.env.PORT || 8080));
console.log(`
  The sky         ${url}
  The playground  ${url}www/playground/index.html
  The essay       ${url}www/examples/essay.html
  The code        ${url}www/code/index.html

Save a source file, and the open page reloads. Press Ctrl+C to stop.`);
