// One contender, alone in a new browser: what a second of it costs.

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { launch } from "./browser.js";
import type { Contender, Screen } from "./contenders.js";

/** Milliseconds. Before the clock starts, the browser has started up, every script is hot, and a figure has arrived. */
export const WARM_UP = 5000;
const MEASURED = 3000;

/** Milliseconds between moves of the mouse. */
const MOVE_PERIOD = 33;

/** With no pointer, with a mouse that circles the middle of the window, or with ten fingers that do. */
export type Act = "at rest" | "in contact" | "ten fingers";

export interface Cost {
  /** Milliseconds a second, of all the browser's processes. */
  cpu: number;
  /** Milliseconds a second. */
  mainThread: number;
  fps: number;
}

/** Counts the frames that the page asks for. */
const PROBE = `{
  const probe = (window.probe = { frames: 0, time: 0 });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    if (time !== probe.time) probe.frames++;
    callback((probe.time = time));
  });
}`;

export async function withPage<Result>(screen: Screen, use: (page: Page) => Promise<Result>): Promise<Result> {
  // A true ratio. Under emulation alone the compositor rescales every layer, which no phone does.
  const browser = await launch(`--force-device-scale-factor=${screen.ratio}`);
  try {
    const { width, height, ratio } = screen;
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: ratio, hasTouch: true });
    await page.setContent('<!doctype html><body style="margin:0;overflow:hidden">');
    return await use(page);
  } finally {
    await browser.close();
  }
}

export function measure({ library, sketch }: Contender, screen: Screen, act: Act): Promise<Cost> {
  return withPage(screen, async (page) => {
    await page.evaluate(PROBE);
    if (library) await page.addScriptTag({ path: library });
    await page.evaluate(sketch);
    const read = await meter(page);
    const play = await player(page, screen, act);

    await play(WARM_UP);
    const before = await read();
    await play(MEASURED);
    const after = await read();

    const perSecond = (key: keyof Reading): number => (after[key] - before[key]) / (after.time - before.time);
    return {
      cpu: 1000 * perSecond("cpu"),
      mainThread: 1000 * perSecond("mainThread"),
      fps: perSecond("frames"),
    };
  });
}

/** Running totals. Times are in seconds. */
type Reading = Record<"time" | "cpu" | "mainThread" | "frames", number>;

async function meter(page: Page): Promise<() => Promise<Reading>> {
  const browser = await page.context().browser()?.newBrowserCDPSession();
  const tab = await page.context().newCDPSession(page);
  await tab.send("Performance.enable");
  return async () => {
    const frames = await page.evaluate<number>("probe.frames");
    const time = performance.now() / 1000;
    const [processes, { metrics }] = await Promise.all([
      browser?.send("SystemInfo.getProcessInfo"),
      tab.send("Performance.getMetrics"),
    ]);
    return {
      time,
      frames,
      cpu: processes?.processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0) ?? Number.NaN,
      mainThread: metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN,
    };
  };
}

/** Plays an act for a number of milliseconds. A lap takes three seconds. */
async function player(page: Page, { width, height }: Screen, act: Act): Promise<(duration: number) => Promise<void>> {
  const tab = await page.context().newCDPSession(page);
  const pointer = (id: number): { id: number; x: number; y: number } => {
    const radius = Math.min(width, height) / 4;
    const angle = 2 * Math.PI * (performance.now() / 3000 + id / 10);
    return { id, x: width / 2 + radius * Math.cos(angle), y: height / 2 + radius * Math.sin(angle) };
  };
  const touch = (type: "touchStart" | "touchMove"): Promise<unknown> =>
    tab.send("Input.dispatchTouchEvent", { type, touchPoints: Array.from({ length: 10 }, (_, id) => pointer(id)) });
  const move = (): Promise<unknown> =>
    act === "ten fingers" ? touch("touchMove") : page.mouse.move(pointer(0).x, pointer(0).y);

  if (act === "ten fingers") await touch("touchStart");
  return async (duration) => {
    if (act === "at rest") return sleep(duration);
    for (const end = performance.now() + duration; performance.now() < end; ) {
      await Promise.all([move(), sleep(MOVE_PERIOD)]);
    }
  };
}
