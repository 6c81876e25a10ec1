import { setTimeout as sleep } from "node:timers/promises";

/** Milliseconds after which a wait fails. TEST_TIMEOUT gives another limit in seconds, for a busy machine. */
export const TIMEOUT = 1000 * (Number(process.env.TEST_TIMEOUT) || (process.env.CI ? 60 : 10));

/** Calls `attempt` until it gives something truthy, and returns that. */
export async function eventually(attempt, what = attempt, timeout = TIMEOUT) {
  for (const deadline = Date.now() + timeout; ; await sleep(15)) {
    const isLast = Date.now() > deadline;
    const result = await attempt();
    if (result) return result;
    if (isLast) throw new Error(`Never came true in ${timeout / 1000} s (see TEST_TIMEOUT): ${what}`);
  }
}
