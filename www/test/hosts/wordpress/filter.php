<?php

/**
 * php filter.php: takes a JSON list of posts' contents through WordPress's filters, and prints what becomes of each.
 */

$_SERVER['HTTP_HOST'] = '127.0.0.1';

require __DIR__ . '/wp-load.php';

function save(string $content, string $user, string $filter = 'content_save_pre'): string
{
    wp_set_current_user(get_user_by('login', $user)->ID);
    return wp_unslash(apply_filters($filter, wp_slash($content)));
}

/** As the Author's post, to this user or else to a visitor. */
function show(string $content, string $user = '', string|Closure $function = 'the_content'): string
{
    static $id;
    $id ??= wp_insert_post(['post_title' => 'A draft', 'post_author' => get_user_by('login', 'author')->ID]);
    wp_set_current_user(get_user_by('login', $user)->ID ?? 0);
    $GLOBALS['post'] = get_post($id);
    $GLOBALS['post']->post_content = $content;
    wp_cache_replace($id, $GLOBALS['post'], 'posts');
    setup_postdata($GLOBALS['post']);
    ob_start();
    $function();
    return ob_get_clean();
}

$results = [];
foreach (json_decode(file_get_contents('php://stdin')) as $typed) {
    $saved = save($typed, 'admin');
    $results[] = [
        'saved' => $saved,
        'savedTwice' => save($saved, 'admin'),
        'shown' => show($saved),
        'shownUnfiltered' => show($typed),
        'shownOfAuthor' => show(save($typed, 'author')),
        'shownToAuthor' => show($saved, 'author'),
        'excerpt' => show($saved, 'author', 'the_excerpt'),
        'savedExcerpt' => save($typed, 'author', 'excerpt_save_pre'),
        'savedExcerptOfAdmin' => save($typed, 'admin', 'excerpt_save_pre'),
        'content' => show($saved, '', fn () => print(get_the_content())),
    ];
}
echo json_encode($results, JSON_THROW_ON_ERROR);
