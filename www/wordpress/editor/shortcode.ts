// A shortcode that is pasted, or is in a post that is converted, becomes the block. It is read as plugin/read.php reads it.

import { type Name, NO } from "../../shared/read.js";
import { unseal } from "../../shared/sealed.js";
import { spellings } from "../../shared/spelling.js";
import block from "../plugin/block.json" with { type: "json" };
import { type Options, SKY_NAMES, toSaved } from "./options.js";

const { createBlock } = wp.blocks;

const LINE_BREAKS = /[ \t]*(?:(?:\r?\n|<br ?\/?>|<\/p>\s*<p>)\s*)+/g;
const NO_BREAK_SPACE = /\u00a0|\u200b|&(?:nbsp|#160|#xa0);/gi;
const FORMATTING = /<\/?(?:[abisu]|code|del|em|mark|span|strong|su[bp])(?:\s+[\w-]+=[^<>]*)?>/g;
const OTHER_TAG = /<[a-z/!]/;

const DOUBLE = '(?:["“”„«»″]|&(?:quot|[lr]dquo|#822[012]|#8243);)';
const SINGLE = "(?:['‘’‚′]|&(?:#0?39|[lr]squo|#821[678]|#8242);)";

/** Quotes of one kind come first, since their words may hold the other kinds. A paste can turn them into entities. */
const QUOTED = ['"', "'", "&quot;", "&#39;", DOUBLE, SINGLE].map(
  (quote) => `${quote}((?:(?!=${quote}).)*?)${quote}(?=\\s|$)`,
);
const UNQUOTED = `(?!${DOUBLE}|${SINGLE}|secret\\b)([^\\s"']+)`;

/** It captures the name, and the value in one of the groups after it. */
const OPTION = new RegExp(`([\\w-]+)(?:\\s*=\\s*(?:${QUOTED.join("|")}|${UNQUOTED}))?(?:\\s+|$)`, "gy");

export const fromShortcode = {
  type: "shortcode",
  tag: ["starwell", "star-well"],
  transform(_: unknown, { content }: { content: string }): unknown {
    const options = readShortcode(content);
    if (options) return createBlock(block.name, { options: toSaved(options) });
    // It stays as it was typed, and the page tells its writer what to mend.
    return createBlock("core/shortcode", { text: wp.autop.removep(wp.autop.autop(content)) });
  },
};

/** Its options, if every part of it is one. */
function readShortcode(html: string): Options | undefined {
  const flat = html.replace(LINE_BREAKS, " ").replace(NO_BREAK_SPACE, " ").replace(FORMATTING, "");
  const text = /^\[star-?well\s*([^\]]*?)\/?\](?:\[\/star-?well\])?$/.exec(flat)?.[1];
  if (text === undefined || OTHER_TAG.test(text) || text.replace(OPTION, "") !== "") return undefined;

  const given = new Map<Name | "sealed", string>();
  for (const [, key = "", ...values] of text.matchAll(OPTION)) {
    const name = nameOf(key.toLowerCase());
    if (!name || given.has(name)) return undefined;
    given.set(name, asText(values.join("")));
  }

  const { sealed, ...options }: Options & { sealed?: string } = Object.fromEntries(given);
  if (NO.test(options.secret ?? "")) delete options.secret;
  if (sealed === undefined) return options;
  const figure = options.figure || unseal(sealed);
  return figure ? { ...options, figure, secret: "" } : undefined;
}

function nameOf(key: string): Name | "sealed" | undefined {
  return key === "sealed" ? key : SKY_NAMES.find((name) => spellings(name).includes(key));
}

function asText(value: string): string {
  // A browser would take the start of "R&copy" for an entity.
  const html = value.replace(/&(?!#?\w+;)/g, "&amp;").replaceAll("\\\\", "\\");
  return wp.htmlEntities.decodeEntities(html);
}
