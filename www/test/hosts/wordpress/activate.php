<?php

/**
 * php activate.php [off]: activates the plugin, which is already in its folder, or deactivates it.
 */

$_SERVER['HTTP_HOST'] = '127.0.0.1';

require __DIR__ . '/wp-load.php';

update_option('active_plugins', isset($argv[1]) ? [] : ['starwell/starwell.php']);
