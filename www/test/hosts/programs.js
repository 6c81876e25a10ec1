// Other people's programs, kept from calling home.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { delimiter, resolve } from "node:path";
import { serve } from "../../../scripts/lib/server.js";
import { which } from "../../../scripts/lib/shell.js";
import { startProcess } from "../support/process.js";

Object.assign(process.env, {
  ASTRO_TELEMETRY_DISABLED: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  NO_COLOR: "1",
  PATH: [resolve("www/test/hosts/node_modules/.bin"), process.env.PATH, "/usr/sbin"].join(delimiter),
});

export function need(...programs) {
  for (const program of programs) assert.ok(which(program), `${program} is missing. .ci/run installs it on Debian.`);
}

/** Runs a command, and returns its status and all that it printed. */
export function attempt(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: "utf8" });
  return { status, printed: stdout + stderr };
}

export function sh(command, cwd) {
  const { status, printed } = attempt(command, cwd);
  assert.equal(status, 0, `${command}\n${printed}`);
  return printed;
}

/** An address on loopback that nothing listens on. */
export async function freeAddress() {
  const server = await serve(() => {});
  server.close();
  return new URL(server.url);
}

/** Starts a server, and waits until it prints `ready`. Returns the way to stop it, with its children. */
export async function start(command, cwd, ready) {
  const server = startProcess(command, { cwd });
  await server.prints(ready);
  return server.stop;
}
