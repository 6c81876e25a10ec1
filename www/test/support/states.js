// Conditions on a snapshot. Each stands alone, so that its source can run in a page.

export const someHeld = (state) => state.meteors.some((meteor) => meteor.held);
export const noWell = (state) => state.wells.length === 0;
export const allHome = (state) =>
  state.meteors.every((m) => !m.held && Math.hypot(m.x - m.homeX, m.y - m.homeY) < 14.3);
