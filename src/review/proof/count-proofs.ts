import { listPaths } from '../../text/paths/list-paths.js';
import { NEEDS_CONSENT, type Proof, type Unnoticed } from './proof.js';

const WORDS = {
  fails: ['check fails', 'checks fail'],
  passes: ['check passes too', 'checks pass too'],
  unknown: ['check is unknown', 'checks are unknown'],
};

/** A line or two for the terminal, or none. The review has the rest. */
export function countProofs(proof: Proof[]): string[] {
  const counts = Object.entries(WORDS).flatMap(([result, [one, many]]) => {
    const count = proof.filter(({ without }) => without === result).length;
    return count === 0 ? [] : `${count} ${count === 1 ? one : many}`;
  });
  if (counts.length === 0) return [];
  const lacksConsent = proof.some(({ reason }) => reason === NEEDS_CONSENT);
  return [`Without the change: ${counts.join(', ')}.`, ...(lacksConsent ? [`Not tried: ${NEEDS_CONSENT}.`] : [])];
}

export function countUnnoticed(unnoticed: Unnoticed[]): string[] {
  const places = unnoticed.map(({ path, line }) => `${path}:${line}`);
  return places.length === 0 ? [] : [`The checks do not notice when these lines are broken: ${listPaths(places)}`];
}
