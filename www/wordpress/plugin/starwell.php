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

require_once __DIR__ . '/render.php';

add_action('init', function (): void {
    // A file's time is its version, so that no cache outlives an update.
    $url = fn (string $file): string => plugins_url($file, __FILE__) . '?ver=' . filemtime(__DIR__ . "/$file");

    // Before WordPress 6.3 the last argument means only "in the footer".
    wp_register_script('starwell', $url('starwell.js'), [], null, ['in_footer' => true, 'strategy' => 'defer']);

    $packages = ['wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-html-entities', 'wp-i18n'];
    wp_register_script('starwell-editor', $url('editor.js'), $packages, null, true);
    wp_localize_script('starwell-editor', 'starwellPlugin', ['script' => $url('starwell.js')]);
    wp_set_script_translations('starwell-editor', 'starwell');

    register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
    add_shortcode('starwell', __NAMESPACE__ . '\render_shortcode');
});
