<?php

/**
 * php post.php [<user>]: publishes the post whose fields it reads as JSON, and prints its id.
 * With a user it is filtered as that user's posts are. With none it is stored as it is.
 */

$_SERVER['HTTP_HOST'] = '127.0.0.1';

require __DIR__ . '/wp-load.php';

if (isset($argv[1])) {
    wp_set_current_user(null, $argv[1]);
} else {
    remove_all_filters('content_save_pre');
}

echo wp_insert_post(wp_slash(json_decode(file_get_contents('php://stdin'), true) + [
    'post_title' => 'A post',
    'post_status' => 'publish',
    'post_author' => get_user_by('login', $argv[1] ?? 'author')->ID,
]));
