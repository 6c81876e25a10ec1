<?php

/**
 * A sky's HTML, for a page or a feed.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

/** The size that the sky will have, so that no text moves when the script arrives. */
const PLACE = 'display: block; width: 100%; aspect-ratio: 16 / 9; overflow: hidden';

/** Only the browser knows whether a CSS colour is light. This turns pale stars dark on such a background. */
const DARK_ON_LIGHT = 'mix-blend-mode: difference';

function render_block(array $block): string
{
    $options = (array) ($block['options'] ?? []);
    return sprintf('<div %s>%s</div>', get_block_wrapper_attributes(), render_sky($options));
}

function render_sky(array $given): string
{
    $options = known_options($given);
    if (is_feed()) {
        return render_for_feed($options);
    }

    // Asked for here, so that a page with no sky loads nothing.
    wp_enqueue_script('starwell');
    wp_enqueue_style('starwell');

    $attributes = '';
    foreach ($options as $name => $text) {
        $attributes .= sprintf(' %s="%s"', $name, implode('&#10;', escape_lines($text)));
    }
    return sprintf('<star-well%s style="%s">%s</star-well>', $attributes, PLACE, render_placeholder($options));
}

/**
 * Still stars, which show until the script has run. The element has no slot of this name, and then shows its own.
 * The styles are inline, since a sky may arrive with no sheet.
 */
function render_placeholder(array $options): string
{
    $words_color = color_style('color', 'meteor-color', $options);
    return sprintf(
        '<span slot="before-script"'
        . ' style="display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); height: 100%%; %s">'
        . '<img src="%s" alt="" onload="%s" style="grid-area: 1 / 1; width: 100%%; height: 100%%; margin: 0; %s">'
        . '<span class="starwell-words"'
        . ' style="grid-area: 1 / 1; place-self: center; text-align: center; font-size: 1.5em; %s">%s</span>'
        . '</span>',
        color_style('background-color', 'background', $options),
        esc_url(file_url('stars.svg')),
        escape(script_loader()),
        DARK_ON_LIGHT,
        isset($options['meteor-color']) ? $words_color : "$words_color; " . DARK_ON_LIGHT,
        public_words($options)
    );
}

/**
 * A theme that loads posts as the reader scrolls inserts their HTML, and none of their scripts. A handler still runs.
 * WordPress gives its own tag the same id, so a page that has the script does not get it again.
 */
function script_loader(): string
{
    return sprintf(
        "if (document.readyState != 'loading' && !document.getElementById('starwell-js')) "
        . "document.head.append(Object.assign(document.createElement('script'), { id: 'starwell-js', src: '%s' }))",
        esc_js(file_url('starwell.js'))
    );
}

/** Feed readers run no script and drop most styles, so this picture has a background of its own. */
function render_for_feed(array $options): string
{
    $words = public_words($options);
    return sprintf(
        '<a href="%s"><img src="%s" alt="%s" width="800" height="450"></a>%s',
        esc_url(get_permalink()),
        esc_url(file_url('night.svg')),
        esc_attr__('A night sky', 'starwell'),
        $words === '' ? '' : "<br>$words"
    );
}

/** The figure's words as HTML, unless they are a secret. */
function public_words(array $options): string
{
    return isset($options['secret']) ? '' : implode('<br>', escape_lines($options['figure'] ?? ''));
}

/** The default comes first, and stays if the browser cannot read the given colour. */
function color_style(string $property, string $name, array $options): string
{
    $colors = [table()['defaults'][$name], $options[$name] ?? ''];
    $safe_colors = preg_grep('~^[\w #%(),./-]+$~', $colors);
    $declarations = array_map(fn (string $color): string => "$property: $color", $safe_colors);
    return implode('; ', $declarations);
}

/** The block saves a line break as <br>. */
function escape_lines(string $text): array
{
    return array_map(__NAMESPACE__ . '\escape', preg_split('/<br>|\r\n?|\n/', $text));
}

/** Brackets too, since WordPress would run a shortcode even inside an attribute. */
function escape(string $text): string
{
    return strtr(esc_attr($text), ENTITIES);
}

/** A file's time is its version, so that no cache outlives an update. */
function file_url(string $file): string
{
    return plugins_url($file, __FILE__) . '?ver=' . filemtime(__DIR__ . "/$file");
}
