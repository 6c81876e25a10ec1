// The line breaks in a figure's words.

/** A break may be written as LF, CR or CRLF. */
export function linesOf(words: string): string[] {
  return words.split(/\r\n?|\n/);
}
