<?php

/**
 * A secret's words as UTF-8 in base64url, as www/shared/sealed.ts writes them. That is no encryption.
 */

namespace Starwell;

// phpcs:disable PSR1.Files.SideEffects
defined('ABSPATH') || exit;

/** From a figure as HTML. Null if it has no words, or none that are UTF-8. */
function seal(string $figure): ?string
{
    $words = words_of($figure);
    return is_text($words) ? rtrim(strtr(base64_encode($words), '+/', '-_'), '=') : null;
}

/** To a figure as HTML. It passes over punctuation at the end. Null if the rest is no sealed text. */
function unseal(string $sealed): ?string
{
    $base64 = strtr(preg_replace('/[^\w-]+$/', '', $sealed), '-_', '+/');
    $words = (string) base64_decode($base64, true);
    return is_text($words) ? htmlspecialchars($words, ENT_NOQUOTES, 'UTF-8') : null;
}

function is_text(string $bytes): bool
{
    return preg_match('/./su', $bytes) === 1;
}
