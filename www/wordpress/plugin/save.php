<?php

/**
 * What saving does to a well-formed shortcode. A mistyped one stays as it is.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

function save_shortcodes($content): string
{
    $content = (string) $content;
    if (is_record($content)) {
        return $content;
    }
    return replace_shortcodes($content, function (string $opening, string $ahead): array {
        $text = start_of($ahead, WELL_FORMED) ?? '';
        return [$opening . $text, $opening . seal_secret(escape_values($text))];
    });
}

/** An option that holds all the widgets of one kind. `$field` names a widget's text. */
function save_widgets($widgets, string $field)
{
    foreach (is_array($widgets) ? $widgets : [] as $number => $widget) {
        if (is_array($widget) && is_string($widget[$field] ?? null)) {
            $widgets[$number][$field] = save_shortcodes($widget[$field]);
        }
    }
    return $widgets;
}

/** It leaves their tags. */
function escape_values(string $text): string
{
    $escape = fn (array $match): string => ENTITIES[$match[0]] ?? $match[0];
    return preg_replace_callback(pattern('(?&tag) | [][<>]'), $escape, $text);
}

/**
 * Puts `sealed` in the place of a secret's `figure`, so that nothing that prints the post can print the words.
 * It leaves `secret` beside that, so that new words in its place are a secret too.
 */
function seal_secret(string $text): string
{
    $parts = read_parts($text);
    $given = array_column($parts, 'value', 'name');
    $figure = $given['figure'] ?? unseal($given['sealed'] ?? '') ?? '';
    $sealed = seal($figure);
    $is_doubtful = isset($given['']) || array_filter($parts, __NAMESPACE__ . '\may_mean_secret');
    $is_secret = isset(read_options($parts)['secret']);
    // Words that are too long stay readable, so that their writer can cut them.
    if ($is_doubtful || !$is_secret || $sealed === null || is_too_long($figure)) {
        return $text;
    }

    $replacement = isset($given['secret']) ? "sealed=\"$sealed\"" : "sealed=\"$sealed\" secret";
    $starts = array_column($parts, 'start', 'name');
    $words_start = $starts['figure'] ?? $starts['sealed'];
    // From the last, so that the others stay where they start.
    foreach (array_reverse($parts) as ['typed' => $typed, 'start' => $start, 'name' => $name]) {
        if (!in_array($name, ['figure', 'sealed'], true)) {
            continue;
        }
        $before = substr($text, 0, $start);
        $after = unpaired_tags($typed) . substr($text, $start + strlen($typed));
        if ($start === $words_start) {
            $text = $before . $replacement . $after;
        } else {
            $text = preg_replace('/( |\r?\n|<br>)\z/', '', $before) . $after;
        }
    }
    return $text;
}
