/** How many times more cases the seeded tests try. A release deserves `EFFORT=10 npm test`. */
export const EFFORT = Number(process.env.EFFORT ?? 1);

/** Options for fast-check. `SEED` gives other cases than the usual ones. */
export function seeded(seed, runs) {
  return { seed: Number(process.env.SEED ?? seed), numRuns: runs * EFFORT };
}
