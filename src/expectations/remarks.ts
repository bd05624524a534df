import { scan } from './grammar/scan.js';
import { PLACEHOLDER } from './literals.js';

const SECOND_CLAUSE = /[,;]/;
const HAS_VALUE = new RegExp(`\\d \\w|${PLACEHOLDER}`);

/** Brackets that only explain the words before them: how the author came by a number, or what silence means. */
export function isGloss(text: string, before: string): boolean {
  const gloss = scan(text);
  if (gloss.is('sum')) return HAS_VALUE.test(before);
  const addsClaim = gloss.opensWith('and') || SECOND_CLAUSE.test(text);
  return gloss.is('whatSilenceMeans') && !addsClaim && scan(before).mentions('endsInSilence');
}

/** `PASS once the parser is implemented`: the check runs when the step's work is done. */
export function withoutWhenDone(sentence: string): string {
  return scan(sentence).cuts('whenDone')[0]?.before.trimEnd() || sentence;
}
