import { readLabel } from '../../markdown/label.js';
import type { Word } from '../../parts/words.js';
import type { Verdict } from '../schema.js';
import { cue, findVerdictWords, verdictLabelOf } from '../vocabulary.js';
import { leavesStanding, setsCondition } from './conditions.js';
import { isIndirect } from './quotations.js';
import { blankQuoted, findNamedVerdicts, offersChoice, splitClauses } from './sentences.js';

export type Label = ReturnType<typeof verdictLabelOf>;

/** What one sentence says of the verdict, at `text.slice(start, end)`. */
interface Said {
  verdict: Verdict | undefined;
  label: Label;
  start: number;
  end: number;
  /** No word follows it. */
  isLast: boolean;
}

const WORDLESS = /^[^\p{L}\p{N}`]*$/u;
const QUOTING_MARK = /["“‘「<~]|(?<!\w)'|^[+/-]|^\W{0,4}`.*\p{L}/u;
const TRAILING_MARKS = /^[\s*_.!。)）]*$/;
/** Between a word and its translation, as in `통과 (ACCEPT)` and `ACCEPT / 通过`. */
const BEFORE_TRANSLATION = /^[\s*_`]{0,6}[(（/][\s*_`]{0,4}$/;
const MAX_LEAD_LENGTH = 80;

/** Reads a sentence, which may stand under a heading that is a label. */
export function readSentence(text: string, heading: Label, next: string): Said | undefined {
  const word = joinTranslation(text, findVerdictWords(text));
  if (word && offersChoice(word.meaning, text.slice(word.end))) return undefined;
  const plain = word && readPlainVerdict(text, word, heading, next);
  if (plain) return plain;
  const own = readLabel(text);
  const ownLabel = own && own.length < text.length ? verdictLabelOf(own.name) : undefined;
  const followsLabel = word?.exact && WORDLESS.test(text.slice(own?.length, word.start));
  const announces = ownLabel === 'verdict' || (ownLabel && followsLabel) || (heading === 'verdict' && word?.exact);
  if (!announces) return undefined;
  return readLedUpTo(text, next) ?? { verdict: undefined, label: 'verdict', start: 0, end: text.length, isLast: true };
}

/** The first verdict word. With the protocol's own word in brackets beside it, the two are one, and mean that. */
function joinTranslation(text: string, [first, second]: Word<Verdict>[]): Word<Verdict> | undefined {
  if (!first || !second || first.exact === second.exact) return first;
  const agree = (first.meaning === 'ACCEPT') === (second.meaning === 'ACCEPT');
  if (!agree || !BEFORE_TRANSLATION.test(text.slice(first.end, second.start))) return first;
  return { meaning: (first.exact ? first : second).meaning, start: first.start, end: second.end, exact: true };
}

/** A word that stands alone or right after a label. The weaker the label, the more the word must stand out. */
function readPlainVerdict(text: string, word: Word<Verdict>, heading: Label, next: string): Said | undefined {
  const { meaning, start, end } = word;
  const [before, written, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  if (before.length > MAX_LEAD_LENGTH || QUOTING_MARK.test(before)) return undefined;
  const isAlone = WORDLESS.test(heading ? before.replace('`', '') : before);
  const label = isAlone ? heading : readLeadingLabel(before);
  const isInCapitals = word.exact || (written === written.toUpperCase() && written !== written.toLowerCase());
  const isVerdict = label === 'verdict' || label === 'conclusion' || (isInCapitals && (isAlone || label));
  if (!isVerdict || !leavesStanding(meaning, { after, next }, label === 'verdict')) return undefined;
  return { verdict: meaning, label, start, end, isLast: TRAILING_MARKS.test(after) };
}

/** Under the label "Verdict", a sentence may lead up to a word that ends no run: "Not ready yet, so REVISE". */
function readLedUpTo(text: string, next: string): Said | undefined {
  const [word, other] = findNamedVerdicts(blankQuoted(text));
  if (!word || other || word.meaning === 'ACCEPT' || cue('forecast').has(text.slice(0, word.start))) return undefined;
  if (!leavesStanding(word.meaning, { after: text.slice(word.end), next }, false)) return undefined;
  return { verdict: word.meaning, label: 'verdict', start: word.start, end: word.end, isLast: true };
}

/** The label that ends `before`, as in `Verdict:`, `Given all this, my verdict is` or `All good —`. */
function readLeadingLabel(before: string): Label {
  const lead = before.slice(0, cue('copula').closing(before)?.start);
  const whole = verdictLabelOf(before) ?? verdictLabelOf(lead);
  if (whole || isIndirect(before)) return whole;
  const [clause = '', earlier = ''] = splitClauses(lead).toReversed();
  if (WORDLESS.test(clause)) return cue('praise').has(earlier) && !setsCondition(before) ? 'status' : undefined;
  return verdictLabelOf(clause.slice(cue('therefore').find(clause).at(-1)?.end));
}
