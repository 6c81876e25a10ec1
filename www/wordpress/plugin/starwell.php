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

require_once __DIR__ . '/options.php';
require_once __DIR__ . '/render.php';
require_once __DIR__ . '/shortcode.php';
require_once __DIR__ . '/syntax.php';

add_action('init', function (): void {
    // Before WordPress 6.3 the last argument means only "in the footer".
    wp_register_script('starwell', file_url('starwell.js'), [], null, ['in_footer' => true, 'strategy' => 'defer']);
    wp_register_style('starwell', file_url('style.css'), [], null);
    // With its path, WordPress prints a small sheet inline.
    wp_style_add_data('starwell', 'path', __DIR__ . '/style.css');

    $packages = [
        'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-html-entities', 'wp-i18n',
    ];
    wp_register_script('starwell-editor', file_url('editor.js'), $packages, null, true);
    wp_localize_script('starwell-editor', 'starwellPlugin', ['script' => file_url('starwell.js')]);
    wp_set_script_translations('starwell-editor', 'starwell');

    register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
    add_shortcode('starwell', __NAMESPACE__ . '\render_shortcode');
});

// On saving, before an Author's HTML is filtered at priority 10. The content comes with slashes added.
add_filter('content_save_pre', fn ($content) => wp_slash(escape_shortcodes(wp_unslash($content))), 9);

// On showing: after the blocks are rendered, and before the shortcodes are.
foreach (['the_content', 'widget_block_content', 'widget_text_content'] as $filter) {
    add_filter($filter, __NAMESPACE__ . '\flatten_shortcodes', 9);
}

// An excerpt is made from a post's pages, and cuts its shortcodes out before `the_content` sees them.
add_filter('content_pagination', fn ($pages) => array_map(__NAMESPACE__ . '\flatten_shortcodes', $pages));

add_filter('pre_do_shortcode_tag', __NAMESPACE__ . '\read_plainly', 10, 4);
