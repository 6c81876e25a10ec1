// Many cases of one behaviour, such as sizes or seeds. Plain `npm test` sets QUICK, and runs only the first.
// Cases that each show a behaviour of their own are no sweep, and always run.

/** The cases for this run. It prints how many it leaves out, for scripts/lib/parts.ts to add up. */
export function sweep(cases, quickCount = 1) {
  const kept = process.env.QUICK ? cases.slice(0, quickCount) : cases;
  if (kept.length < cases.length) console.log(`# left out ${cases.length - kept.length}`);
  return kept;
}
