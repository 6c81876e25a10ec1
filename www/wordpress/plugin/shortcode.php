<?php

/**
 * The shortcode [starwell].
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

/** A well-formed shortcode, whose quoted values may hold any character but a line break. It captures the attributes. */
const SHORTCODE = <<<'REGEX'
/\[starwell((?:\s++[\w-]++(?:\s*+=\s*+(?:"[^"\n]*+"|'[^'\n]*+'|[^\s"'\]]++))?)++\s*+\/?)\]/
REGEX;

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

/**
 * WordPress takes the `<` of figure="I <3 you" for the start of a tag, and any `]` for the shortcode's end.
 * It would then drop the words or print them, even a secret's. As entities they pass.
 */
function escape_shortcodes($content)
{
    $entities = ['<' => '&lt;', '>' => '&gt;'] + BRACKETS;
    $escape = fn (array $match): string => '[starwell' . strtr($match[1], $entities) . ']';
    return preg_replace_callback(SHORTCODE, $escape, (string) $content) ?? $content;
}
