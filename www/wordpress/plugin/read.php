<?php

/**
 * A shortcode's text into options.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

/** WordPress takes the `<` of "I <3 you" for the start of a tag, and any `]` for the shortcode's end. */
const ENTITIES = ['<' => '&lt;', '>' => '&gt;', '[' => '&#091;', ']' => '&#093;'];

/** On one line, and with no tag or bracket. */
function flatten(string $text): string
{
    $one_line = preg_replace(pattern('[ \t]*+ (?&line_break) (?&gap)*+ | (?&no_break_space)'), ' ', $text);
    return strtr(preg_replace(pattern('(?&tag)'), '', $one_line), ENTITIES);
}

/** Each part as it was `typed`, with its `start` in the text. One that cannot be read has no `name` or `value`. */
function read_parts(string $text): array
{
    preg_match_all(pattern(PART), $text, $matches, PREG_SET_ORDER | PREG_OFFSET_CAPTURE);
    return array_map(fn (array $match): array => [
        'typed' => $match[0][0],
        'start' => $match[0][1],
        'name' => strtolower(flatten($match[1][0] ?? '')),
        // As in any shortcode, two backslashes stand for one.
        'value' => str_replace('\\\\', '\\', flatten($match[2][0] ?? '')),
    ], $matches);
}

function read_options(array $parts): array
{
    $given = array_column($parts, 'value', 'name');
    $options = known_options($given);
    if (isset($given['sealed']) && ($options['figure'] ?? '') === '') {
        $options['figure'] = unseal($given['sealed']);
    }
    // Words that are hidden by mistake can still be shown. Words that are shown cannot be taken back.
    $is_secret = isset($given['sealed']) || array_filter($parts, __NAMESPACE__ . '\may_mean_secret');
    if ($is_secret && isset($options['figure'])) {
        $options['secret'] = '';
    }
    return $options;
}

/** A bare word that the element does not know may be a misspelt `secret`. That word may be stuck to another, too. */
function may_mean_secret(array $part): bool
{
    $typed = flatten($part['typed']);
    $is_bare = !str_contains($typed, '=');
    if ($part['name'] !== '') {
        return $is_bare && !in_array($part['name'], table()['attributes'], true);
    }
    return $is_bare ? preg_match('/\pL/u', $typed) === 1 : stripos($typed, 'secret') !== false;
}
