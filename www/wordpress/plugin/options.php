<?php

/**
 * The options of a block or a shortcode. Both hold their values as HTML text, as all of a post does.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

/** What the build took from Starwell's tables. scripts/lib/wordpress.ts lists it. */
function table(): array
{
    static $table;
    if ($table === null) {
        $table = wp_json_file_decode(__DIR__ . '/options.json', ['associative' => true]);
    }
    return $table;
}

/** Drops every name that is not Starwell's. The element judges the values, and warns in the console. */
function known_options(array $options): array
{
    $known = [];
    foreach ($options as $key => $value) {
        $name = table()['names'][strtolower($key)] ?? null;
        if ($name === null || !is_scalar($value)) {
            continue;
        }
        // As in the element, the documented spelling wins over any other.
        if ($key === $name || !isset($known[$name])) {
            $known[$name] = is_string($value) ? $value : wp_json_encode($value);
        }
    }
    // From here on, a secret is one that has the name at all.
    if (preg_match('/^\s*(false|no|off|0)\s*$/i', $known['secret'] ?? '')) {
        unset($known['secret']);
    }
    return $known;
}

/** A value as the element gets it. */
function words_of(string $value): string
{
    return html_entity_decode(esc_attr($value), ENT_QUOTES | ENT_HTML5, 'UTF-8');
}

function is_too_long(string $figure): bool
{
    return preg_match_all('/\X/u', trim(words_of($figure))) > table()['longestFigure'];
}
