<?php

/**
 * php install.php <address>: a new blog with the users "admin" and "author", whose passwords are their names.
 */

define('WP_INSTALLING', true);
define('WP_SITEURL', $argv[1]);
$_SERVER['HTTP_HOST'] = parse_url(WP_SITEURL, PHP_URL_HOST);

require __DIR__ . '/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

$admin = wp_install('Night notes', 'admin', 'admin@example.org', false, '', 'admin')['user_id'];
$author = wp_insert_user(['user_login' => 'author', 'user_pass' => 'author', 'role' => 'author']);

$noGuide = ['welcomeGuide' => false];
foreach ([$admin, $author] as $user) {
    update_user_meta($user, 'wp_persisted_preferences', ['core/edit-post' => $noGuide, 'core/edit-site' => $noGuide]);
}
