import { NEEDS_CONSENT, type Proof } from './proof.js';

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
