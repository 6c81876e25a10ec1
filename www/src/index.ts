// The package's entry. Importing it defines <star-well>, and does nothing on a server.

import "./register.js";

export type { OptionName, PresetName } from "../generated/options.js";
export { StarWellElement } from "./element.js";
export { init } from "./engine.js";
export { Sky } from "./sky.js";
export type { Snapshot } from "./snapshot.js";
