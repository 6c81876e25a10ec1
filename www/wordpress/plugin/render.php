<?php

/**
 * The block and the shortcode as <star-well>. Both hold their values as HTML text, as all of a post does.
 */

namespace Starwell;

/** The size that the sky will have, so that no text moves when the script arrives. */
const PLACE = 'display: block; width: 100%; aspect-ratio: 16 / 9';

function render_block(array $block): string
{
    return sprintf('<div %s>%s</div>', get_block_wrapper_attributes(), render_sky((array) $block['options']));
}

/** @param array|string $words Before WordPress 6.5, an empty string if there are none. */
function render_shortcode($words): string
{
    $options = [];
    foreach ((array) $words as $key => $word) {
        // A word with no value, such as `secret`, comes under a number.
        $options += is_int($key) ? [$word => ''] : [$key => $word];
    }
    return render_sky($options);
}

function render_sky(array $options): string
{
    // Asked for here, so that a page with no sky loads nothing.
    wp_enqueue_script('starwell');

    $html = '';
    foreach (known_options($options) as $name => $text) {
        // WordPress would run a shortcode even inside an attribute.
        $html .= sprintf(' %s="%s"', $name, strtr(esc_attr($text), ['[' => '&#091;', ']' => '&#093;']));
    }
    return sprintf('<star-well%s style="%s"></star-well>', $html, PLACE);
}

/** Drops every name that is not Starwell's. The element judges the values, and warns in the console. */
function known_options(array $options): array
{
    static $names;
    $names ??= wp_json_file_decode(__DIR__ . '/names.json');

    $known = [];
    foreach ($options as $key => $value) {
        $name = strtr(strtolower($key), '_', '-');
        if (in_array($name, $names, true) && is_scalar($value)) {
            $known[$name] = is_string($value) ? $value : wp_json_encode($value);
        }
    }
    // In HTML even secret="false" would be on.
    if (preg_match('/^\s*(false|no|off|0)\s*$/i', $known['secret'] ?? '')) {
        unset($known['secret']);
    }
    return $known;
}
