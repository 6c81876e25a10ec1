// One Chromium and one server for a file of tests, and the ways to look at a sky.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { PNG } from "pngjs";
import { launchChromium } from "../../../scripts/lib/chromium.js";
import { files, serve } from "../../../scripts/lib/server.js";
import { installClock } from "./clock.js";
import { eventually, TIMEOUT } from "./eventually.js";

const written = new Map();
const builtSite = files("dist/site");

// The site lives under a sub-path, as it may on any host.
const server = await serve((request, response) => {
  const page = written.get(request.url);
  if (page) return response.writeHead(200, { "content-type": "text/html", ...page.headers }).end(page.html);
  if (request.url === "/favicon.ico") return response.writeHead(204).end();
  request.url = request.url === "/starwell.js" ? "/dist/starwell.js" : request.url.replace(/^\/starwell\//, "/");
  builtSite(request, response);
});
// Fewer processes make each new page about a quarter cheaper.
const browser = await launchChromium("--in-process-gpu", "--enable-features=NetworkServiceInProcess2");
const thrown = [];
/** The page of `embedShared`, which outlives a test. */
let shared;

afterEach(async () => {
  await shared?.evaluate(() => document.body.replaceChildren());
  for (const context of browser.contexts()) if (context !== shared?.context()) await context.close();
  assert.deepEqual(thrown.splice(0), [], "nothing is thrown into the page");
});
after(async () => {
  await browser.close();
  server.close();
});

export const SITE = `${server.url}starwell/`;
export const SCRIPT = '<script src="starwell.js" defer></script>';
/** A real phone has nine times the pixels, which a test that looks at none need not paint. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/**
 * Runs before each page: `sky` is its first sky, `requests` counts its requests for frames, and `nextFrame` waits for
 * a real refresh of the display, whatever the page's clock does.
 */
function instrument(realFrame) {
  Object.defineProperty(window, "sky", { get: () => document.querySelector("star-well"), configurable: true });
  const request = requestAnimationFrame;
  window.requests = 0;
  window.requestAnimationFrame = (callback) => {
    window.requests++;
    return request(callback);
  };
  window.nextFrame = () => new Promise((resolve) => realFrame(resolve));

  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    window.wasmMemory = Object.values(result.instance.exports).find((value) => value.buffer);
    return result;
  };
}

/** Opens an address, which may be relative to the site. `page.logs` gathers its console. */
export async function visit(address, { before, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 800, height: 450 }, ...options });
  page.logs = [];
  page.on("console", (message) => page.logs.push(message.text()));
  page.on("pageerror", (error) => thrown.push(error.message));
  page.setDefaultTimeout(TIMEOUT);
  await page.addInitScript(
    `{ const realFrame = requestAnimationFrame; (${installClock})(); (${instrument})(realFrame); }`,
  );
  if (before) await page.addInitScript(before);
  await page.goto(new URL(address, SITE).href);
  return page;
}

/** A page with the script and no sky, for `replaceBody`. */
export const blankPage = (options) => visit(host(SCRIPT), options);

/** Serves `body` as a page of its own, beside starwell.js, and returns its address. */
export function host(body, headers) {
  const path = `/page-${written.size}.html`;
  const head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  written.set(path, { html: `${head}<body ${headers ? "" : 'style="margin:0"'}>${body}`, headers });
  return new URL(path, SITE).href;
}

/** The same server under another name is another site, whose frames have a process of their own. */
export const elsewhere = (address) => address.replace("127.0.0.1", "localhost");

/** A page of `body` and the script, once its first sky is painted. */
export async function embed(body, options) {
  return painted(await visit(host(SCRIPT + body), options));
}

/** As `embed` at 400 × 225, in one page that a file's tests share. A test may change nothing there but the body. */
export async function embedShared(body) {
  shared ??= await blankPage({ viewport: { width: 400, height: 225 } });
  await shared.mouse.move(-1, -1);
  return replaceBody(shared, body);
}

/** Gives a page that has the script a new body, and no logs, once its first sky is ready. A new page costs far more. */
export async function replaceBody(page, body) {
  page.logs.length = 0;
  const replace = (body) => {
    document.body.innerHTML = body;
    return sky.ready;
  };
  assert.ok(await page.evaluate(replace, body), body);
  return page;
}

