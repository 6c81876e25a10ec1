// What only the browser's own layout knows of a text: where a line may break, and the order of its emoji and words.
// It gives no distance. A reader's text zoom changes those here, and not on a canvas.

import { segments } from "../../shared/segments.js";

/** Characters. A longer run with no place for a break is cut. */
const LONGEST_PIECE = 24;
const PART_OF_WORD = new RegExp(`(.\\p{M}*){1,${LONGEST_PIECE}}`, "gu");

/** A picture, a flag or a key. */
const EMOJI = /\p{ExtPict}|\p{RI}|\u20e3/u;

/** How a text is set. */
export interface Style {
  /** As CSS has it. */
  font: string;
  lang: string;
  direction: CanvasDirection;
}

interface Character {
  text: string;
  /** Its index in the whole text. */
  start: number;
  /** One that takes no room may have none. */
  box?: DOMRect;
}

/**
 * Lends `use` an element of this language and direction, and removes it before it is seen.
 * It has none of the page's styles. It lies outside the body, where a transform would move what is measured in it.
 */
export function withScratch<Result>(
  page: Document,
  { lang, direction }: Style,
  use: (scratch: HTMLElement) => Result,
): Result {
  const holder = page.createElement("div");
  holder.style.cssText = "all:initial!important";
  const scratch = Object.assign(page.createElement("div"), { lang, dir: direction });
  holder.attachShadow({ mode: "open" }).append(scratch);
  page.documentElement.append(holder);
  try {
    return use(scratch);
  } finally {
    holder.remove();
  }
}

/** As one text node, since WebKit neither breaks a line nor joins letters from one element to the next. */
function layOut(whole: string, scratch: HTMLElement, whiteSpace: string): Character[] {
  scratch.style.cssText = `position:fixed;width:0;line-height:5;line-break:strict;hyphens:none;white-space:${whiteSpace}`;
  const node = scratch.appendChild(new Text(whole));
  const range = new Range();
  let end = 0;
  const characters = segments(whole).map((text) => {
    const start = end;
    end += text.length;
    range.setStart(node, start);
    range.setEnd(node, end);
    // In WebKit a line's first character also has an empty box on the line before.
    const box = [...range.getClientRects()].findLast(({ width }) => width > 0);
    return { text, start, box };
  });
  node.remove();
  return characters;
}

/** The pieces that a line is not broken within. With no width at all, the browser breaks wherever it may. */
export function piecesOf(paragraph: string, scratch: HTMLElement): string[] {
  // In Chinese, Japanese and Korean that is almost anywhere, which does not suit a greeting.
  const wordStarts = startsOfWords(paragraph);
  const pieces: string[] = [];
  let bottom = Number.NEGATIVE_INFINITY;
  for (const { text, start, box } of layOut(paragraph, scratch, "pre-wrap")) {
    const startsLine = box !== undefined && box.top >= bottom;
    if (startsLine) bottom = box.bottom;
    const startsPiece = start === 0 || (startsLine && wordStarts.has(start));
    pieces.push(startsPiece ? text : pieces.pop() + text);
  }
  return pieces.flatMap(cutIfLong);
}

function startsOfWords(text: string): Set<number> {
  const starts = new Set<number>();
  let start = 0;
  for (const word of segments(text, "word")) {
    starts.add(start);
    start += word.length;
  }
  return starts;
}

function cutIfLong(piece: string): string[] {
  const isLong = segments(piece.trim()).length > LONGEST_PIECE;
  return isLong ? (piece.match(PART_OF_WORD) as string[]) : [piece];
}

/** An emoji, or text that has none. */
export interface Run {
  text: string;
  isEmoji: boolean;
  /** If it has one of its own. */
  direction?: CanvasDirection;
}

/** A line from left to right, in any mix of directions. */
export function runsOf(line: string, scratch: HTMLElement): Run[] {
  if (!EMOJI.test(line)) return [{ text: line, isEmoji: false }];
  const characters = layOut(line, scratch, "pre");
  const emojis = characters.filter(({ text }) => EMOJI.test(text));
  const runs: { text: string; isEmoji: boolean; emojisToLeft: number; first: number; last: number }[] = [];
  for (const { text, box } of characters) {
    const run = runs.at(-1);
    const left = box?.left ?? run?.last ?? 0;
    const isEmoji = EMOJI.test(text);
    // Where the direction changes, an emoji can come to lie between two neighbours in the text.
    const emojisToLeft = emojis.filter((emoji) => (emoji.box?.left ?? 0) < left).length;
    const goesOn = run && !run.isEmoji && !isEmoji && run.emojisToLeft === emojisToLeft;
    if (goesOn) Object.assign(run, { text: run.text + text, last: left });
    else runs.push({ text, isEmoji, emojisToLeft, first: left, last: left });
  }
  runs.sort((one, other) => one.first - other.first);
  return runs.map(({ text, isEmoji, first, last }) => ({ text, isEmoji, direction: directionOf(first, last) }));
}

/** From the places of a run's first character and its last. */
function directionOf(first: number, last: number): CanvasDirection | undefined {
  if (first === last) return undefined;
  return first < last ? "ltr" : "rtl";
}
