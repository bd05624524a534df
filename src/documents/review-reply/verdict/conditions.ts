import type { Verdict } from '../schema.js';
import { CUES_BY_LANGUAGE, cue } from '../vocabulary.js';
import { givesOrder } from './orders.js';
import { findNamedVerdicts, isDenied, splitClauses } from './sentences.js';

const DECORATION = /^[\s*_`\]】)）\p{Extended_Pictographic}✓\p{Mn}]{0,12}/u;
/** The end, or a mark that sets an explanation off. */
const SET_OFF = /^(?:$|[—–:：,，.。!！;(（|]|- )/;
const TICK = /^\*{0,2} ?✅/;
const QUESTION_MARK = /[?？]/;
const DENIAL = /^(?:is|would|isn['’]t|not)\b/i;
/** "— no." and "— not yet", but not "— no findings". "Steps 1 and 2 only", and "fix it first". */
const TAKEN_BACK = /^\W{0,4}(?:not|never|after|when|no\W{0,3}$)|\d only\b|\bfirst\W{0,3}$/i;
/** The sentence has only wrapped. */
const GOES_ON = /^(?:if|once|after|when)\b/;

/** The words after a verdict in its own sentence, and the sentence that follows. */
interface Sequel {
  after: string;
  next: string;
}

/** Whether what follows a verdict leaves it standing. ACCEPT is held to more, since a wrong one ends the run. */
export function leavesStanding(verdict: Verdict, { after, next }: Sequel, isLabelled: boolean): boolean {
  const remark = after.replace(DECORATION, '');
  const isSetOff = isSetOffFrom(remark) || TICK.test(after);
  if (verdict === 'ACCEPT') return isSetOff && !setsCondition(remark) && !addsCondition(next);
  if (leavesOpen(remark)) return false;
  return isSetOff || (isLabelled && !DENIAL.test(remark) && !QUESTION_MARK.test(remark));
}

/** A harmless phrase must be whole: "the change" is, and "the change to the parser" is only a part of the work. */
function isSetOffFrom(remark: string): boolean {
  if (SET_OFF.test(remark) || cue('reason').opening(remark)) return true;
  const harmless = cue('afterVerdict').opening(remark);
  return harmless !== undefined && SET_OFF.test(remark.slice(harmless.end).replace(DECORATION, ''));
}

/** "REVISE if it is public; otherwise ACCEPT" is no verdict, while "REVISE — I will ACCEPT once it is fixed" is one. */
function leavesOpen(remark: string): boolean {
  const namesAccept = findNamedVerdicts(remark).some(({ meaning }) => meaning === 'ACCEPT');
  return namesAccept && (cue('otherwise').has(remark) || cue('condition').opening(remark) !== undefined);
}

export function setsCondition(remark: string): boolean {
  if (QUESTION_MARK.test(remark) || TAKEN_BACK.test(remark)) return true;
  if (findNamedVerdicts(remark).some(({ meaning }) => meaning !== 'ACCEPT')) return true;
  if (splitClauses(remark).some((clause) => cue('proviso').opening(clause))) return true;
  const text = withoutHarmless(remark);
  return (
    cue('condition').has(text) ||
    ((cue('contrast').has(text) || givesOrder(text)) && !isLeftToReader(text)) ||
    obliges(text)
  );
}

export function isLeftToReader(text: string): boolean {
  return cue('suggestion').has(text) || cue('postponement').has(text);
}

function obliges(text: string): boolean {
  return CUES_BY_LANGUAGE.some((cues) =>
    cues('obligation')
      .find(text)
      .some((word) => !isDenied(text, word, cues)),
  );
}

function addsCondition(next: string): boolean {
  return GOES_ON.test(next) || cue('proviso').opening(next) !== undefined;
}

export function withoutHarmless(text: string): string {
  const phrases = cue('harmless').find(text);
  const starts = [0, ...phrases.map(({ end }) => end)];
  return starts.map((start, at) => text.slice(start, phrases[at]?.start)).join(' ');
}
