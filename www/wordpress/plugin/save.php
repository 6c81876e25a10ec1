<?php

/**
 * What saving does to a well-formed shortcode. A mistyped one stays as it is.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

function save_shortcodes($content): string
{
    return replace_shortcodes((string) $content, function (string $opening, string $ahead): array {
        $text = start_of($ahead, WELL_FORMED) ?? '';
        return [$opening . $text, $opening . seal_secret(escape_values($text))];
    });
}

/** It leaves their tags. */
function escape_values(string $text): string
{
    $escape = fn (array $match): string => ENTITIES[$match[0]] ?? $match[0];
    return preg_replace_callback(pattern('(?&tag) | [][<>]'), $escape, $text);
}

/** Puts `sealed` in the place of a secret's `figure`, so that nothing that prints the post can print the words. */
function seal_secret(string $text): string
{
    $parts = read_parts($text);
    $given = array_column($parts, 'value', 'name');
    $is_doubtful = isset($given['']) || array_filter($parts, __NAMESPACE__ . '\may_mean_secret');
    $is_secret = isset(read_options($parts)['secret']);
    $sealed = seal($given['figure'] ?? '');
    if ($is_doubtful || !$is_secret || $sealed === null) {
        return $text;
    }

    $figure_start = array_column($parts, 'start', 'name')['figure'];
    // From the last, so that the others stay where they start.
    foreach (array_reverse($parts) as ['typed' => $typed, 'start' => $start, 'name' => $name]) {
        if (!in_array($name, ['figure', 'secret', 'sealed'], true)) {
            continue;
        }
        $before = substr($text, 0, $start);
        $after = unpaired_tags($typed) . substr($text, $start + strlen($typed));
        if ($start === $figure_start) {
            $text = $before . "sealed=\"$sealed\"" . $after;
        } else {
            $text = preg_replace('/( |\r?\n|<br>)\z/', '', $before) . $after;
        }
    }
    return $text;
}
