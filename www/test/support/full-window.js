import { painted, visit } from "./harness.js";

/** The full-window page on seed 7, once it is painted. */
export const open = async (query = "", options = {}) => painted(await visit(`index.html?seed=7&${query}`, options));
