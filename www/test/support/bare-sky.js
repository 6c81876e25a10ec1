import { host, SITE, visit } from "./harness.js";

/** Runs `use` in a page, with a bare `Sky` of 800 × 450 and seed 7. */
export async function withSky(use, argument, options) {
  const page = await visit(host(""), options);
  return page.evaluate(`import("${SITE}dist/starwell.mjs").then(async ({ init, Sky }) => {
    await Promise.all([init(), init()]);
    const canvas = document.createElement("canvas");
    const sky = new Sky(canvas, 7);
    sky.resize(800, 450, 1);
    const refusal = (call) => { try { call(); } catch (error) { return error instanceof Error && error.message; } };
    return (${use})({ Sky, sky, canvas, refusal }, ${JSON.stringify(argument)});
  })`);
}
