import type { Found } from '../../../text/phrase-search.js';
import { CUES_BY_LANGUAGE, type Cues, cue } from '../vocabulary.js';
import { isLeftToReader, obliges, withoutHarmless } from './conditions.js';
import { givesOrder } from './orders.js';
import { clauseAround, splitClauses, textBefore } from './sentences.js';

const OPENS_WITH_LATIN_WORD = /^ +[a-z`\0]/i;
const LONGEST_SEQUEL = 30;

/**
 * Whether a sentence that speaks of the merge is anything but an all-clear: "Once that is in, you can merge", "Wrap the
 * writes and it is good to go", "It isn't mergeable", "That is a merge blocker".
 */
export function holdsMergeBack(sentence: string): boolean {
  const saysReady = cue('readiness').has(sentence);
  if (!saysReady && !cue('merge').has(sentence)) return false;
  const text = withoutHarmless(sentence);
  if (saysReady && (cue('condition').has(text) || cue('sequence').has(text))) return true;
  if (isLeftToReader(text) || reportsDone(text)) return false;
  if (saysReady && (givesOrder(text) || splitClauses(text).some(statesDuty))) return true;
  return CUES_BY_LANGUAGE.some((cues) => {
    const merges = cues('merge')
      .find(text)
      .filter((word) => isAboutWork(text, word, cues));
    const isDenied = ({ start }: Found) => cues('negation').closing(textBefore(text, start)) !== undefined;
    if ([...merges, ...cues('readiness').find(text)].some(isDenied)) return true;
    return merges.some((word) => isHindered(text, word, cues)) || (merges.length > 0 && givesOrder(text));
  });
}

/** As in "The must-fix items of the last round are resolved". */
export function reportsDone(sentence: string): boolean {
  const looksBack = cue('past').has(sentence) && cue('resolved').closing(sentence) !== undefined;
  return looksBack && !cue('stillOpen').has(sentence) && !cue('lateDemand').has(sentence) && !givesOrder(sentence);
}

/** "What the plan needs" asks for nothing. */
function statesDuty(clause: string): boolean {
  return obliges(clause) && cue('obligation').closing(clause) === undefined;
}

/** In "merge the defaults" and "a merge sort" it is the code that merges. */
function isAboutWork(text: string, { start, end }: Found, cues: Cues): boolean {
  if (cues('beforeOrder').closing(textBefore(text, start))) return true;
  const after = text.slice(end, end + LONGEST_SEQUEL);
  return !OPENS_WITH_LATIN_WORD.test(after) || cues('afterMerge').opening(after) !== undefined;
}

function isHindered(text: string, merge: Found, cues: Cues): boolean {
  const { before, after } = clauseAround(text, merge);
  const clause = `${before} ${after}`;
  if (cues('obstacle').opening(after) && cues('beforeOrder').closing(before)) return true;
  if (cues('negation').has(before) || cues('closingNegation').has(after) || cues('waiver').has(clause)) return false;
  return cues('obstacle').has(clause) || cues('condition').opening(after) !== undefined;
}
