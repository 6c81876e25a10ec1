// What is measured, and on which screens.

import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";

export interface Contender {
  name: string;
  /** The file that a visitor downloads. */
  library?: string;
  /** The script that fills the window with it. */
  sketch: string;
}

export interface Screen {
  name: string;
  width: number;
  height: number;
  ratio: number;
}

export const DESKTOP: Screen = { name: "Desktop", width: 1920, height: 1080, ratio: 1 };
export const PHONE: Screen = { name: "Phone", width: 390, height: 844, ratio: 3 };

// With `followers=0` a well holds every meteor within 120 px, which costs more than the default six.
export const GALAXY = "preset=galaxy followers=0";
export const CROWD = "meteors=20000 followers=0";

function sketch(name: string): string {
  return transformSync(readFileSync(`www/bench/sketches/${name}.ts`), { loader: "ts", format: "iife" }).code;
}

export const FLOOR: Contender = { name: "floor", sketch: sketch("floor") };

export const P5: Contender = {
  name: "p5.js",
  library: "www/bench/node_modules/p5/lib/p5.min.js",
  sketch: sketch("p5"),
};

export const PEERS: Contender[] = [
  P5,
  {
    name: "tsParticles slim",
    library: "www/bench/node_modules/@tsparticles/slim/tsparticles.slim.bundle.min.js",
    sketch: sketch("tsparticles"),
  },
];

export function starwell(attributes = ""): Contender {
  const tag = `<star-well seed=7 style="position:fixed;inset:0" ${attributes}></star-well>`;
  return {
    name: attributes ? `Starwell \`${attributes}\`` : "Starwell",
    library: "dist/starwell.js",
    sketch: `document.body.innerHTML = ${JSON.stringify(tag)}`,
  };
}
