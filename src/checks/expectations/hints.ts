import { scan } from './grammar/scan.js';

/** What words that could not be read may mean. A hint can turn a FAIL into UNJUDGED, and never makes a PASS. */
const HINTS = {
  failure: (text: string) => affirms(text, 'hintsAtError'),
  absence: (text: string) => scan(text).mentions('hintsAtAbsence'),
  noFile: (text: string) => scan(text).mentions('hintsAtNoFile'),
  /** They take back what the rest says: "passes, except …", "may fail". */
  exception: (text: string) =>
    scan(text).opensWith('opensException') ||
    scan(text).mentions('hintsAtException') ||
    affirms(text, 'hintsAtFailing'),
  alternative: (text: string) => scan(text).opensWith('or'),
};

export function mayMean(text: string, meaning: keyof typeof HINTS): boolean {
  return HINTS[meaning](text);
}

function affirms(text: string, list: 'hintsAtError' | 'hintsAtFailing'): boolean {
  const cuts = scan(text).cuts(list);
  return cuts.some(
    ({ before, after }) => !scan(before).mentions('endsInNegation') && !scan(after).opensWith('opensWithNegation'),
  );
}
