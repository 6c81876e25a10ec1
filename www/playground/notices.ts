// Messages about the sky. They lie over it, where they are always in view and move no control.

import { find, write } from "./dom.js";

const LONGEST_QUOTE = 30;

const byTopic = new Map<string, HTMLElement>();

/** Replaces the notice on this topic. Empty text takes it away. */
export function notify(topic: string, text: string): void {
  let notice = byTopic.get(topic);
  if (!notice) {
    notice = document.createElement("p");
    find("#notices").append(notice);
    byTopic.set(topic, notice);
  }
  write(notice, text);
}

export function quote(text: string): string {
  const characters = [...text];
  if (characters.length <= LONGEST_QUOTE) return `“${text}”`;
  return `“${characters.slice(0, LONGEST_QUOTE).join("")}…”`;
}
