import type { Verdict } from './schema.js';
import { findVerdictWords } from './vocabulary.js';

/** What may follow a verdict directly: nothing, a mark that sets an explanation off, or a harmless phrase. */
const SET_OFF =
  /^(?:$|[—–:：,，.。!！;(（]|- |(?:because|since|due to|as[ -]is|required|needed)\b|with (?:(?:minor|optional|non-blocking|low|one|two|a few) ){0,3}(?:nit|note|comment|suggestion|finding)s?\b|입니다|합니다|です|とします|します)/i;
const DECORATION = /^[\s*_`\]】\p{Extended_Pictographic}✓\p{Mn}]{0,12}/u;
const CONDITION =
  /[?？]|\b(?:if(?! you (?:like|want|wish|prefer)| desired)|unless|provided|providing|pending|once|until|assuming|subject to|as long as|(?:condition|contingen|provisional|tentative)\w{0,5}|only (?:after|when|with)|must)\b|^\W{0,4}(?:after|when|but|except|not|never|no\W{0,3}$)|조건|[하되다으]면|경우|후에?\s|불가|条件|條件|場合|れば|たら|なら|後|不可|如果|前提|后/i;
/** A condition on the next line, or in the next sentence. In lower case, the sentence has only wrapped. */
const LATE_CONDITION =
  /^\W{0,4}(?:(?:[Bb]ut )?[Oo]nly (?:if|after|once|when)|[Pp]rovided|[Aa]ssuming|[Uu]nless|[Ss]ubject to|[Oo]n (?:the )?condition|[Cc]onditional|[Aa]s long as|if|once|after|when|단,|ただし|前提是)(?![a-z])/;
const NEGATION = /\b(?:no|not|nothing|never|rather than|instead of)\b/i;
const CHOICE = /^\s{0,3}(?:[/|,、]|or\b)[\s*`]{0,4}$/i;
/** An unfinished line that makes the next one a quotation, a forecast or a refusal. */
const INDIRECT_LEAD =
  /\b(?:if|once|would|will be|wrote|writes|said|says|reads|prints|printed|contains|claim(?:s|ed)?|example|previous(?:ly)?|last round|cannot|can['’]t|not)\b/i;
const REPORTING_VERB = /\b(?:has|says|said|wrote|writes|reads|contains|prints|printed|shows|claims|example)\W{0,3}$/i;
const FINISHED_SENTENCE = /[.!。！][\s*_)]{0,4}$/;

/** Whether the words after a verdict offer other verdicts beside it, as the instructions do. */
export function offersChoice(after: string): boolean {
  const [other] = findVerdictWords(after);
  return other !== undefined && CHOICE.test(after.slice(0, other.start).replace(DECORATION, ''));
}

/** Whether what follows a verdict leaves it standing. ACCEPT is held to more, since a wrong one ends the run. */
export function leavesStanding(verdict: Verdict, after: string, next: string): boolean {
  const remark = after.replace(DECORATION, '');
  const others = findVerdictWords(remark).filter(({ meaning, exact }) => exact && meaning !== verdict);
  if (!SET_OFF.test(remark)) return false;
  if (verdict !== 'ACCEPT') return true;
  const isQualified = others.some(({ start }) => !NEGATION.test(remark.slice(Math.max(0, start - 40), start)));
  return !isQualified && !CONDITION.test(remark) && !LATE_CONDITION.test(next);
}

/** Whether a line introduces someone else's words. */
export function reports(line: string): boolean {
  return REPORTING_VERB.test(line);
}

/** Whether the line before a verdict makes it someone else's, a later one, or none. */
export function isIndirect(previous: string): boolean {
  return !FINISHED_SENTENCE.test(previous) && INDIRECT_LEAD.test(previous);
}
