// A secret's words in a link, as UTF-8 in base64url. That keeps them from a glance, and is no encryption.

export function seal(words: string): string {
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(words)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Passes over punctuation that a link has picked up at its end. Undefined if the rest is no sealed text. */
export function unseal(sealed: string): string | undefined {
  const base64 = sealed
    .replace(/[^\w-]+$/, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  try {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
