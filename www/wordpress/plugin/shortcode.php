<?php

/**
 * The shortcode [starwell]. What was typed is made plain, and WordPress reads that.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

/** WordPress takes the `<` of "I <3 you" for the start of a tag, and any `]` for the shortcode's end. */
const ENTITIES = ['<' => '&lt;', '>' => '&gt;'] + BRACKETS;

const SECRET = '/\bsecret\b/i';

/** The word that marks a secret whose end was not found. */
const UNCLOSED = '(unclosed)';

/** `$replace` gets each opening and the text ahead of it. It returns the part that it takes, and its replacement. */
function replace_shortcodes(string $content, callable $replace): string
{
    $replaced = '';
    $done = 0;
    while (preg_match(pattern(OPENING), $content, $match, PREG_OFFSET_CAPTURE, $done)) {
        [$opening, $start] = $match[0];
        [$taken, $replacement] = $replace($opening, $match['ahead'][0]);
        $replaced .= substr($content, $done, $start - $done) . $replacement;
        $done = $start + strlen($taken);
    }
    return $replaced . substr($content, $done);
}

/** For saving. It changes only the quoted values of a well-formed shortcode, and leaves their tags. */
function escape_shortcodes($content): string
{
    return replace_shortcodes((string) $content, function (string $opening, string $ahead): array {
        $text = start_of($ahead, WELL_FORMED) ?? '';
        $escape = fn (array $match): string => ENTITIES[$match[0]] ?? $match[0];
        return [$opening . $text, $opening . preg_replace_callback(pattern('(?&tag) | [][<>]'), $escape, $text)];
    });
}

/** For showing. It leaves a shortcode on one line, with no tag or bracket inside, so that WordPress finds it whole. */
function flatten_shortcodes($content): string
{
    return replace_shortcodes((string) $content, function (string $opening, string $ahead): array {
        $well_formed = start_of($ahead, WELL_FORMED);
        $text = $well_formed ?? start_of($ahead, TO_FIRST_BRACKET);
        $line = start_of($ahead, LINE);
        $is_unclosed = $text === null || ($well_formed === null && start_of($line, CLOSED_EARLY));
        if ($is_unclosed && has_secret_words(flatten($line))) {
            // The slash saves WordPress a search of the whole post for [/starwell].
            return [$opening . $line, flat_shortcode($opening, "$line " . UNCLOSED . ' /')];
        }
        if ($text === null) {
            // It is printed as it was typed. WordPress would take all the text up to the post's next `]`.
            return [$opening, BRACKETS['['] . substr($opening, 1)];
        }
        return ["$opening$text]", flat_shortcode($opening, $text)];
    });
}

function has_secret_words(string $text): bool
{
    return preg_match(SECRET, $text) && preg_match('/figure\s*=\s*(?!"")\S/i', $text);
}

/** A tag whose partner is outside the shortcode goes after it, so that bold type still ends there. */
function flat_shortcode(string $opening, string $text): string
{
    preg_match_all(pattern('(?&line_break) (*SKIP)(*FAIL) | (?&tag)'), $opening . $text, $tags);
    $unpaired_tags = preg_replace('~<(\w+)[^>]*+></\1>~', '', implode($tags[0]));
    return '[starwell ' . flatten($text) . ']' . $unpaired_tags;
}

function flatten(string $text): string
{
    $one_line = preg_replace(pattern('[ \t]*+ (?&line_break) (?&gap)*+ | (?&no_break_space)'), ' ', $text);
    return strtr(preg_replace(pattern('(?&tag)'), '', $one_line), ENTITIES);
}

/** Has WordPress read a shortcode again, with straight quotes. `$match` has its text at 3, and outer brackets. */
function read_plainly($html, $tag, $words, $match)
{
    if ($tag !== 'starwell' || $html !== false) {
        return $html;
    }
    $plain_words = shortcode_parse_atts(make_plain($match[3]));
    return $plain_words === $words ? false : $match[1] . render_shortcode($plain_words) . $match[6];
}

/** Straight quotes round each value, and ordinary spaces between them. */
function make_plain(string $typed): string
{
    // WordPress would drop a backslash, unless it is doubled.
    $text = str_replace(['\\\\', '\\'], '&#092;', flatten($typed));
    return preg_replace_callback(pattern(VALUE . '| (?&gap)'), function (array $match): string {
        $words = $match[1] ?? null;
        return $words === null ? ' ' : '="' . str_replace('"', '&quot;', $words) . '"';
    }, $text);
}

/** @param array|string $words Before WordPress 6.5, an empty string if there are none. */
function render_shortcode($words): string
{
    $options = [];
    foreach ((array) $words as $key => $word) {
        // A word with no value, such as `secret`, comes under a number.
        $options += is_int($key) ? [$word => ''] : [$key => $word];
    }
    $unread = array_filter(array_keys($options), fn ($key): bool => $key !== '' && !known_options([$key => '']));
    // Words that are hidden by mistake can still be shown. Words that are shown cannot be taken back.
    $is_mistyped = preg_grep('/[^\w-]/', $unread);
    if ($is_mistyped && preg_grep(SECRET, [...array_keys($options), ...array_values($options)])) {
        $options['secret'] = '';
    }
    return render_sky($options) . render_notice($unread, isset(known_options($options)['secret']));
}

/** One line on what was left unread, for those who may edit the post. */
function render_notice(array $unread, bool $is_secret): string
{
    if (!$unread || is_feed() || !current_user_can('edit_post', get_the_ID())) {
        return '';
    }
    if (in_array(UNCLOSED, $unread, true)) {
        $cause = __('it is not clear where it ends, so the rest of its line is hidden. Check its ].', 'starwell');
    } elseif (preg_match('/(?:^| )([\w-]+)=/', implode(' ', $unread), $option)) {
        $cause = sprintf(__('%s needs a quote at each end, and then a space.', 'starwell'), $option[1]);
    } else {
        $word = $is_secret ? '…' : reset($unread);
        $cause = sprintf(__('“%s” is not an option. A figure goes in quotes.', 'starwell'), $word);
    }
    $line = sprintf(__('Only editors see this. In the Starwell shortcode, %s', 'starwell'), $cause);
    return sprintf('<small role="note" style="display: block">%s</small>', escape($line));
}
