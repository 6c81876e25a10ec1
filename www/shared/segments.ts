// Text in characters or words, as its readers count them.

/** Before Firefox 125 there is no `Intl.Segmenter`, and each segment is a letter with its marks. */
export function segments(text: string, granularity?: "word"): string[] {
  return Intl.Segmenter
    ? Array.from(new Intl.Segmenter([], { granularity }).segment(text), ({ segment }) => segment)
    : text.split(/(?!\p{M})/u);
}
