<?php

/**
 * Stops what WP_HTTP_BLOCK_EXTERNAL does not: mail, and what the browser would fetch from other sites.
 */

add_filter('pre_wp_mail', '__return_false');
add_filter('pre_option_show_avatars', '__return_zero');
remove_action('wp_head', 'print_emoji_detection_script', 7);
add_action('admin_init', fn () => remove_action('admin_print_scripts', 'print_emoji_detection_script'));
