import { cue } from '../vocabulary.js';
import { splitClauses } from './sentences.js';

const FIRST_WORD = /^[^\p{L}\0]*([a-z-]+) +(?=[^\s(])/iu;
/** Code and quotations are blanked with this. */
const OPENS_WITH_CODE = /^[`\0]/;

/** Whether a clause of the sentence orders a change or raises a warning. */
export function givesOrder(sentence: string): boolean {
  return splitClauses(sentence).some(
    (clause) => cue('directive').opening(clause) || clause.split(': ').some(isImperative),
  );
}

/** No list holds every verb, so "Wrap the writes" is told by its form: a bare word, and then an object. */
function isImperative(clause: string): boolean {
  const lead = cue('beforeOrder').opening(clause);
  const text = clause.slice(lead?.end);
  const [opening, verb = ''] = FIRST_WORD.exec(text) ?? [];
  if (!opening || cue('noOrder').has(verb) || cue('beforeOrder').has(verb) || cue('opensObject').has(verb))
    return false;
  const object = text.slice(opening.length);
  const hasObject = OPENS_WITH_CODE.test(object) || cue('opensObject').opening(object) !== undefined;
  return hasObject && !cue('copula').has(object);
}
