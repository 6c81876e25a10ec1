<?php

/**
 * What editors and keyboards put into a shortcode, as patterns. They match bytes, and so work on broken UTF-8.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

/** Any pattern can call these, as in `(?&gap)`. The %s is WordPress's list of tags, so <3 and <Anna> are words. */
const PARTS = <<<'REGEX'
    (?<tag> <!-- .*? (?: --> | \z ) | </? (?:%s) \s*+ /?> | <[a-z][\w-]*+ \s++ [\w-]++ = [^<>]*+ > )
    (?<formatting> (?= </? (?:[abiqsu]|abbr|bdo|code|del|em|font|ins|kbd|mark|small|span|strong|su[bp]) \b ) (?&tag) )
    (?<line_break> \r?\n | <br\b[^<>]*+> | </p> (?: \s | <!--\s/?wp:paragraph\s[^>]*+> )*+ <p\b[^<>]*+> )
    (?<no_break_space> \xC2\xA0 | &(?i: nbsp | \#160 | \#xa0 ); )
    # U+2000 to U+200B, U+202F, U+3000 and U+FEFF.
    (?<rare_space> \xE2\x80[\x80-\x8B\xAF] | \xE3\x80\x80 | \xEF\xBB\xBF )
    (?<gap> [ \t] | (?&no_break_space) | (?&rare_space) | (?&line_break) | (?&formatting) )
    # Keyboards and blogs curl a quote either way, and make a prime of one that follows a digit.
    (?<double> " | “ | ” | „ | « | » | ″ | &(?: quot | [lr]dquo | \#822[012] | \#8243 ); )
    (?<single> ' | ‘ | ’ | ‚ | ′ | &(?: \#0?39 | [lr]squo | \#821[678] | \#8242 ); )
    (?<in_line> (?&formatting) | (?!(?&tag)) [^\r\n] )
    (?<in_paragraph> (?&in_line) | <br\b[^<>]*+> | \r?\n (?!\s*\n) )
REGEX;

/** A shortcode's name. It captures the next 5,000 bytes and no pattern sees more, which keeps the work linear. */
const OPENING = <<<'REGEX'
    # Not in a block's settings, nor in an HTML tag.
    (?: <!-- (?: [^>]++ | (?<!--) > )*+ | <[a-zA-Z] [^<>]*+ > ) (*SKIP)(*FAIL)
    # [[starwell]] is text, and so is [Starwell] unless an option follows.
  | (?<!\[) \[ (?: starwell (?= (?&gap) | [/\]<] | \z )
        | (?&gap){0,20}+ (?i:starwell) (?= [:,.]? (?: (?&gap) | secret(?&gap) ){0,20}+ [\w-]++ (?&gap){0,20}+ = )
    ) (?= (?<ahead> .{0,5000}+ [\x80-\xBF]{0,3}+ ) )
REGEX;

/** The text up to the closing bracket, if every quote in it is a value's, and every value is in one paragraph. */
const WELL_FORMED = <<<'REGEX'
    (?: = (?&gap)*+ (?: (?<straight>["']) (?: (?! \k<straight> | \[starwell ) (?&in_paragraph) )*+ \k<straight>
            | (?&double) (?: (?!(?&double)) (?&in_paragraph) )*+ (?&double)
            | (?&single) (?: \w (?&single) (?=\w) | (?!(?&single)) (?&in_paragraph) )*+ (?&single)
        ) (?= (?&gap) | [],/] )
      | (?&gap) | [\w=\#%(),./-] )*+ (?=\])
REGEX;

/** As far as WordPress reads, unless another `[` comes first. */
const TO_FIRST_BRACKET = '(?: (?&tag) | [^][] )*+ (?=\])';

/** A line whose first `]` is in quotes, and which goes on like a shortcode, as in `figure="Hi :] Sam" secret`. */
const CLOSED_EARLY = '[^]]* =(?&double) (?: (?!(?&double)) [^]] )*+ (?<!secret) \] [^[]* (?: \] | (?&double)\ssecret )';

/** The rest of the line, short of another sky, and any lines after it that begin with an option. */
const LINE = <<<'REGEX'
    (?: (?! \[ (?&gap)*+ (?i:starwell) ) (?&in_line)
        # The next line goes on with a quoted value, or has nothing but `secret` or a value such as seed=7.
      | (?&gap)++ (?= (?:secret\s)? [\w-]++ = (?&double) | (?: secret | [\w-]++ = [\w\#.]++ ) (?!(?&in_line)) ) )*+
REGEX;

/** It captures a value's words, which may hold quotes. A value that has no end has no words. */
const VALUE = <<<'REGEX'
    # A value ends at a quote with a gap after it, and never takes in the next option's opening quote.
    = (?| (?&gap)*+ (?| " ( (?: (?! \s\w++ = (?&double) \w ) [^"] )*+ ) " | ' ([^']*+) '
            | (?&double) ( (?: (?!=(?&double)) . )*? ) (?&double)
            | (?&single) ( (?: (?!=(?&single)) . )*? ) (?&single)
        ) (?= (?&gap) | /?\z )
        # An opening quote with no such end, or `figure= secret`, where WordPress would take `secret` for the value.
      | () (?= (?&gap)*+ (?: (?&double) | (?&single) ) | \s++ secret \b ) )
REGEX;

function pattern(string $source): string
{
    static $parts;
    $parts ??= sprintf(PARTS, implode('|', array_keys(wp_kses_allowed_html('post'))));
    return "~$source\n(?(DEFINE)$parts)~sx";
}

function start_of(string $text, string $source): ?string
{
    return preg_match(pattern("^ $source"), $text, $match) ? $match[0] : null;
}
