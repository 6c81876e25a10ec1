// Rust as highlighted HTML, with a <span class="line"> for each line.

import type { SyntaxNode } from "@lezer/common";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser } from "@lezer/rust";

/** www/code/styles/listing.css colours these. */
const CLASSES = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.comment, tags.meta], class: "comment" },
  { tag: [tags.typeName, tags.namespace], class: "type" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName], class: "call" },
  { tag: tags.propertyName, class: "field" },
  { tag: tags.literal, class: "literal" },
  { tag: [tags.punctuation, tags.derefOperator, tags.self], class: "faint" },
]);

interface Token {
  text: string;
  style: string;
  /** Where it starts in the file. */
  from: number;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function span(style: string, html: string): string {
  return style ? `<span class="${style}">${html}</span>` : html;
}

/** A line that wraps hangs from its own indent, which the style sheet reads. */
function line(indent: number, html: string): string {
  const spaces = indent ? span("indent", " ".repeat(indent)) : "";
  return `<span class="line" style="--indent:${indent}">${spaces}${html}\n</span>`;
}

/** The lines from `start` to `end`, each as its indent and the tokens after that. */
function tokenize(source: string, start: number, end: number): { indent: number; tokens: Token[] }[] {
  const lines: Token[][] = [[]];
  let from = start;
  const addToken = (text: string, style: string): void => {
    lines.at(-1)?.push({ text, style, from });
    from += text.length;
  };
  const addLine = (): void => {
    lines.push([]);
    from++;
  };
  highlightCode(source, parser.parse(source), CLASSES, addToken, addLine, start, end);
  return lines.map(([first, ...rest]) => {
    if (!first) return { indent: 0, tokens: [] };
    const text = first.text.trimStart();
    const indent = first.text.length - text.length;
    const trimmed = { ...first, text, from: first.from + indent };
    return { indent, tokens: [trimmed, ...rest].filter((token) => token.text) };
  });
}

export function plainFile(source: string): string {
  return source
    .split("\n")
    .map((text) => line(0, escaped(text)))
    .join("");
}

export function rustFile(source: string): string {
  const html = ({ text, style }: Token): string => span(style, escaped(text));
  return tokenize(source, 0, source.length)
    .map(({ indent, tokens }) => line(indent, tokens.map(html).join("")))
    .join("");
}

function findAll(root: SyntaxNode, name: string): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  root.cursor().iterate((node) => {
    if (node.name === name) found.push(node.node);
  });
  return found;
}

/**
 * A file's `fn step`, or undefined if it has none. Each `self.some_name` is a `<var data-field="some-name">`,
 * and the lines of each arm of its first `match` are in a `<span class="arm">`.
 */
export function stepFunction(source: string): string | undefined {
  const textOf = (node: SyntaxNode | null): string => (node ? source.slice(node.from, node.to) : "");
  const functions = findAll(parser.parse(source).topNode, "FunctionItem");
  const step = functions.find((node) => textOf(node.getChild("BoundIdentifier")) === "step");
  if (!step) return undefined;

  const html = ({ text, style, from }: Token): string => {
    if (style === "field" && source.endsWith("self.", from)) {
      return `<var data-field="${text.replaceAll("_", "-")}">${text}</var>`;
    }
    // A line may wrap only at a "space": in a comment, or where a person would break it.
    const mayWrap = (at: number): boolean => style === "comment" || /[,=|+]/.test(source.charAt(from + at - 1));
    const parts = text
      .split("")
      .map((letter, at) => (letter === " " && mayWrap(at) ? span("space", " ") : escaped(letter)));
    return span(style, parts.join(""));
  };

  const lines = tokenize(source, source.lastIndexOf("\n", step.from) + 1, step.to);
  const margin = lines[0]?.indent ?? 0;
  const arms = findAll(step, "MatchBlock")[0]?.getChildren("MatchArm") ?? [];
  return lines
    .map(({ indent, tokens }) => {
      const start = tokens[0]?.from;
      const last = tokens.at(-1);
      const end = last ? last.from + last.text.length : undefined;
      const opens = arms.some((arm) => arm.from === start) ? '<span class="arm">' : "";
      const closes = arms.some((arm) => arm.to === end) ? "</span>" : "";
      return opens + line(Math.max(0, indent - margin), tokens.map(html).join("")) + closes;
    })
    .join("");
}
