// What only the browser's own layout knows of a text: where a line may break, and where each emoji is.

import { segments } from "../../shared/segments.js";

/** Characters. A longer run with no place for a break is cut. */
const LONGEST_PIECE = 24;
const PART_OF_WORD = new RegExp(`(.\\p{M}*){1,${LONGEST_PIECE}}`, "gu");

/** A browser breaks it at any syllable, unless told to keep its words whole. */
const KOREAN = /\p{sc=Hang}/u;

/** A picture, a flag or a key. */
const EMOJI = /\p{ExtPict}|\p{RI}|\u20e3/u;

/** How a text is set. */
export interface Style {
  /** As CSS has it. */
  font: string;
  lang: string;
  direction: string;
}

interface Span {
  text: string;
  /** Whole CSS pixels, which no transform of the page changes. */
  top: number;
  left: number;
}

/** Lays texts out in a row in `parent`, and removes them before they are seen. They get none of the page's styles. */
function layOut(texts: string[], parent: Element, { font, lang, direction }: Style, rules: string): Span[] {
  const spans = texts.map((textContent) => Object.assign(document.createElement("span"), { textContent }));
  const block = Object.assign(document.createElement("div"), { lang, dir: direction });
  block.style.cssText = `all:initial;position:absolute;font:${font};${rules}`;
  block.append(...spans);
  parent.append(block);
  const placed = spans.map((span) => ({ text: span.textContent, top: span.offsetTop, left: span.offsetLeft }));
  block.remove();
  return placed;
}

/** The pieces that a line is not broken within. With no width at all, the browser breaks wherever it may. */
export function piecesOf(text: string, parent: Element, style: Style): string[] {
  const wordBreak = KOREAN.test(text) ? "keep-all" : "normal";
  const rules = `width:0;white-space:pre-wrap;line-break:strict;hyphens:none;word-break:${wordBreak}`;
  const characters = layOut(segments(text), parent, style, rules);
  const pieces: string[] = [];
  for (const [index, { text, top }] of characters.entries()) {
    const startsLine = top !== characters[index - 1]?.top;
    pieces.push(startsLine ? text : pieces.pop() + text);
  }
  return pieces.flatMap(cutIfLong);
}

/** Between its words if it has several, as Thai has, in which WebKit finds no break from span to span. */
function cutIfLong(piece: string): string[] {
  if (segments(piece.trim()).length <= LONGEST_PIECE) return [piece];
  return segments(piece, "word").flatMap((word) => word.match(PART_OF_WORD) ?? word);
}

/** The emoji of one line, with each one's distance from its left end, in any mix of directions. */
export function emojisOf(line: string, parent: Element, style: Style): Span[] {
  if (!EMOJI.test(line)) return [];
  // The text between two emoji is one span, since WebKit joins no letters from span to span.
  const texts = [""];
  for (const character of segments(line)) {
    if (EMOJI.test(character)) texts.push(character, "");
    else texts.push(texts.pop() + character);
  }
  return layOut(texts, parent, style, "white-space:pre").filter(({ text }) => EMOJI.test(text));
}
