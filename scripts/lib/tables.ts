// The docs' tables of options and presets, from the one in src/options/.

import { optionTable } from "./attributes.js";

export const API_PAGE = "docs/api.md";

const RANGES: Record<string, string> = { Color: "any CSS colour", Switch: "0 or 1" };
const UNITS: Record<string, string> = { Pixels: " px", Steps: " steps" };

export function markdownTable(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** The page, with the table under each `<!-- generated: name -->` brought up to date. */
export function withCurrentTables(page: string): string {
  const { options, presets } = optionTable();
  const tables: Record<string, string> = {
    options: markdownTable(
      ["Option", "Default", "Range", "Meaning"],
      Object.entries(options).map(([name, option]) => [
        `\`${name}\``,
        name === "seed" ? "random" : `\`${option.default}\``,
        RANGES[option.unit] ?? `${option.min} to ${option.max}${UNITS[option.unit] ?? ""}`,
        option.help,
      ]),
    ),
    presets: markdownTable(
      ["Preset", "What it changes"],
      Object.entries(presets).map(([name, changes]) => [
        `\`${name}\``,
        Object.entries(changes)
          .map(([option, value]) => `\`${option}\` ${value}`)
          .join(", ") || "nothing",
      ]),
    ),
  };
  return page.replace(/(<!-- generated: (\w+) -->\n)(\|.*\n)*/g, (_, marker, name) => `${marker}${tables[name]}\n`);
}
