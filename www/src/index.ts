// The package's entry. Importing it defines <star-well>, and does nothing on a server.

import "./register.js";

export { StarWellElement } from "./element.js";
export { init, Sky } from "./engine.js";
export type { Snapshot } from "./snapshot.js";
