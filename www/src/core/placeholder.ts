// The still night that shows wherever the sky is not painted.

/** The kinds of star, with widths in px. The last kind are meteors. */
const KINDS = [
  { count: 8, width: 2.6, opacity: 1 },
  { count: 50, width: 1.8, opacity: 0.8 },
  { count: 200, width: 1.3, opacity: 0.55 },
  { count: 24, width: 2, opacity: 0.9 },
];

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
  for (const { count, width, opacity } of KINDS) {
    const d = Array.from({ length: count }, () => `M${place()} ${place()}h0`).join("");
    night.append(create("path", { d, "stroke-width": width, "stroke-opacity": opacity }));
  }
  return night;
}
