// What only the browser's own layout knows of a text: where a line may break, and where each character is.

import { segments } from "../../shared/segments.js";

/** Characters. A longer run with no place for a break is cut. */
const LONGEST_PIECE = 24;
const PART_OF_WORD = new RegExp(`(.\\p{M}*){1,${LONGEST_PIECE}}`, "gu");

/** A browser breaks it at any syllable, unless told to keep its words whole. */
const KOREAN = /\p{sc=Hang}/u;

/** How a text is set. */
export interface Style {
  /** As CSS has it. */
  font: string;
  lang: string;
  direction: string;
}

interface Character {
  text: string;
  /** Whole CSS pixels, which no transform of the page changes. */
  top: number;
  left: number;
}

/** Lays a text out in `parent`, and removes it before it can be seen. Of the page's styles it has only `style`. */
function layOut(text: string, parent: Element, { font, lang, direction }: Style, rules: string): Character[] {
  const spans = segments(text).map((textContent) => Object.assign(document.createElement("span"), { textContent }));
  const block = Object.assign(document.createElement("div"), { lang, dir: direction });
  block.style.cssText = `all:initial;position:absolute;font:${font};${rules}`;
  block.append(...spans);
  parent.append(block);
  const characters = spans.map((span) => ({ text: span.textContent, top: span.offsetTop, left: span.offsetLeft }));
  block.remove();
  return characters;
}

/** The pieces that a line is not broken within. With no width at all, the browser breaks wherever it may. */
export function piecesOf(text: string, parent: Element, style: Style): string[] {
  const wordBreak = KOREAN.test(text) ? "keep-all" : "normal";
  const rules = `width:0;white-space:pre-wrap;line-break:strict;hyphens:none;word-break:${wordBreak}`;
  const characters = layOut(text, parent, style, rules);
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

/** The characters of one line, with each one's distance from its left end, in any mix of directions. */
export function charactersOf(line: string, parent: Element, style: Style): Character[] {
  return layOut(line, parent, style, "white-space:pre");
}
