// Warnings whose cause is looked for again and again.

const topicsOf = new WeakMap<Element, Set<string>>();

/** Each element warns of each topic once. */
export function warnOnce(host: Element, topic: string, warning: string): void {
  const topics = topicsOf.get(host) ?? new Set();
  if (!topics.has(topic)) console.warn(`star-well: ${warning}`);
  topicsOf.set(host, topics.add(topic));
}
