// The docs' tables of options and presets, from the one in src/options/.

import { type Option, optionTable } from "./attributes.js";

export const API_PAGE = "docs/api.md";

const RANGES: Record<string, string> = { Color: "any CSS colour", Switch: "0 or 1" };
const UNITS: Record<string, string> = { Pixels: " px", Steps: " steps" };

export function markdownTable(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function optionRow(name: string, option: Option): string[] {
  const byDefault = name === "seed" ? "random" : `\`${option.default}\``;
  const unit = UNITS[option.unit] ?? "";
  const range = RANGES[option.unit] ?? `${option.min} to ${option.max}${unit}`;
  return [`\`${name}\``, byDefault, range, option.help];
}

function presetRow(name: string, values: Record<string, number>): string[] {
  const changes = Object.entries(values).map(([option, value]) => `\`${option}\` ${value}`);
  return [`\`${name}\``, changes.length > 0 ? changes.join(", ") : "nothing"];
}

/** The page, with the table under each `<!-- generated: name -->` brought up to date. */
export function withCurrentTables(page: string): string {
  const { options, presets } = optionTable();
  const optionRows = Object.entries(options).map(([name, option]) => optionRow(name, option));
  const presetRows = Object.entries(presets).map(([name, values]) => presetRow(name, values));
  const tables: Record<string, string> = {
    options: markdownTable(["Option", "Default", "Range", "Meaning"], optionRows),
    presets: markdownTable(["Preset", "What it changes"], presetRows),
  };
  return page.replace(/(<!-- generated: (\w+) -->\n)(\|.*\n)*/g, (_, marker, name) => `${marker}${tables[name]}\n`);
}
