// All the skies of a page.

/** The indices of those that have pixels. */
export const withPixels = (page) =>
  page
    .locator("star-well")
    .evaluateAll((all) => all.flatMap((sky, index) => (sky.shadowRoot.querySelector("canvas").width ? [index] : [])));

export const allReady = (page) =>
  page.locator("star-well").evaluateAll(async (all) => (await Promise.all(all.map((sky) => sky.ready))).every(Boolean));
