// The browser that the tests, the benchmark and the README's animation run in.

import { existsSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import { which } from "./shell.js";

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

const DISABLED_FEATURES = [
  // Each new window would start these in processes of their own, which is two thirds of what a test's page costs.
  "InitialWebUI,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
  // Chromium reads one such list, so this repeats Playwright's.
  "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
  "PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
];

export function findChromium(): string {
  const path =
    process.env.CHROMIUM ??
    which("chromium", "chromium-browser", "google-chrome", "chrome") ??
    USUAL_PLACES.find((place) => existsSync(place));
  if (path && existsSync(path)) return path;
  throw new Error(
    "Chromium is missing. Set CHROMIUM to the path of a Chromium or Chrome, or install one:\n" +
      "  Debian:   sudo apt-get install chromium\n" +
      "  macOS:    brew install --cask google-chrome\n" +
      "  Windows:  winget install Google.Chrome",
  );
}

/** It paints in software, the same on every machine, unless `args` has `--enable-gpu`. */
export function launchChromium(...args: string[]): Promise<Browser> {
  const raster = args.includes("--enable-gpu") ? [] : ["--disable-gpu"];
  const quiet = ["--disable-quic", `--disable-features=${DISABLED_FEATURES}`];
  return chromium.launch({ executablePath: findChromium(), args: [...raster, ...quiet, ...args] });
}
