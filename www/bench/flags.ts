// The benchmark's command line.

import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  args: process.argv.slice(3),
  options: { software: { type: "boolean" }, ratios: { type: "boolean" }, debug: { type: "boolean" } },
  allowPositionals: true,
});

export const ROUNDS = Number(positionals[0]) || 5;

/** Whether to paint in software even where there is a GPU. */
export const IS_SOFTWARE_ASKED = Boolean(values.software);

/** Whether to measure only what the table of ratios needs. */
export const ARE_RATIOS_ALONE = Boolean(values.ratios);
