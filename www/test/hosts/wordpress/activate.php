<?php

/**
 * php activate.php: activates the plugin, which is already in its folder.
 */

$_SERVER['HTTP_HOST'] = '127.0.0.1';

require __DIR__ . '/wp-load.php';

update_option('active_plugins', ['starwell/starwell.php']);
