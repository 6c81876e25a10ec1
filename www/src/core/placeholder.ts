// The still night that shows wherever the sky is not painted.

/** How many stars there are of each kind, their width in px, and their opacity. The last kind are meteors. */
const KINDS = [
  [8, 2.6, 1],
  [50, 1.8, 0.8],
  [200, 1.3, 0.55],
  [24, 2, 0.9],
] as const;

function create(tag: string, attributes: Record<string, unknown>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** Each star is the round end of a line with no length, so that it keeps its size in any box. */
export function stillNight(): SVGElement {
  // Lehmer's generator, so that the night is always the same.
  let state = 7;
  const place = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % 997;
  };
  const night = create("svg", { viewBox: "0 0 997 997", preserveAspectRatio: "none", "aria-hidden": "true" });
  for (const [length, width, opacity] of KINDS) {
    const d = Array.from({ length }, () => `M${place()} ${place()}h0`).join("");
    night.append(create("path", { d, "stroke-width": width, "stroke-opacity": opacity }));
  }
  return night;
}
