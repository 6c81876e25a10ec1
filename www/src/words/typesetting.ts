// Words into lines, and the room that those need.

import { FIGURE_BOX } from "../../generated/options.js";

/** In ems. */
const LINE_HEIGHT = 1.22;

/** In ems: beside the widest line. */
const SIDE_MARGIN = 0.5;

/** In ems: the least gap that is left round ink. */
const CLEARANCE = 0.15;

/** The room that a figure may fill is this much wider, for its height, than the sky. */
const ROOM_ASPECT = FIGURE_BOX.width / FIGURE_BOX.height;

/** More lines must make larger letters: by this power of their number. */
const COST_OF_LINES = 0.25;

/** Where a space or a comma offers a break, lines that part a phrase count as only this share of their size. */
const COST_OF_PARTING = 0.8;

/** After such a piece the phrase goes on, as it does between two words of Chinese, Japanese or Thai. */
const ENDS_IN_LETTER = /[\p{L}\p{M}\p{N}]$/u;

/** In ems. Words are wrapped no narrower than this. */
const NARROWEST_WRAP = 2;

/** In ems: the width of a line, and how far its ink reaches from its middle. */
export interface Extent {
  width: number;
  above: number;
  below: number;
  aside: number;
}

/** In ems. Each line is centred, with its middle at `y`. */
interface Block {
  width: number;
  height: number;
  lines: { text: string; y: number }[];
}

/** The text between two of the writer's line breaks, in the pieces that a line is not broken within. */
type Paragraph = string[];

type WidthOf = (line: string) => number;

/** As many pieces to a line as fit within a limit. */
function wrap(pieces: string[], limit: number, widthOf: WidthOf): string[] {
  const lines: string[] = [];
  let line = "";
  for (const piece of pieces) {
    if (line && piece.trim() && widthOf(line + piece) > limit) {
      lines.push(line);
      line = "";
    }
    line += piece;
  }
  return [...lines, line];
}

/** The pieces of each phrase. A phrase ends at a space, or at punctuation that a line may end with. */
function phrasesOf(pieces: Paragraph): string[][] {
  const phrases: string[][] = [];
  let goesOn = false;
  for (const piece of pieces) {
    if (goesOn) phrases.at(-1)?.push(piece);
    else phrases.push([piece]);
    goesOn = ENDS_IN_LETTER.test(piece);
  }
  return phrases;
}

/** The lines that make the text largest in a sky of this width over height. */
function bestLines(paragraphs: Paragraph[], aspect: number, widthOf: WidthOf): string[] {
  const widest = (lines: string[]): number => Math.max(...lines.map(widthOf));
  const merit = (lines: string[]): number => {
    const fontSize = Math.min((aspect * ROOM_ASPECT) / widest(lines), 1 / (lines.length * LINE_HEIGHT));
    return fontSize / lines.length ** COST_OF_LINES;
  };
  let best = paragraphs.map((pieces) => pieces.join(""));
  let bestMerit = merit(best);
  const phrased = paragraphs.map(phrasesOf);
  for (let limit = widest(best); limit > NARROWEST_WRAP; limit *= 0.93) {
    // Only a phrase that is too long for a line is parted.
    const parted = phrased.map((phrases) => phrases.map((phrase) => wrap(phrase, limit, widthOf)));
    const lines = parted.flatMap((phrases) => wrap(phrases.flat(), limit, widthOf));
    const missesPause = parted.some((phrases) => phrases.length > 1 && phrases.some((parts) => parts.length > 1));
    const meritOfLines = merit(lines) * (missesPause ? COST_OF_PARTING : 1);
    if (meritOfLines > bestMerit) {
      best = lines;
      bestMerit = meritOfLines;
    }
  }
  return best;
}

/** For a sky of this width over height. */
export function typeset(paragraphs: Paragraph[], aspect: number, measure: (line: string) => Extent): Block {
  const lines = bestLines(paragraphs, aspect, (line) => measure(line.trim()).width).map((line) => line.trim());
  const extents = lines.map(measure);

  /** From the middle of the line before, or the top edge, to the middle of this one, or the bottom edge. */
  const stepTo = (row: number): number => {
    const ink = (extents[row - 1]?.below ?? 0) + (extents[row]?.above ?? 0);
    return Math.max(LINE_HEIGHT, ink + CLEARANCE);
  };
  let y = 0;
  const placed = lines.map((text, row) => {
    y += stepTo(row);
    return { text, y };
  });
  const halfWidths = extents.map(({ width, aside }) => Math.max(width / 2 + SIDE_MARGIN, aside + CLEARANCE));
  return { width: 2 * Math.max(...halfWidths), height: y + stepTo(lines.length), lines: placed };
}
