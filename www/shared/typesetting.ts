// Words into lines, and the room that those need.

import { FIGURE_BOX } from "../generated/options.js";
import { linesOf } from "./lines.js";
import { segments } from "./segments.js";

/** In ems. */
const LINE_HEIGHT = 1.22;

/** In ems: beside the widest line, for swashes. */
const SIDE_MARGIN = 0.5;

/** In ems: the least gap that is left round ink that has been measured. */
const CLEARANCE = 0.15;

/** The room that a figure may fill is this much wider, for its height, than the sky. */
const ROOM_ASPECT = FIGURE_BOX.width / FIGURE_BOX.height;

/** More lines must make larger letters: by this power of their number. */
const COST_OF_LINES = 0.25;

/** In ems. Words are wrapped no narrower than this. */
const NARROWEST_WRAP = 2;

/** In ems. Where the writer has chosen the lines, one of this width stays whole: it can be read on a phone. */
const NARROWEST_WRAP_OF_CHOSEN_LINES = 10;

/** What a line is not broken within: a Chinese or Japanese character with its punctuation, or a word. */
const UNIT = /[\u3000-\u9fff][\p{P}ー]*\s*|[^\s\u3000-\u9fff]+\s*/gu;

/** Characters. A longer unit is several words with no spaces, as in Thai, or else it is cut at this length. */
const LONGEST_UNIT = 24;
const PIECE_OF_UNIT = new RegExp(`(.\\p{M}*){1,${LONGEST_UNIT}}\\s*`, "gu");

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

type WidthOf = (line: string) => number;

function unitsOf(text: string): string[] {
  return (text.match(UNIT) ?? [])
    .flatMap((unit) => (unit.trim().length > LONGEST_UNIT ? segments(unit, "word") : unit))
    .flatMap((unit) => unit.match(PIECE_OF_UNIT) ?? unit);
}

/** As many units to a line as fit within a limit. */
function wrap(units: string[], limit: number, widthOf: WidthOf): string[] {
  const lines: string[] = [];
  let line = "";
  for (const unit of units) {
    if (line && widthOf(line + unit) > limit) {
      lines.push(line);
      line = "";
    }
    line += unit;
  }
  return [...lines, line];
}

/** The lines that make the text largest in a sky of this width over height. */
function bestLines(text: string, aspect: number, widthOf: WidthOf): string[] {
  const merit = (lines: string[]): number => {
    const widest = Math.max(...lines.map(widthOf));
    const fontSize = Math.min((aspect * ROOM_ASPECT) / widest, 1 / (lines.length * LINE_HEIGHT));
    return fontSize / lines.length ** COST_OF_LINES;
  };
  const chosenLines = linesOf(text);
  const unitsByLine = chosenLines.map(unitsOf);
  const narrowest = chosenLines.length > 1 ? NARROWEST_WRAP_OF_CHOSEN_LINES : NARROWEST_WRAP;
  let best = chosenLines;
  for (let limit = Math.max(...chosenLines.map(widthOf)); limit > narrowest; limit *= 0.93) {
    const lines = unitsByLine.flatMap((units) => wrap(units, limit, widthOf));
    if (merit(lines) > merit(best)) best = lines;
  }
  return best;
}

/** For a sky of this width over height. */
export function typeset(text: string, aspect: number, measure: (line: string) => Extent): Block {
  const lines = bestLines(text, aspect, (line) => measure(line).width);
  const extents = lines.map(measure);
  const usualWidth = Math.max(...extents.map(({ width }) => width)) + 2 * SIDE_MARGIN;

  // Any other room moves the meteors, so words that fit in the usual room keep it, as stored links expect.
  const fits = ({ above, below, aside }: Extent): boolean =>
    Math.max(above, below) <= LINE_HEIGHT && aside <= usualWidth / 2;
  const keepsUsualRoom = extents.every(fits) && linesOf(text).length === 1;
  const roomFor = (ink: number, usual: number): number => (keepsUsualRoom ? usual : Math.max(usual, ink + CLEARANCE));
  /** From the middle of the line before, or the top edge, to the middle of this one, or the bottom edge. */
  const stepTo = (row: number): number => {
    const ink = (extents[row - 1]?.below ?? 0) + (extents[row]?.above ?? 0);
    return roomFor(ink, LINE_HEIGHT);
  };

  let y = 0;
  const placed = lines.map((line, row) => {
    y += stepTo(row);
    return { text: line.trim(), y };
  });
  const furthestAside = Math.max(...extents.map(({ aside }) => aside));
  return { width: 2 * roomFor(furthestAside, usualWidth / 2), height: y + stepTo(lines.length), lines: placed };
}
