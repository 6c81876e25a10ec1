// The package's types into dist.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { type Attribute, attributes } from "./attributes.js";
import { customElementsManifest } from "./manifest.js";
import { EVENTS, type Member } from "./members.js";
import { run, script } from "./shell.js";

function line({ name, description }: Member, type: string): string {
  return `  /** ${description} */\n  "${name}"${type};\n`;
}

/** An attribute under each of its names. Markup may write a number as text, and take any value away. */
function attributeLines({ name, property = name, type, description }: Attribute): string[] {
  const written = type === "number" ? `number | \`\${number}\${string}\`` : type;
  return [...new Set([name, property])].map((name) => line({ name, description }, `?: ${written} | null | undefined`));
}

/** What the frameworks' types in www/types are made of. */
function markupTypes(): string {
  return `export interface StarWellAttributes {
${attributes().flatMap(attributeLines).join("")}}

export interface StarWellEvents {
${EVENTS.map((event) => line(event, ": Event")).join("")}}
`;
}

export function buildTypes(): void {
  run(process.execPath, [script("typescript", "tsc"), "--project", "www/src"]);
  // tsc copies no declarations. Symbol.dispose would ask a newer `lib` of every user.
  const bindings = readFileSync("www/generated/starwell.d.ts", "utf8").replace(/^.*Symbol\.dispose.*\n/gm, "");
  writeFileSync("dist/types/generated/starwell.d.ts", bindings);
  // Beside the module, where an import by path looks for them.
  writeFileSync("dist/starwell.d.mts", 'export * from "./types/src/index.js";\n');

  cpSync("www/types", "dist/types", { recursive: true });
  writeFileSync("dist/types/markup.d.ts", markupTypes());
  writeFileSync("dist/custom-elements.json", `${JSON.stringify(customElementsManifest(), null, 2)}\n`);
}
