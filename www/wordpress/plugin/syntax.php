<?php

/**
 * What editors and keyboards put into a shortcode, as patterns. They match bytes, and so work on broken UTF-8.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

/**
 * Any pattern can call these, as in `(?&gap)`. The first %s is WordPress's list of tags, so <3 and <Anna> are words.
 * The second is the names of the options.
 */
const DEFINITIONS = <<<'REGEX'
    (?<tag> <!-- .*? (?: --> | \z ) | </? (?:%s) \s*+ /?> | <[a-z][\w-]*+ \s++ [\w-]++ = [^<>]*+ > )
    (?<formatting> (?= </? (?:[abiqsu]|abbr|bdo|code|del|em|font|ins|kbd|mark|small|span|strong|su[bp]) \b ) (?&tag) )
    (?<line_break> \r?\n | <br\b[^<>]*+> | </p> (?: \s | <!--\s/?wp:paragraph\s[^>]*+> )*+ <p\b[^<>]*+> )
    # U+00A0, and U+200B, which WordPress reads as one.
    (?<no_break_space> \xC2\xA0 | \xE2\x80\x8B | &(?i: nbsp | \#160 | \#xa0 ); )
    # U+2000 to U+200A, U+202F, U+3000 and U+FEFF.
    (?<rare_space> \xE2\x80[\x80-\x8A\xAF] | \xE3\x80\x80 | \xEF\xBB\xBF )
    (?<space> [ \t] | (?&no_break_space) | (?&rare_space) | (?&line_break) )
    (?<gap> (?&space) | (?&formatting) )
    # Keyboards and blogs curl a quote either way, and make a prime of one that follows a digit.
    (?<double> " | “ | ” | „ | « | » | ″ | &(?: quot | [lr]dquo | \#822[012] | \#8243 ); )
    (?<single> ' | ‘ | ’ | ‚ | ′ | &(?: \#0?39 | [lr]squo | \#821[678] | \#8242 ); )
    # A character, or a whole tag.
    (?<any> (?> (?&tag) | . ) )
    (?<in_paragraph> (?> (?&formatting) | <br\b[^<>]*+> | (?!(?&tag)) [^\r\n] | \r?\n (?!\s*\n) ) )
    (?<gap_in_paragraph> (?=(?&in_paragraph)) (?&gap) )

    (?<option_name> (?i:%s) (?![\w-]) )
    (?<word> [\w-] (?: [\w-] | (?&formatting) )*+ )
    (?<end_of_part> (?&formatting)*+ (?: (?&space) | /?\z ) )
    (?<unquoted> (?! (?&double) | (?&single) ) (?: (?! (?&end_of_part) | []["'] ) (?&in_paragraph) )++ )
    # A value in one paragraph, with no quote of its own kind inside. It may hold brackets.
    (?<quoted> (?<straight>["']) (?: (?! \k<straight> | \[star-?well ) (?&in_paragraph) )*+ \k<straight>
        | (?&double) (?: (?!(?&double)) (?&in_paragraph) )*+ (?&double)
        | (?&single) (?: \w (?&single) (?=\w) | (?!(?&single)) (?&in_paragraph) )*+ (?&single) )
    # A value that may hold quotes and run over paragraphs, up to its first bracket.
    (?<loosely_quoted> (?&single) (?&not_bracket)*? (?&single)
        | (?&double) (?&not_bracket)*? (?: [][] (?: (?!(?&double)) (?&in_paragraph) )*+ )? (?&double) )
    (?<not_bracket> (?![][]) (?&any) )
REGEX;

/**
 * Put first in a pattern, it passes over a block's settings, a sample of code and the inside of an HTML tag.
 * The search for a sample's end stops at the next of its kind, which keeps the work linear if none is closed.
 */
const SKIP_MARKUP = <<<'REGEX'
    (?: <!-- (?: [^>]++ | (?<!--) > )*+
      | (?i: <(?<verbatim>pre|script|style|textarea) [\s>] (?: [^<]++ | < (?! /? \k<verbatim> [\s>] ) )*+ </ )
      | \[code [\s\]] (?: [^[]++ | \[ (?! /? code [\s\]] ) )*+ \[/
      | <[a-zA-Z] [^<>]*+ >
    ) (*SKIP)(*FAIL) |
REGEX;

/** A shortcode's name. It captures the next 5,000 bytes and no pattern sees more, which keeps the work linear. */
const OPENING = SKIP_MARKUP . <<<'REGEX'
    # [[starwell]] is text, and so is [Starwell] unless an option follows.
    (?<!\[) \[ (?: star-?well (?= (?&gap) | [/\]<] | \z )
        | (?&gap){0,20}+ (?i:star-?well) [:,.]? (?= (?: (?&gap) | secret(?&gap) ){0,20}+ [\w-]++ (?&gap){0,20}+ = )
    ) (?= (?<ahead> .{0,5000}+ [\x80-\xBF]{0,3}+ ) )
    # [starwell.js] is text too, though WordPress would run it. Nothing is ahead of it.
  | (?<!\[) \[star-?well (?![\w-])
REGEX;

/** The tag that would end an enclosed text, unless it is escaped. */
const CLOSING_TAG = SKIP_MARKUP . '\[/star-?well\] (?!\])';

/** The text up to the closing bracket, if every quote in it is a value's, and no paragraph in it starts as prose. */
const WELL_FORMED = <<<'REGEX'
    (?: = (?&gap)*+ (?: (?: (?&quoted) | (?&loosely_quoted) ) (?= (?&gap) | [],/] ) | (?&unquoted) )
      | (?&gap)++ (?= secret\b | (?&word)?+ (?&gap)*+ (?: = | /?\] ) )
      | (?&gap_in_paragraph)++
      | [\w=\#%(),./-] )*+ (?=\])
REGEX;

/** The text up to the paragraph's next bracket, if that is a closing one. */
const TO_BRACKET = '(?: (?![][]) (?&in_paragraph) )*+ (?=\])';

/** The options at the start of the text, within the paragraph. */
const OPTIONS = <<<'REGEX'
    (?: (?&gap_in_paragraph)*+
        (?: (?: (?&word) = | (?&option_name) (?&gap_in_paragraph)*+ = ) (?&gap_in_paragraph)*+
            (?: (?&quoted) (?!\w) | (?&unquoted) )
          | (?i:secret) \b )
    )++
REGEX;

/** One part of a shortcode's text. It captures a name and any value, or nothing if the part cannot be read. */
const PART = <<<'REGEX'
    (?&gap) (*SKIP)(*FAIL)
  | ((?&word)) (?: (?&gap)*+ =
        # A value never takes in the next option's opening quote, nor the `secret` of `seed= secret`.
        (?| (?&gap)*+ " ( (?: (?! " | \s\w++ = (?&double) \w ) (?&any) )*+ ) "
          | (?&gap)*+ ' ( (?: (?!') (?&any) )*+ ) '
          | (?&gap)*+ (?&double) ( (?: (?!=(?&double)) (?&any) )*? ) (?&double)
          | (?&gap)*+ (?&single) ( (?: (?!=(?&single)) (?&any) )*? ) (?&single)
          | (?! (?&space)++ secret\b ) (?&gap)*+ ((?&unquoted)) )
    )? (?=(?&end_of_part))
  | (?: (?!(?&end_of_part)) (?&any) )++
REGEX;

function pattern(string $source): string
{
    static $definitions;
    $definitions ??= sprintf(
        DEFINITIONS,
        implode('|', array_keys(wp_kses_allowed_html('post'))),
        implode('|', ['sealed', ...array_keys(table()['names'])])
    );
    return "~$source\n(?(DEFINE)$definitions)~sx";
}

function start_of(string $text, string $source): ?string
{
    return preg_match(pattern("^ $source"), $text, $match) ? $match[0] : null;
}
