// The package's entry. Importing it defines <star-well>, and does nothing on a server.

import "./register.js";

export type { OptionName, PresetName } from "../generated/options.js";
export { init } from "./core/wasm.js";
export { StarWellElement } from "./element/element.js";
export type { Snapshot } from "./element/snapshot.js";
export { Sky } from "./sky.js";
