import { readdirSync, readFileSync } from "node:fs";

export const DOCS = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

/** The fenced blocks of a Markdown file. */
export function snippets(path) {
  const blocks = readFileSync(path, "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].map(([, language, code]) => ({ language, code }));
}
