<?php

/**
 * How people type the shortcode, as patterns. WordPress itself reads only straight quotes and plain spaces.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

/** Any pattern can call these, as in `(?&space)`. They match bytes, so that they also work on broken UTF-8. */
const SYNTAX = <<<'REGEX'
(?(DEFINE)
    # What Enter and Shift+Enter leave, in each of the editors.
    (?<line_break> \r?\n | <br \s*+ /?> | </p> (?: \s | <!--\s/?wp:paragraph\s[^>]*+> )*+ <p\b[^<>]*+> )
    (?<no_break_space> \xC2\xA0 | &nbsp; | &\#160; | &\#xa0; )
    # U+2000 to U+200B, U+202F, U+3000 and U+FEFF.
    (?<rare_space> \xE2\x80[\x80-\x8B\xAF] | \xE3\x80\x80 | \xEF\xBB\xBF )
    (?<space> [ \t] | (?&line_break) | (?&no_break_space) | (?&rare_space) )

    # Keyboards and blogs curl a quote either way, and make a prime of one that follows a digit.
    (?<double_quote> " | “ | ” | „ | « | » | ″ | &(?: quot | [lr]dquo | \#822[012] | \#8243 ); )
    (?<single_quote> ' | ‘ | ’ | ‚ | ′ | &(?: \#0?39 | [lr]squo | \#821[678] | \#8242 ); )
    (?<quote> (?&double_quote) | (?&single_quote) )

    (?<name> [\w-]++ )
    # In `seed= secret` the seed is missing.
    (?<equals> (?&space)*+ = (?! (?&space)++ secret\b ) (?&space)*+ )
    (?<at_end> (?= (?&space) | /?\] | \z ) )
    # A quote that is never closed must not take in the next attribute, or the next shortcode.
    (?<quoted_byte> (?! =(?&quote) | \[starwell | <!-- ) (?> (?&line_break) | . ) )
    (?<value> (?>
          "[^"\n]*+" (?&at_end)
        | '[^'\n]*+' (?&at_end)
        | (?&double_quote) (?: (?! (?&double_quote) (?&at_end) ) (?&quoted_byte) )*+ (?&double_quote)
        | (?&single_quote) (?: (?! (?&single_quote) (?&at_end) ) (?&quoted_byte) )*+ (?&single_quote)
        | (?!(?&quote)) (?: (?!(?&at_end)) [^"'\[] )++ (?&at_end)
    ) )
    (?<attribute> (?&name) (?: (?&equals) (?&value) | (?&at_end) ) )

    # Typed in any other way it may be prose, as in [Starwell], unless an option follows.
    (?<opening>
          \[ (?-i:starwell) (?&at_end)
        | \[ (?&space)*+ starwell (?= [:,.]? (?&space)*+ (?: secret (?&space)++ )? (?&name) (?&equals) )
    )
    # Anything up to the closing bracket, short of another shortcode or block.
    (?<bracketed_text> (?: (?&line_break) | (?!(?&opening)) \[ [^\[\]]*+ \] | (?!<!--) [^\[\]] )*+ )
    (?<rest_of_line> (?: (?! (?&line_break) | (?&opening) | <!-- | </(?:p|div|li|td|h\d)> ) . )*+ )
    (?<next_option> (?&space)++ (?= secret\b | (?&name) (?&equals) ) )
)
REGEX;

/** It captures the text between the name and the closing bracket, and that bracket if there is one. */
const SHORTCODE = <<<'REGEX'
    # Not in an HTML tag, or in a block's settings, where a quote of ours would end one of theirs.
    (?: <!--.*?--> | <[a-z][^<>]*+> ) (*SKIP)(*FAIL)
    # WordPress prints [[starwell]] as it is, less one pair of brackets.
  | (?<!\[) (?&opening) (?|
          (?<text> (?: (?&space)++ (?&attribute) )*+ (?&space)*+ ) /? (?<closing> \] )
        | (?<text> (?&bracketed_text) ) (?<closing> \] )
        | (?<text> (?&rest_of_line) (?: (?&next_option) (?&rest_of_line) )*+ ) (?<closing>)
    )
REGEX;

/** One piece of a shortcode's text: spaces, an attribute, or else a word that cannot be read. */
const TOKEN = <<<'REGEX'
    (?&space)++
  | (?<key> (?&name) ) (?: (?&equals) (?<typed> (?&value) ) | (?&at_end) )
  | (?<unread> (?: (?!(?&space)) . )++ )
REGEX;

function pattern(string $source): string
{
    return "~$source\n" . SYNTAX . '~isx';
}
