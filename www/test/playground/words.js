// The playground's field of words, in which Enter makes a new line.

export const words = (page) => page.locator("#figure");

/** Replaces the words, and leaves the field. */
export async function typeWords(page, text) {
  await words(page).selectText();
  await page.keyboard.type(text);
  await words(page).blur();
}
