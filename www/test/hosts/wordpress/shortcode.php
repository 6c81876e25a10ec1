<?php

/**
 * php shortcode.php: runs the shortcodes in what it reads, as a theme would, and prints the HTML.
 */

$_SERVER['HTTP_HOST'] = '127.0.0.1';

require __DIR__ . '/wp-load.php';

echo do_shortcode(file_get_contents('php://stdin'));
