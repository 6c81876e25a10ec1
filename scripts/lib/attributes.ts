// The one list of <star-well>'s attributes: its own, and the options in src/options/.

import { readFileSync, writeFileSync } from "node:fs";
import { camelCase } from "../../www/shared/spelling.js";
import { type Member, members } from "./members.js";

export interface Attribute extends Member {
  /** As TypeScript writes it. */
  type: string;
  /** The property that mirrors it, if one does. */
  property?: string;
  default?: number | string;
}

interface Keyword extends Member {
  words: string[];
  /** Whether it takes several of them, with spaces between. */
  isList?: boolean;
}

export interface Option {
  unit: string;
  default: number | string;
  min?: number;
  max?: number;
  help: string;
}

export interface OptionTable {
  options: Record<string, Option>;
  presets: Record<string, Record<string, number>>;
}

export const optionTable = (): OptionTable => JSON.parse(readFileSync("www/generated/options.json", "utf8"));

/** Each takes one of a few words. The first is the default. */
const keywords = (): Keyword[] => [
  {
    name: "preset",
    words: Object.keys(optionTable().presets),
    isList: true,
    description: 'Named sets of defaults, applied in order, as in "galaxy elastic". An option that is given wins.',
  },
  {
    name: "touch",
    words: ["scroll", "drag"],
    description: 'With "scroll" a vertical swipe scrolls the page. With "drag" every drag pulls stars.',
  },
  {
    name: "controls",
    words: ["visible", "hidden"],
    description: 'With "hidden" the pause button shows only with keyboard focus, while paused, or once it is used.',
  },
];

/** Each is on if it is there, unless it says "false", "no", "off" or "0". */
const FLAGS = members({
  paused: "Whether the sky is still. The property is also true when the visitor asks for reduced motion.",
  backdrop: "Whether the sky lies behind content, takes no clicks, and follows the pointer over other elements.",
  worker: "Whether the sky asks to be painted off the main thread.",
  secret: "Whether the figure shows only near a well.",
});

const TEXTS: Omit<Attribute, "type">[] = [
  {
    name: "figure",
    property: "figure",
    default: "",
    description: "Up to 80 characters, written in meteors. A line break starts a new line.",
  },
  { name: "pause-label", default: "Pause the night sky", description: "The button's name while the sky moves." },
  { name: "play-label", default: "Play the night sky", description: "The button's name while the sky is paused." },
];

const SIDES = members({
  width: "The width in CSS pixels, as on a canvas.",
  height: "The height in CSS pixels, as on a canvas.",
});

function ofKeyword({ words, isList, ...member }: Keyword): Attribute {
  const oneWord = words.map((word) => `"${word}"`).join(" | ");
  return {
    ...member,
    property: member.name,
    type: isList ? `${oneWord} | \`\${${oneWord}} \${string}\`` : oneWord,
    default: words[0],
  };
}

function ofOption(name: string, option: Option): Attribute {
  const isColor = option.unit === "Color";
  return {
    name,
    property: camelCase(name),
    type: isColor ? "string" : "number",
    default: name === "seed" ? undefined : option.default,
    description: isColor ? option.help : `${option.help} From ${option.min} to ${option.max}.`,
  };
}

export function attributes(): Attribute[] {
  return [
    ...keywords().map(ofKeyword),
    ...Object.entries(optionTable().options).map(([name, option]) => ofOption(name, option)),
    ...FLAGS.map((flag) => ({ ...flag, property: flag.name, type: "boolean" })),
    ...TEXTS.map((text) => ({ ...text, type: "string" })),
    ...SIDES.map((side) => ({ ...side, type: "number" })),
  ];
}

/** Any property but a flag can be set to nothing, which takes its attribute away. */
function accessors({ property, type, description }: Attribute): string {
  if (!property) return "";
  const written = type === "boolean" ? type : `${type} | null | undefined`;
  return `  /** ${description} */\n  get ${property}(): ${type};\n  set ${property}(value: ${written});\n`;
}

/** The element imports these, so that the descriptions do not ship. */
export function generateAttributes(): void {
  const names = (list: Member[]): string[] => list.map(({ name }) => name);
  const lists = {
    KEYWORDS: Object.fromEntries(keywords().map(({ name, words }) => [name, words])),
    FLAGS: names(FLAGS),
    TEXTS: Object.fromEntries(TEXTS.map((text) => [text.name, text.default])),
    SIDES: names(SIDES),
    UNREFLECTED: names(attributes().filter(({ property }) => !property)),
  };
  const source = [
    "// Generated from scripts/lib/attributes.ts.",
    ...Object.entries(lists).map(([name, list]) => `export const ${name} = ${JSON.stringify(list)} as const;`),
    `export interface Properties {\n${attributes().map(accessors).join("")}}\n`,
  ];
  writeFileSync("www/generated/attributes.ts", source.join("\n\n"));
}
