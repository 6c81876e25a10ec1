// All that markup and scripts can say to <star-well>: the table's options, and the element's own members.

import { readFileSync } from "node:fs";

export interface Member {
  name: string;
  description: string;
}

export interface Attribute extends Member {
  /** As TypeScript writes it. */
  type: string;
  /** The property that mirrors it, if one does. */
  property?: string;
  default?: number | string;
}

interface Table {
  options: Record<string, { unit: string; default: number | string; min?: number; max?: number; help: string }>;
  presets: Record<string, unknown>;
}

const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

const members = (descriptions: Record<string, string>): Member[] =>
  Object.entries(descriptions).map(([name, description]) => ({ name, description }));

/** An attribute that takes one of a few words. The first is the default. */
function keyword(name: string, words: string[], description: string): Attribute {
  return { name, property: name, type: words.map((word) => `"${word}"`).join(" | "), default: words[0], description };
}

const FLAGS = members({
  paused: "Whether the sky is still.",
  backdrop: "Whether the sky lies behind content, and follows the pointer over it.",
  worker: "Whether the sky is painted off the main thread.",
  secret: "Whether the figure shows only near a well.",
});

const LABELS = members({
  "pause-label": "The name of the button while the sky moves.",
  "play-label": "The name of the button while the sky is paused.",
});

const SIZES = members({
  width: "The width in CSS pixels, as on a canvas.",
  height: "The height in CSS pixels, as on a canvas.",
});

export function attributes(): Attribute[] {
  const { options, presets }: Table = JSON.parse(readFileSync("www/generated/options.json", "utf8"));
  return [
    keyword("preset", Object.keys(presets), "A named set of defaults. An option that is given wins over it."),
    ...Object.entries(options).map(([name, option]) => ({
      name,
      property: camelCase(name),
      type: option.unit === "Color" ? "string" : "number",
      default: name === "seed" ? undefined : option.default,
      description: option.unit === "Color" ? option.help : `${option.help} From ${option.min} to ${option.max}.`,
    })),
    keyword("touch", ["scroll", "drag"], "Whether a vertical swipe scrolls the page, or every drag pulls stars."),
    keyword("controls", ["visible", "hidden"], "If hidden, the button shows only with focus or while paused."),
    { name: "figure", property: "figure", type: "string", description: "Up to 80 characters, written in meteors." },
    ...FLAGS.map((flag) => ({ ...flag, property: flag.name, type: "boolean" })),
    ...LABELS.map((label) => ({ ...label, type: "string" })),
    ...SIZES.map((size) => ({ ...size, type: "number" })),
  ];
}

export const READY: Member = {
  name: "ready",
  description: "True once the sky is painted, or false if WebAssembly cannot run.",
};

export const METHODS: (Member & { parameters?: string[]; returns?: string })[] = [
  { name: "play", description: "Sets the sky moving, even if the visitor asks for reduced motion." },
  { name: "pause", description: "Holds the sky still." },
  { name: "snapshot", returns: "Snapshot", description: "The state after the last step." },
  { name: "toBlob", returns: "Promise<Blob>", description: "The present picture as a PNG." },
  { name: "point", parameters: ["id", "x", "y"], description: "Moves a well of the page's own, in CSS pixels." },
  { name: "release", parameters: ["id"], description: "Lets go of a well of the page's own." },
];

export const EVENTS = members({
  contact: "The first meteor is held.",
  letgo: "The last meteor is let go.",
  play: "The sky stops being paused.",
  pause: "The sky starts being paused.",
});

export const SLOTS = members({
  "": "Shown until the sky is painted, and for good if WebAssembly cannot run.",
  figure: "An img or svg in whose shape the meteors have their homes.",
});

export const PARTS = members({ button: "The pause button." });
