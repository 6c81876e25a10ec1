<?php

/**
 * php measure.php: the plugin's work on the post that it reads. It prints the results, with their time and memory.
 */

$_SERVER['HTTP_HOST'] = '127.0.0.1';

require __DIR__ . '/wp-load.php';

$content = file_get_contents('php://stdin');
$results = [];
foreach (['saving' => 'Starwell\save_shortcodes', 'showing' => 'Starwell\flatten_shortcodes'] as $step => $filter) {
    memory_reset_peak_usage();
    $memory = memory_get_usage();
    $start = microtime(true);
    $filtered = $filter($content);
    $results[$step] = [
        'milliseconds' => round(1000 * (microtime(true) - $start)),
        'megabytes' => round((memory_get_peak_usage() - $memory) / 1e6, 1),
        'ending' => strrchr($filtered, '['),
    ];
}
echo json_encode($results, JSON_THROW_ON_ERROR);
