// Many cases of one kind. `npm run test:all` sets SWEEP and runs them all, and `npm test` runs the first.

export const IS_SWEEP = Boolean(process.env.SWEEP);

/** The cases for this run. */
export const sweep = (cases, quickCount = 1) => (IS_SWEEP ? cases : cases.slice(0, quickCount));
