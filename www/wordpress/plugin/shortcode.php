<?php

/**
 * The shortcode [starwell]. What was typed is first rewritten as WordPress wants it, and WordPress reads that.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

/** @param array|string $words Before WordPress 6.5, an empty string if there are none. */
function render_shortcode($words): string
{
    $options = [];
    foreach ((array) $words as $key => $word) {
        // A word with no value, such as `secret`, comes under a number.
        if (is_int($key)) {
            $options += [$word => ''];
        } else {
            $options += [$key => $word];
        }
    }
    return render_sky($options);
}

/**
 * For a shortcode that has not been tidied, as in a template or a theme's own call of do_shortcode().
 *
 * @param string|false $html False lets WordPress go on.
 * @param array $match WordPress's own: the text is at 3, and any second bracket at 1 and 6.
 */
function render_untidy_shortcode($html, $tag, $words, $match)
{
    if ($tag !== 'starwell' || $html !== false) {
        return $html;
    }
    $tidy_words = shortcode_parse_atts(tidy_text($match[3], true));
    if ($tidy_words === $words) {
        return false;
    }
    return $match[1] . render_shortcode($tidy_words) . $match[6];
}

/** For saving. It changes only values, so that the writer gets back even what cannot be read. */
function escape_shortcodes($content)
{
    return replace_shortcodes($content, function (array $shortcode): string {
        return str_replace($shortcode['text'], escape_text($shortcode['text']), $shortcode[0]);
    });
}

/** For showing. */
function tidy_shortcodes($content)
{
    return replace_shortcodes($content, function (array $shortcode): string {
        $is_closed = $shortcode['closing'] === ']';
        // WordPress prints it as it was typed, which tells the writer of the missing bracket.
        if (!$is_closed && !mentions_secret($shortcode['text'])) {
            return $shortcode[0];
        }
        return '[starwell' . tidy_text($shortcode['text'], $is_closed) . ']';
    });
}

function replace_shortcodes($content, callable $replace)
{
    return preg_replace_callback(pattern(SHORTCODE), $replace, (string) $content) ?? $content;
}

function tokens(string $text): array
{
    preg_match_all(pattern(TOKEN), $text, $tokens, PREG_SET_ORDER | PREG_UNMATCHED_AS_NULL);
    return $tokens;
}

function escape_text(string $text): string
{
    $escaped = '';
    foreach (tokens($text) as $token) {
        if (isset($token['typed'])) {
            $before_value = substr($token[0], 0, -strlen($token['typed']));
            $escaped .= $before_value . escape_value($token['typed']);
        } else {
            $escaped .= $token[0];
        }
    }
    return $escaped;
}

/** The attributes that can be read, on one line and in straight quotes. */
function tidy_text(string $text, bool $is_closed): string
{
    $tidy = '';
    $is_doubtful = !$is_closed;
    foreach (tokens($text) as $token) {
        if (isset($token['typed'])) {
            $tidy .= sprintf(' %s="%s"', $token['key'], tidy_value($token['typed']));
        } elseif (isset($token['key'])) {
            $tidy .= ' ' . $token['key'];
        }
        if (isset($token['unread']) || holds_an_attribute($token['typed'] ?? '')) {
            $is_doubtful = true;
        }
    }
    // Words that are hidden by mistake can still be shown. Words that are shown cannot be taken back.
    if ($is_doubtful && mentions_secret($text)) {
        return " secret$tidy";
    }
    return $tidy;
}

/** The sign that a value has missed its own closing quote, and ends at another's. */
function holds_an_attribute(string $value): bool
{
    return preg_match(pattern('(?&space) (?&name) = (?&quote) .'), $value) === 1;
}

function mentions_secret(string $text): bool
{
    return stripos($text, 'secret') !== false;
}

function tidy_value(string $typed): string
{
    $unquoted = preg_replace(pattern('^ (?&quote) (.*) (?&quote) \z'), '$1', $typed);
    return str_replace('"', '&quot;', escape_value($unquoted));
}

/**
 * WordPress takes the `<` of figure="I <3 you" for the start of a tag, and any `]` for the shortcode's end.
 * It would then drop the words or print them, even a secret's. As entities they pass.
 */
function escape_value(string $value): string
{
    $one_line = preg_replace(pattern('[ \t]*+ (?&line_break) (?&space)*+ | (?&no_break_space)'), ' ', $value);
    return strtr($one_line, ['<' => '&lt;', '>' => '&gt;'] + BRACKETS);
}
