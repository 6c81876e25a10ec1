<?php

/**
 * Plugin Name:       Starwell
 * Description:       A night sky in which the cursor has weight. Adds the Night sky block and the [starwell] shortcode.
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       starwell
 * Update URI:        false
 */

namespace Starwell;

defined('ABSPATH') || exit;

require_once __DIR__ . '/notice.php';
require_once __DIR__ . '/options.php';
require_once __DIR__ . '/read.php';
require_once __DIR__ . '/render.php';
require_once __DIR__ . '/save.php';
require_once __DIR__ . '/sealed.php';
require_once __DIR__ . '/shortcode.php';
require_once __DIR__ . '/syntax.php';

add_action('init', function (): void {
    // Before WordPress 6.3 the last argument means only "in the footer".
    wp_register_script('starwell', file_url('starwell.js'), [], null, ['in_footer' => true, 'strategy' => 'defer']);
    wp_register_style('starwell', file_url('style.css'), [], null);
    // With its path, WordPress prints a small sheet inline.
    wp_style_add_data('starwell', 'path', __DIR__ . '/style.css');

    $packages = [
        'wp-autop', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-html-entities',
        'wp-i18n',
    ];
    wp_register_script('starwell-editor', file_url('editor.js'), $packages, null, true);
    wp_localize_script('starwell-editor', 'starwellPlugin', ['script' => file_url('starwell.js')]);
    wp_set_script_translations('starwell-editor', 'starwell');

    register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
    // A shortcode's own function does not get the text as it was typed, so `pre_do_shortcode_tag` renders it.
    foreach (TAGS as $tag) {
        add_shortcode($tag, '__return_empty_string');
    }
});

// On saving, before an Author's HTML is filtered at priority 10. The text comes with slashes added.
foreach (['content_save_pre', 'excerpt_save_pre'] as $filter) {
    add_filter($filter, fn ($text) => wp_slash(save_shortcodes(wp_unslash($text))), 9);
}

foreach (['widget_block' => 'content', 'widget_text' => 'text'] as $option => $field) {
    add_filter("pre_update_option_$option", fn ($widgets) => save_widgets($widgets, $field));
}

// On showing, before WordPress curls quotes and runs shortcodes. `do_blocks` may come before this or after it, so a
// synced pattern has a filter of its own.
foreach (['the_content', 'render_block_core/block', 'widget_block_content', 'widget_text_content'] as $filter) {
    add_filter($filter, __NAMESPACE__ . '\flatten_shortcodes', 9);
}

// An excerpt is made from a post's pages, and cuts its shortcodes out before `the_content` sees them.
add_filter('content_pagination', fn ($pages) => array_map(__NAMESPACE__ . '\flatten_shortcodes', $pages));

add_filter('pre_do_shortcode_tag', __NAMESPACE__ . '\run_shortcode', 10, 4);
