// Names and values as people type them. Attributes, queries and the playground's fields all come through here.

import { FLAGS, KEYWORDS, SIDES, TEXTS } from "../generated/attributes.js";
import { OPTIONS, type OptionName } from "../generated/options.js";
import { PRESET_NAMES, presetWords } from "./presets.js";
import { segments } from "./segments.js";
import { squash } from "./spelling.js";

export type Name = OptionName | keyof (typeof KEYWORDS & typeof TEXTS) | (typeof FLAGS | typeof SIDES)[number];
export type Value = number | string | boolean;

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];
export const NAMES = [...Object.keys(KEYWORDS), ...OPTION_NAMES, ...FLAGS, ...Object.keys(TEXTS), ...SIDES] as Name[];

/** With a figure, the sky chooses those of these that are not given. */
export const SUITED: readonly Name[] = ["meteors", "wander", "radius"];

/** Only a running sky knows the defaults of these. */
export const SKY_CHOSEN: readonly Name[] = [...SUITED, "followers"];

/** A refusal has no value, and text that could be taken only in part has both. */
export interface Reading<Kind = Value> {
  value?: Kind;
  /** What is wrong, in words that follow the quoted text. */
  problem?: string;
}

export interface Range {
  unit: string;
  min: number;
  max: number;
}

const SIDE: Range = { unit: "Pixels", min: 0, max: 100_000 };
export const LONGEST_FIGURE = 80;
/** In UTF-16 units. No 80 characters take more, and counting those of a huge text would stall the page. */
export const LONGEST_TEXT = 2000;

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
/** Thousands, lakhs or crores with one separator, which it captures, and perhaps decimals after another. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([,._\s'’])(\d\d\d?\1)*\d{3}((?!\1)[.,]\d+)?$/;
const YES = /^(|true|yes|on)$/;
export const NO = /^\s*(false|no|off|0)\s*$/i;

const BY_SQUASHED_NAME = new Map(NAMES.map((name) => [squash(name), name]));

export function nameOf(key: string): Name | undefined {
  return BY_SQUASHED_NAME.get(squash(key));
}

export function read(name: Name, typed: string): Reading {
  const text = typed.trim();
  if (isOneOf(name, FLAGS)) return { value: isOn(text) };
  if (name in TEXTS) return readText(name, text);
  if (name === "preset") return readPreset(text);
  if (isOneOf(name, SIDES)) return readNumber(SIDE, text);
  if (!isOneOf(name, OPTION_NAMES)) return readKeyword(KEYWORDS[name as keyof typeof KEYWORDS], text);
  const option = OPTIONS[name];
  return option.unit === "Color" ? readColor(text) : readNumber(option, text);
}

/** Whether a flag with this attribute is on. React 18 writes `paused={false}` as `paused="false"`. */
export function isOn(text: string | null): boolean {
  return text !== null && !NO.test(text);
}

export function isOneOf<Some extends string>(name: string, names: readonly Some[]): name is Some {
  return names.includes(name as Some);
}

function readText(name: Name, text: string): Reading {
  if (name === "figure" && isTooLong(text)) return { problem: `is over ${LONGEST_FIGURE} characters` };
  return text ? { value: text } : {};
}

function isTooLong(figure: string): boolean {
  return figure.length > LONGEST_TEXT || segments(figure).length > LONGEST_FIGURE;
}

function readKeyword(keywords: readonly string[], text: string): Reading {
  const value = text.toLowerCase();
  return keywords.includes(value) ? { value } : { problem: `is not one of ${keywords.join(", ")}` };
}

/** An unknown name is left out, and the others hold. */
function readPreset(text: string): Reading {
  const words = presetWords(text.toLowerCase());
  const names = words.filter((word) => isOneOf(word, PRESET_NAMES));
  const known = PRESET_NAMES.join(", ");
  if (names.length === 0) return { problem: `is not one of ${known}` };
  const value = names.join(" ");
  return names.length < words.length ? { value, problem: `has a name that is not one of ${known}` } : { value };
}

/** It keeps its case, which matters to var(--Name). A page with no `CSS`, as under jsdom, takes any text. */
function readColor(text: string): Reading {
  const value = [text, `#${text}`].find((color) => globalThis.CSS?.supports?.("color", color) ?? true);
  return value ? { value } : { problem: "is not a CSS colour" };
}

export function readNumber({ unit, min, max }: Range, typed: string): Reading<number> {
  const text = typed.trim().toLowerCase();
  if (unit === "Switch" && (YES.test(text) || NO.test(text))) return { value: Number(YES.test(text)) };

  const problem = `is not a number from ${min} to ${max}`;
  const bare = unit === "Pixels" ? text.replace(/\s*px$/, "") : text;
  // Where a thousand is out of range, 1,250 can only be a decimal.
  const mayBeGrouped = max >= 1000;
  // A count has no fraction, so its 1.000 is a thousand too.
  const isDecimal = DECIMAL.test(bare) && unit !== "Count";
  const ungrouped = mayBeGrouped && !isDecimal ? withoutGrouping(bare) : bare;
  const digits = ungrouped.replace(",", ".");
  if (!DECIMAL.test(digits)) return { problem };

  const number = Number(digits);
  const isWhole = unit === "Count" || unit === "Switch";
  const value = Math.max(min, Math.min(isWhole ? Math.round(number) : number, max));
  if (number < min || number > max) return { value, problem };
  const mayMeanThousands = GROUPED.test(digits) && number * 1000 <= max;
  const isRounded = isWhole && /\.\d+$/.test(digits);
  if (mayMeanThousands || isRounded) return { value, problem: "is read as a decimal" };
  return { value };
}

function withoutGrouping(text: string): string {
  const separator = GROUPED.exec(text)?.[1];
  return separator ? text.replaceAll(separator, "") : text;
}
