<?php

/**
 * Finding each [starwell] in a text, and having WordPress run just that much.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

/** The shortcode's name, and the element's, which is the same shortcode. */
const TAGS = ['starwell', 'star-well'];

/** An option of the plugin's own, which tells the notice that the closing bracket was missing. */
const NO_BRACKET = 'missing-bracket';

/** Plugins and WordPress itself keep records where a post has its text. One changed byte can break those. */
function is_record(string $content): bool
{
    return is_serialized($content) || json_decode($content) !== null;
}

/** `$replace` gets each opening and the text ahead of it. It returns the part that it takes, and its replacement. */
function replace_shortcodes(string $content, callable $replace): string
{
    $replaced = '';
    $done = 0;
    while (preg_match(pattern(OPENING), $content, $match, PREG_OFFSET_CAPTURE, $done)) {
        [$opening, $start] = $match[0];
        [$taken, $replacement] = $replace($opening, $match['ahead'][0] ?? '');
        $replaced .= substr($content, $done, $start - $done) . $replacement;
        $done = $start + strlen($taken);
    }
    return $replaced . substr($content, $done);
}

/** It leaves each shortcode on one line, with no tag or bracket inside, so that WordPress finds it whole. */
function flatten_shortcodes($content): string
{
    $content = (string) $content;
    if (is_record($content)) {
        return $content;
    }
    $flat = replace_shortcodes($content, function (string $opening, string $ahead): array {
        $text = start_of($ahead, WELL_FORMED) ?? start_of($ahead, TO_BRACKET);
        if ($text !== null) {
            return ["$opening$text]", flat_shortcode($opening, $text)];
        }
        $options = start_of($ahead, OPTIONS);
        if ($options !== null) {
            return [$opening . $options, flat_shortcode($opening, "$options " . NO_BRACKET . '=1')];
        }
        // It is prose. WordPress would take all the text up to the post's next `]`.
        return [$opening, ENTITIES['['] . substr($opening, 1)];
    });
    // A sky encloses nothing.
    return preg_replace(pattern(CLOSING_TAG), '', $flat) ?? $flat;
}

/** The slash saves WordPress a search of the whole post for a closing tag. */
function flat_shortcode(string $opening, string $text): string
{
    $options = preg_replace('~^ *| */?$~', '', flatten($text));
    return "[starwell $options /]" . unpaired_tags($opening . $text);
}

/** The tags whose partners are outside this text. They must outlast it, so that bold type still ends there. */
function unpaired_tags(string $text): string
{
    preg_match_all(pattern('(?&line_break) (*SKIP)(*FAIL) | (?&tag)'), $text, $tags);
    return preg_replace('~<(\w+)[^>]*+></\1>~', '', implode($tags[0]));
}

/** `$match` has all that WordPress took at 0, and any second opening bracket at 1. */
function run_shortcode($html, $tag, $words, $match)
{
    if (!in_array($tag, TAGS, true) || $html !== false) {
        return $html;
    }
    [$taken, $bracket] = $match;
    // In a template, or a theme's own call of do_shortcode(), WordPress may have taken prose too.
    $flat = flatten_shortcodes(substr($taken, strlen($bracket)));
    if (!preg_match('/^\[starwell(?<text>[^]]*)\](?<rest>.*)/s', $flat, $shortcode)) {
        return $bracket . do_shortcode($flat);
    }
    $parts = read_parts($shortcode['text']);
    return $bracket . render_sky(read_options($parts)) . render_notice($parts) . do_shortcode($shortcode['rest']);
}
