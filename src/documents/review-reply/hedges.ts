import type { Verdict } from './schema.js';
import { findVerdictWords } from './vocabulary.js';

/** What may follow a verdict directly: nothing, a mark that sets an explanation off, or a harmless phrase. */
const SET_OFF =
  /^(?:$|[—–:：,，.。!！;(（|]|- |(?:because|since|due to|as[ -]is|required|needed|(?:this|the) (?:change|diff|patch|work|implementation)s?(?=\W{0,3}$))\b|with (?:(?:minor|optional|non-blocking|low|one|two|no|a few) ){0,3}(?:nit|note|comment|suggestion|finding|observation)s?\b|입니다|합니다|です|とします|します)/i;
const DECORATION = /^[\s*_`\]】\p{Extended_Pictographic}✓\p{Mn}]{0,12}/u;
const TICK = /^\*{0,2} ?✅/;
const CHOICE = /^\s{0,3}(?:[/|,、]|or\b)[\s*`]{0,4}$/i;
const DENIAL = /^(?:is|would|isn['’]t|not)\b|\?/i;

/** In the verdict's own sentence, these make it depend on something. */
const CONDITIONS = [
  /[?？]|^\W{0,4}(?:after|when|but|not|never|no\W{0,3}$)|\bfirst\W{0,3}$/i,
  /\b(?:if|unless|provided|providing|pending|once|until|assuming|subject to|as long as|must|needs?|except)\b/i,
  /\b(?:condition|contingen|provisional|tentative|partial|almost|nearly|mostly|(?:could ?n[o'’]t|can(?:no|['’])t) (?:open|see|read|verify)|before (?:merg|commit))|\bonly (?:after|when|with|for|step)|\d only\b/i,
  /\b(?:required (?:change|fix)|with (?!no )(?:\w+ )?(?:changes|fixes|reservations|caveats?)\b)/i,
  /조건|[하되다으]면|경우|후에?\s|불가|단,|야 합|条件|條件|場合|れば|たら|なら|ただし|後|不可|如果|前提|后|但|需先/,
];
/** These look like conditions, but say what the reader is free to do. */
const HARMLESS =
  /\b(?:even if|if (?:you (?:like|want|wish|prefer)|desired))\b|(?:커밋|머지|병합|배포) ?후|시?면 됩니다|(?:コミット|マージ|提交|合[并併])[後后]/gi;
/** A condition on the next line, or in the next sentence. In lower case, the sentence has only wrapped. */
const LATE_CONDITION =
  /^\W{0,4}(?:(?:[Bb]ut )?[Oo]nly (?:if|after|once|when)|[Pp]rovided|[Aa]ssuming|[Uu]nless|[Ss]ubject to|[Oo]n (?:the |one )?condition|[Cc]ondition|[Aa]s long as|if|once|after|when|단,|ただし|前提是)(?:al|s)?(?![a-z])/;

/** Wherever they stand in a reply, these say that the work cannot be committed as it is. */
const OBJECTIONS = [
  /\b(?:do not|don['’]t|should not|shouldn['’]t|must not|not (?:yet )?(?:ready|safe) (?:to|for)) (?:be )?(?:merged?|ship)\b(?! (?:the|two|both|them|with|into) )/i,
  /\b(?:do not|don['’]t) commit (?:this|it|yet|until)\b|\bnot (?:yet )?ready to commit\b/i,
  /\bI (?:cannot|can['’]t|do not|don['’]t|won['’]t) \W{0,2}(?:accept|approve)\b/i,
  /\b(?:must|needs? to|ha(?:s|ve) to|required)\b[^.]{0,80}\bbefore (?:you |this is |it is )?(?:merg|commit|ship|accept)/i,
  /\b(?:verdict|acceptance|approval|this) is (?:conditional|contingent|provisional|subject to)\b/i,
  /[Vv]erdict[\s:：*]{1,6}RE(?:VISE|JECT)\b(?! ?[/|,] ?[A-Z]{6})/,
  /조건부 ?(?:승인|수락)|条件付き(?:で)?承認|有[条條]件[地的]?(?:接受|通[过過])/,
];
const EARLIER_VERDICT =
  /\b(?:previous|earlier|prior|last|led to)(?: round['’]?s?)?(?: verdict(?: was)?)?\W{1,6}RE(?:VISE|JECT)/gi;
const CHANGE_OF_MIND =
  /(?:\b(?:to|be|is|it['’]s|that|say|[Aa]ctually|[Cc]orrection)[\s,:：*]{1,5}|^\W{0,4})RE(?:VISE|JECT)\b(?! \w)/;
const NEGATION = /(?:\b(?:no|not|none|nothing|never|neither|rather than|instead of)|n['’]t)\b[^,;—–]*$/i;
/** "Nothing must change" demands nothing, but "no objection if it builds" is still a condition. */
const NEGATABLE = /^(?:must|need|ha[sv]|required|pending|before|condition)|RE(?:VISE|JECT)$/i;
const NEGATION_REACH = 60;

/** An unfinished line that makes the next one a quotation, a forecast or a refusal. */
const INDIRECT_LEAD =
  /\b(?:if|once|would|will (?:be|answer|reply|respond|end)|wrote|writes|said|says|reads|prints|printed|contains|claim(?:s|ed)?|example|previous(?:ly)?|last round|cannot|can['’]t|not)\b|[하되다으]면|れば|たら|如果/i;
const INDIRECT_HEADING =
  /^\W{0,4}(?:after|once|if|example|expected|(?:previous|prior|last|earlier) (?:review|round|verdict))\b/i;
const REPORTING_VERB = /\b(?:has|says|said|wrote|writes|reads|contains|prints|printed|shows|claims|example)\W{0,3}$/i;
/** What a select-all puts above each of the reviewer's own messages. */
const SPEAKER = /^(?:ChatGPT|Claude|Gemini|Copilot) said:?$/;
const FINISHED_SENTENCE = /[.!。！][\s*_)]{0,4}$/;

/** Whether the words after a verdict offer other verdicts beside it, as the instructions do. */
export function offersChoice(after: string): boolean {
  const [other] = findVerdictWords(after);
  return other !== undefined && CHOICE.test(after.slice(0, other.start).replace(DECORATION, ''));
}

/** Whether what follows a verdict leaves it standing. ACCEPT is held to more, since a wrong one ends the run. */
export function leavesStanding(verdict: Verdict, after: string, next: string, isLabelled: boolean): boolean {
  const remark = after.replace(DECORATION, '').replace(EARLIER_VERDICT, '');
  if (verdict !== 'ACCEPT') return SET_OFF.test(remark) || (isLabelled && !DENIAL.test(remark));
  const namesOther = findVerdictWords(remark).some(
    ({ meaning, exact, start }) => exact && meaning !== verdict && !isNegated(remark, start),
  );
  const isConditional = affirms(remark.replace(HARMLESS, ''), CONDITIONS) || LATE_CONDITION.test(next);
  return (SET_OFF.test(remark) || TICK.test(after)) && !namesOther && !isConditional;
}

/** Whether a sentence speaks against an ACCEPT that stands elsewhere in the reply. */
export function objects(sentence: string, followsVerdict: boolean): boolean {
  return affirms(sentence.replace(EARLIER_VERDICT, ''), followsVerdict ? [...OBJECTIONS, CHANGE_OF_MIND] : OBJECTIONS);
}

/** Whether the words before a verdict make it someone else's, a later one, or none. */
export function isIndirect(lead: string): boolean {
  return !FINISHED_SENTENCE.test(lead) && !SPEAKER.test(lead) && INDIRECT_LEAD.test(lead);
}

/** Whether a verdict right under this heading is an earlier or a later one. */
export function headsOtherVerdict(heading: string): boolean {
  return INDIRECT_HEADING.test(heading);
}

/** Whether a line introduces someone else's words. */
export function reports(line: string): boolean {
  return REPORTING_VERB.test(line) && !SPEAKER.test(line);
}

function affirms(text: string, patterns: RegExp[]): boolean {
  return patterns.some((pattern) => {
    const match = pattern.exec(text);
    return match !== null && !(NEGATABLE.test(match[0]) && isNegated(text, match.index));
  });
}

function isNegated(text: string, index: number): boolean {
  return NEGATION.test(text.slice(Math.max(0, index - NEGATION_REACH), index));
}
