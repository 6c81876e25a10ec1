<?php

/**
 * The line under a sky that tells the post's editors what to mend in its shortcode.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

function render_notice(array $parts): string
{
    if (is_feed() || !current_user_can('edit_post', get_the_ID())) {
        return '';
    }
    $mistake = mistake_in_parts($parts) ?? mistake_in_values($parts);
    if ($mistake === null) {
        return '';
    }
    $line = sprintf(__('Only editors see this. In the Starwell shortcode, %s', 'starwell'), $mistake);
    return sprintf('<small role="note" style="display: block">%s</small>', escape($line));
}

function mistake_in_parts(array $parts): ?string
{
    foreach ($parts as $index => ['typed' => $typed, 'name' => $name]) {
        if ($name === 'sealed' || isset(table()['names'][$name])) {
            continue;
        }
        if ($name === NO_BRACKET) {
            return __('the closing ] is missing.', 'starwell');
        }
        if ($name === '' && preg_match('/^([\w-]+)=/', $typed, $option)) {
            return sprintf(__('%s needs a quote at each end, and then a space.', 'starwell'), $option[1]);
        }
        $mistake = sprintf(__('“%s” is not an option.', 'starwell'), strtok($typed, '= ') ?: $typed);
        if (!may_mean_secret($parts[$index]) || !isset(read_options($parts)['figure'])) {
            return $mistake;
        }
        $previous = $parts[$index - 1]['typed'] ?? '';
        $is_rest_of_figure = start_of($previous, '(?i:figure) (?: \s*+ = \s*+ (?&unquoted) )? \z');
        $advice = $is_rest_of_figure
            ? __('A figure goes in quotes, as in figure="Two words".', 'starwell')
            : __('It may stand for secret, so the figure is hidden.', 'starwell');
        return "$mistake $advice";
    }
    return null;
}

/** The element warns of any other bad value in the browser's console. */
function mistake_in_values(array $parts): ?string
{
    $options = read_options($parts);
    $is_sealed = in_array('sealed', array_column($parts, 'name'), true);
    if ($is_sealed && !isset($options['figure'])) {
        return __('sealed is cut short or damaged. Replace it with figure="your words" secret.', 'starwell');
    }

    preg_match_all('/[^\s\p{P}\p{S}]+/u', strtolower(words_of($options['preset'] ?? '')), $names);
    $unknown = array_diff($names[0] ?? [], table()['presets']);
    if ($unknown) {
        $presets = implode(', ', table()['presets']);
        return sprintf(__('“%1$s” is not a preset. There are %2$s.', 'starwell'), reset($unknown), $presets);
    }

    if (!is_too_long($options['figure'] ?? '')) {
        return null;
    }
    $longest = table()['longestFigure'];
    $mistake = sprintf(__('the figure is over %d characters, so it is left out.', 'starwell'), $longest);
    return $is_sealed ? $mistake . ' ' . sprintf(__('It reads “%s”.', 'starwell'), $options['figure']) : $mistake;
}
