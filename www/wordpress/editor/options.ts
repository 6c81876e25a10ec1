// What a block holds: the text of each option that it names.

import { linesOf } from "../../shared/lines.js";
import { type Name, OPTION_NAMES, read } from "../../shared/read.js";

/** All that a post may say about its sky. The build hands this list to the PHP. */
export const SKY_NAMES: Name[] = ["preset", ...OPTION_NAMES, "figure", "secret"];

export type Options = Partial<Record<Name, string>>;

export function entries(options: Options): [Name, string][] {
  const given = SKY_NAMES.filter((name) => options[name] !== undefined);
  return given.map((name) => [name, String(options[name])]);
}

/** The change that takes these options away. */
export function unset(names: Name[]): Options {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

function convert(options: Options, change: (text: string) => string): Options {
  return Object.fromEntries(entries(options).map(([name, text]) => [name, change(text)]));
}

/** Options are saved as HTML, since WordPress filters an Author's as such, and would cut `<3` or `<b>` out of text. */
export function toSaved(options: Options): Options {
  return convert(options, (text) => linesOf(text).map(escapeHtml).join("<br>"));
}

export function fromSaved(options: Options = {}): Options {
  return convert(options, (html) => wp.htmlEntities.decodeEntities(html.replaceAll("<br>", "\n")));
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** A sentence on what is wrong with this text, if anything is. */
export function problemWith(name: Name, text: string | undefined): string | undefined {
  if (!text) return undefined;
  const { value, problem } = read(name, text);
  if (!problem) return undefined;
  const outcome = value === undefined ? "It is ignored" : `Using ${value}`;
  return `“${text}” ${problem}. ${outcome}.`;
}