/** A page's load does not wait for a lazy frame, and a script that is run there too early is lost as it navigates. */
export async function loaded(frame) {
  await eventually(() => frame.url() !== "");
  await frame.waitForLoadState("domcontentloaded");
  return frame;
}

export async function painted(page) {
  await loaded(page);
  await until(page, (state) => state.frames > 0);
  return page;
}

/** Evaluates source for the page. As JSON, a figure's meteors cross many times faster than as Playwright's objects. */
const evaluateAsJson = async (page, source) => JSON.parse(await page.evaluate(`JSON.stringify((${source}) ?? null)`));

export const snapshot = (page) => evaluateAsJson(page, "sky.snapshot()");

/** A snapshot without the loose meteors beside a figure. */
export async function figureSnapshot(page) {
  const [state, count] = await evaluateAsJson(page, "[sky.snapshot(), sky.meteors]");
  return { ...state, meteors: state.meteors.slice(0, count) };
}

/** Source for the page, which gives the snapshot if `condition` holds of it. */
const snapshotIf = (condition, argument) =>
  `((state) => state && (${condition})(state, ${JSON.stringify(argument)}) && state)(sky?.snapshot?.())`;

/** Waits until `condition`, which runs in the page, holds of the snapshot, and returns that snapshot. */
export function until(page, condition, argument) {
  const source = snapshotIf(condition, argument);
  // Polled from outside, since Playwright's own polling needs `eval`, which a strict policy forbids.
  return eventually(() => evaluateAsJson(page, source), source);
}

/** Runs so many seconds of the page's frames and timeouts at once. Fewer frames a second cost less to paint. */
export function fastForward(page, seconds, framesPerSecond = 60) {
  return page.evaluate((args) => window.fastForward(...args), [seconds, framesPerSecond]);
}

/** From now on the page's frames and timeouts run only in `fastForward`. */
export const stopClock = (page) => page.evaluate(() => window.stopClock());

/** As `until`, for a state that takes the sky a while: it winds the clock forward half a second between looks. */
export function fastForwardUntil(page, condition, argument) {
  const source = snapshotIf(condition, argument);
  return eventually(async () => (await evaluateAsJson(page, source)) || fastForward(page, 0.5, 20), source);
}

export * from "./states.js";
export { eventually };

/** Waits until there is one well, at rest at this point of the sky. */
export function wellAt(page, x, y) {
  return until(page, ({ wells }, [x, y]) => wells.length === 1 && Math.hypot(wells[0].x - x, wells[0].y - y) < 0.1, [
    x,
    y,
  ]);
}

/** Lets the display refresh this many times, whether or not the sky paints. */
export function refreshes(page, count) {
  return page.evaluate(async (count) => {
    for (let done = 0; done < count; done++) await nextFrame();
  }, count);
}

/** Checks that the page neither paints nor asks for a frame, once what is under way has ended. */
export async function assertIdle(page, clock = page) {
  const work = () => page.evaluate(() => [requests, sky?.snapshot().frames]);
  await refreshes(clock, 10);
  const before = await work();
  await refreshes(clock, 15);
  assert.deepEqual(await work(), before);
}

export async function assertRunning(page) {
  await until(page, (state, frames) => state.frames > frames + 2, (await snapshot(page)).frames);
}

/** Headless Chromium never hides a tab, so this tells the page what a browser would. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** What is on the screen, as `{ width, height, data }`. */
export async function screen(target) {
  return PNG.sync.read(await target.screenshot());
}

/** Waits until the screen passes a test, and returns it. A worker paints a moment after the page asks. */
export function seen(target, test) {
  return eventually(async () => {
    const picture = await screen(target);
    return test(picture) && picture;
  }, test);
}

/** The red, green and blue at a point of a picture. */
export const colorAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x)).subarray(0, 3)];

/** The colour that most of a picture has. */
export function groundOf({ data }) {
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4 * 97) {
    const color = data.subarray(at, at + 3).join();
    counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  return [...counts].reduce((one, other) => (other[1] > one[1] ? other : one))[0];
}

/** How many pixels pass a test of red, green, blue and alpha. */
export function countPixels({ data }, test) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (test(data[at], data[at + 1], data[at + 2], data[at + 3])) count++;
  return count;
}

export const isLit = (red, green, blue) => red + green + blue > 200;

export function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}
