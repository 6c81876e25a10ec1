// Text in characters or words, as its readers count them.

/** A flag, or else a letter or an emoji with its marks, its skin tone, its tags and the emoji that are joined to it. */
const CHARACTER = /\r\n|\p{RI}{2}|.(?:\p{M}|\p{EMod}|[\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}?)*/gsu;

/** Before Firefox 125 there is no `Intl.Segmenter`, and each character counts as a word too. */
export function segments(text: string, granularity?: "word"): string[] {
  if (!Intl.Segmenter) return text.match(CHARACTER) ?? [];
  return Array.from(new Intl.Segmenter([], { granularity }).segment(text), ({ segment }) => segment);
}
