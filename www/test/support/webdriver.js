// Just enough of the W3C WebDriver protocol to play in Firefox and WebKit. Its usual clients need Node 22.

import { spawn } from "node:child_process";
import { serve } from "../../../scripts/lib/server.js";
import { eventually } from "./eventually.js";
import { START_TIMEOUT } from "./process.js";

/** Starts a driver and a session that end with the test `t`. Returns the way to send the session a command. */
export async function drive(t, [program, ...args], capabilities) {
  const free = await serve(() => {});
  free.close();
  // In a process group of its own, so that its display and its browser end with it.
  const driver = spawn(program, [...args, `--port=${new URL(free.url).port}`], { detached: true, stdio: "ignore" });
  let session;
  t.after(async () => {
    if (session) await fetch(free.url + session, { method: "DELETE" });
    process.kill(process.platform === "win32" ? driver.pid : -driver.pid);
  });

  const post = async (path, body) => {
    const response = await fetch(free.url + path, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => fetch(`${free.url}status`).catch(() => false), `${program} starts`, START_TIMEOUT);
  session = `session/${(await post("session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  return (command, body) => post(`${session}/${command}`, body);
}
