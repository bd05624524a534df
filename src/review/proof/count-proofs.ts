import { listPaths } from '../../text/paths/list-paths.js';
import { DOES_NOT_LOAD, NEEDS_CONSENT, type Proof, type Unnoticed } from './proof.js';

const SENTENCES = {
  fails: (count: number) =>
    count === 1
      ? 'Good: 1 check fails without the change, so it tests the change.'
      : `Good: ${count} checks fail without the change, so they test the change.`,
  unloaded: (count: number) =>
    `${count === 1 ? '1 check fails' : `${count} checks fail`} without the change, but ${DOES_NOT_LOAD}.`,
  passes: (count: number) => `${count === 1 ? '1 check passes' : `${count} checks pass`} without the change too.`,
  unknown: (count: number) =>
    `It is unknown whether ${count === 1 ? '1 check fails' : `${count} checks fail`} without the change.`,
};

/** A few lines for the terminal, or none. The review has the rest. */
export function countProofs(proof: Proof[]): string[] {
  const results = proof.map(({ without, reason }) => (reason === DOES_NOT_LOAD ? 'unloaded' : without));
  const lines = Object.entries(SENTENCES).flatMap(([result, say]) => {
    const count = results.filter((each) => each === result).length;
    return count === 0 ? [] : say(count);
  });
  const lacksConsent = proof.some(({ reason }) => reason === NEEDS_CONSENT);
  return lacksConsent ? [...lines, `Not tried: ${NEEDS_CONSENT}.`] : lines;
}

export function countUnnoticed(unnoticed: Unnoticed[]): string[] {
  const places = unnoticed.map(({ path, line }) => `${path}:${line}`);
  return places.length === 0 ? [] : [`The checks do not notice when these lines are broken: ${listPaths(places)}`];
}
