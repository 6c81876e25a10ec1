import { setTimeout as sleep } from "node:timers/promises";

/** Calls `attempt` until it gives something truthy, for at most a minute. */
export async function eventually(attempt, what = attempt) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(15)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Never came true: ${what}`);
}
