// A program that runs beside a test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { eventually, TIMEOUT } from "./eventually.js";

/** Milliseconds. A server or a browser takes far longer to start than a page does to answer. */
export const START_TIMEOUT = 6 * TIMEOUT;

// So that an interrupted test still runs its `exit` listeners.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** Runs a shell command in a process group of its own, so that its children can be stopped with it. */
export function startProcess(command, options) {
  const child = spawn(command, { ...options, shell: true, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const closed = once(child, "close");
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));

  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const kill = () => isRunning() && process.kill(-child.pid, "SIGKILL");
  process.prependOnceListener("exit", kill);
  return {
    /** Waits until all that it has printed matches, and returns that. */
    prints: (pattern, timeout = START_TIMEOUT) =>
      eventually(
        () => {
          assert.ok(isRunning(), `${command} has ended:\n${printed}`);
          return pattern.test(printed) && printed;
        },
        `${command} prints ${pattern}`,
        timeout,
      ),
    async stop() {
      process.off("exit", kill);
      kill();
      await closed;
    },
  };
}
