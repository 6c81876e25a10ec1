// Runs every case in interleaved rounds, and prints the medians as the tables of docs/performance.md.

import { cpus } from "node:os";
import { gzippedSize } from "../../scripts/lib/size.js";
import { markdownTable } from "../../scripts/lib/tables.js";
import { RASTER } from "./browser.js";
import {
  type Contender,
  CROWD,
  DESKTOP,
  FLOOR,
  GALAXY,
  P5,
  PEERS,
  PHONE,
  type Screen,
  starwell,
} from "./contenders.js";
import { ARE_RATIOS_ALONE, ROUNDS } from "./flags.js";
import { score } from "./lighthouse.js";
import { type Act, measure, withPage } from "./measure.js";
import { median } from "./median.js";
import { scrollThrough } from "./memory.js";
import { timeOpening } from "./opening.js";
import { type Cases, caseName, RATIO_HEAD, RATIOS, ratioRow } from "./ratios.js";
import { timeStalls } from "./stalls.js";

type Figures = Record<string, number>;

/** A row of a table: its first cells, and the way to measure the rest once. */
interface Row {
  labels: string[];
  take(): Promise<Figures>;
}

const cases: Cases = new Map();

function contest(screen: Screen, act: Act, contenders: Contender[]): Row[] {
  return contenders.flatMap((contender) => {
    const name = caseName(screen, act, contender);
    if (ARE_RATIOS_ALONE && !RATIOS.some(({ ours, theirs }) => [ours, theirs].includes(name))) return [];
    const take = async (): Promise<Figures> => {
      const cost = await measure(contender, screen, act);
      cases.set(name, [...(cases.get(name) ?? []), cost]);
      return { ...cost };
    };
    return { labels: [act, contender.name], take };
  });
}

function printTable(title: string, head: string[], rows: string[][]): void {
  console.log(`\n### ${title}\n\n${markdownTable(head, rows)}`);
}

/** Each round takes every row once, so that a slow spell of the machine falls on all alike. */
async function runTable(title: string, head: string[], rows: Row[]): Promise<void> {
  const samples = new Map(rows.map((row) => [row, [] as Figures[]]));
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`${title}: round ${round} of ${ROUNDS}`);
    for (const [row, taken] of samples) taken.push(await row.take());
  }
  const medians = (taken: Figures[]): string[] =>
    Object.keys(taken[0] ?? {}).map((key) =>
      median(taken.map((figures) => figures[key] ?? Number.NaN)).toLocaleString("en", { maximumSignificantDigits: 3 }),
    );
  printTable(
    title,
    head,
    [...samples].map(([row, taken]) => [...row.labels, ...medians(taken)]),
  );
}

const version = await withPage(DESKTOP, async (page) => page.context().browser()?.version());
console.log(`Chromium ${version}, ${RASTER}, ${cpus().length} cores of ${cpus()[0]?.model}, ${ROUNDS} rounds.`);

printTable(
  "Download",
  ["Library", "Bytes, gzip -9"],
  [starwell(), ...PEERS].map(({ name, library = "" }) => [name, gzippedSize(library).toLocaleString("en")]),
);

const COSTS = ["Act", "Sky", "CPU, ms/s", "Main thread, ms/s", "Frames/s"];
await runTable(DESKTOP.name, COSTS, [
  ...contest(DESKTOP, "at rest", [starwell(), ...PEERS]),
  ...contest(DESKTOP, "in contact", [starwell(), ...PEERS, FLOOR]),
  ...contest(DESKTOP, "in contact", [GALAXY, "figure=Hello", CROWD, `${CROWD} worker`].map(starwell)),
  ...contest(DESKTOP, "ten fingers", [starwell(`stars=500000 ${CROWD} touch=drag`)]),
]);
await runTable(PHONE.name, COSTS, [
  ...contest(PHONE, "at rest", [starwell(), P5]),
  ...contest(PHONE, "in contact", [starwell(), P5]),
  ...contest(PHONE, "in contact", [GALAXY, "figure=Hello", "worker"].map(starwell)),
]);

printTable(
  "Beside p5.js",
  RATIO_HEAD,
  RATIOS.map((ratio) => ratioRow(ratio, cases)),
);
if (ARE_RATIOS_ALONE) process.exit();

const GREETING = 'figure="Happy New Year Sam"';
await runTable(
  "Opening on the phone",
  ["Sky", "First picture, ms", "Frames/s in the next 1.5 s"],
  ["", GREETING, `${GREETING} worker`, `${GREETING} preset=galaxy`].map(starwell).map((contender) => ({
    labels: [contender.name],
    take: async () => ({ ...(await timeOpening(contender, PHONE)) }),
  })),
);

await runTable(
  "Wasm memory on the phone",
  ["Full-screen skies", "One, MB", "20 scrolled through, MB"],
  ["figure=Hello", "preset=galaxy"].map((attributes) => ({
    labels: [starwell(attributes).name],
    take: async () => ({
      one: await scrollThrough(1, attributes, PHONE),
      twenty: await scrollThrough(20, attributes, PHONE),
    }),
  })),
);

await runTable(
  "Longest task on the desktop",
  ["Sky", "Loading, ms", "New seed, ms", "Resizing, ms"],
  ["preset=galaxy", "preset=galaxy worker"].map((attributes) => ({
    labels: [starwell(attributes).name],
    take: () => timeStalls(attributes, DESKTOP),
  })),
);

await runTable(
  "Lighthouse, mobile",
  ["Page", "Performance", "Total blocking time, ms"],
  Object.entries({ "The essay": "www/examples/essay.html", "A post with a galaxy": "dist/post.html" }).map(
    ([name, path]) => ({
      labels: [name],
      take: () => score(path),
    }),
  ),
);
