// The still night that shows wherever the sky is not painted.

const STARS = 150;

/** A CSS background. Each star is a tile of its own, since any that repeated would show a grid. */
export function stillNight(): string {
  // Lehmer's generator, so that the night is always the same.
  let state = 7;
  const percent = (): string => {
    state = (state * 48_271) % 2_147_483_647;
    return `${(state % 997) / 10}%`;
  };
  const star = (_: unknown, rank: number): string => {
    const color = `var(--star-well-${rank % 7 === 6 ? "meteor" : "star"}-color)`;
    const size = `${rank < 8 ? 4 : rank < 50 ? 3 : 2}px`;
    return `radial-gradient(closest-side,${color},#0000) ${percent()} ${percent()}/${size} ${size} no-repeat,`;
  };
  return `${Array.from({ length: STARS }, star).join("")}var(--star-well-background)`;
}
