import { type Claim, claimsFailure, claimsOutput, claimsSuccess, namesError } from './claim.js';
import { scan } from './grammar/scan.js';
import { mayMean } from './hints.js';
import { type Literal, PLACEHOLDER, unmask } from './literals.js';
import { readPassedParts } from './phrases.js';

const HAS_VALUE = new RegExp(`\\d \\w|${PLACEHOLDER}`);
const CLAUSE_END = /[,;—:]/;
const STARTS_WITH_LITERAL = new RegExp(`^${PLACEHOLDER}(?: \\S+)?$`);
const SUBJECT = /[a-z]{4,}/g;
const MAX_LABEL_WORDS = 3;
const NO_DIAGNOSTICS: Claim[] = [
  { kind: 'no-diagnostics', level: 'error' },
  { kind: 'no-diagnostics', level: 'warning', loose: true },
];

/** A sentence or a bracket that demands nothing of any command. `before` is the text in front of a bracket. */
export function readPassingAside(text: string, literals: Literal[], before = ''): Claim[] | undefined {
  const words = scan(text);
  const isOnMiss =
    words.opensWith('if') && (scan(text.split(CLAUSE_END)[0] ?? '').mentions('goesWrong') || words.mentions('givesUp'));
  const isExcuse = words.opensWith('opensLeeway') || (isOnMiss && words.mentions('excuses'));
  if (isExcuse) return [{ kind: 'leeway', text: unmask(text, literals) }];
  return isOnMiss || words.opensWith('opensRemark') || isGloss(text, before) ? [] : undefined;
}

/** A later sentence that tells the executor something, and says nothing more about the result. */
export function readAdvice(sentence: string, literals: Literal[], before: Claim[]): Claim[] | undefined {
  const words = scan(sentence);
  // Where the output is spelt out, "if it is something else, …" adds nothing.
  const isSpeltOut = before.some((claim) => claimsOutput(claim) || claim.kind === 'test-count' || claimsFailure(claim));
  if (words.opensWith('if') && isSpeltOut && !words.mentions('foretells'))
    return words.mentions('excuses') ? [{ kind: 'leeway', text: unmask(sentence, literals) }] : [];
  if (
    words.opensWith('opensOrder') &&
    !words.mentions('demands') &&
    before.some(isClearResult) &&
    !mayMean(sentence, 'exception')
  )
    return [{ kind: 'remark', text: unmask(sentence, literals) }];
  return words.opensWith('opensAdvice') ? explain(sentence, literals, before) : undefined;
}

/**
 * Words that comment on a clear result and ask nothing of the output, as in `PASS (the old callers are unaffected)`.
 * Why a command fails is the point of the check, so words on a failure are a remark only once its error is named.
 */
export function explain(text: string, literals: Literal[], before: Claim[]): Claim[] | undefined {
  if (!before.some(isClearResult) || mayMean(text, 'exception')) return undefined;
  const words = scan(text);
  const remark: Claim = { kind: 'remark', text: unmask(text, literals) };
  const addsResult = () => words.opensWith('and') || STARTS_WITH_LITERAL.test(text) || statesNumber(text);
  if (before.some(claimsFailure))
    return before.some(quotesError) && !addsResult() && !words.mentions('namesOtherOutput') ? [remark] : undefined;
  const isCounted = before.some((claim) => claim.kind === 'test-count' && claim.range.min === claim.range.max);
  if (isCounted && words.is('partOfCount')) return [remark];
  if (words.is('restatesResult') || words.opensWith('opensReason')) return [remark];
  const glossesZero = words.opensWith('denies') && before.at(-1)?.orLine === '0';
  if ((words.mentions('demands') && !glossesZero) || addsResult())
    return before.some(claimsSuccess) ? readPassedParts(words, literals) : undefined;
  const comment = words.mentions('explains') ? remark : { ...remark, ...readSubjects(text, literals) };
  // "No unused imports" may be about what a linter prints.
  return words.mentions('denies') && before.some(claimsSuccess) ? [comment, ...NO_DIAGNOSTICS] : [comment];
}

/** Words that allow more than the result before them. "Or" does so only where it opens an aside. */
export function readAllowance(
  text: string,
  literals: Literal[],
  before: Claim[],
  opensAside: boolean,
): Claim[] | undefined {
  const words = scan(text);
  const allows =
    (opensAside && words.opensWith('opensAlternative')) || (words.is('allows') && !words.mentions('addsStatement'));
  return allows && before.some(isClearResult) ? [{ kind: 'allowance', text: unmask(text, literals) }] : undefined;
}

function readSubjects(text: string, literals: Literal[]): { about: string[]; label?: true } {
  const words: string[] = unmask(text, literals).toLowerCase().match(SUBJECT) ?? [];
  const about = words.filter((word) => !scan(word).is('commonWord') && !scan(word).is('qualifier'));
  const isShort = text.split(' ').length <= MAX_LABEL_WORDS || scan(text).opensWith('denies');
  const isLabel = isShort && !scan(text).mentions('secondStatement');
  return isLabel ? { about, label: true } : { about };
}

function quotesError(claim: Claim): boolean {
  return namesError(claim) && claim.kind !== 'error-sort';
}

/** `PASS once the parser is implemented`: the check runs when the step's work is done. */
export function withoutWhenDone(sentence: string): string {
  return scan(sentence).cuts('whenDone')[0]?.before.trimEnd() || sentence;
}

function isClearResult(claim: Claim): boolean {
  return claim.kind !== 'unread' ? claim.kind !== 'leeway' && claim.kind !== 'allowance' : claim.orLine !== undefined;
}

/** The number of a task or a line is only a reference. */
function statesNumber(text: string): boolean {
  const numbers = scan(text).cuts('amount');
  return numbers.some(({ before }) => !scan(before).mentions('endsInReference'));
}

/** Brackets that only explain the words before them: how the author came by a number, or what silence means. */
function isGloss(text: string, before: string): boolean {
  const gloss = scan(text);
  if (gloss.is('sum')) return HAS_VALUE.test(before);
  const addsClaim = gloss.opensWith('and') || /[,;]/.test(text);
  return gloss.is('whatSilenceMeans') && !addsClaim && scan(before).mentions('endsInSilence');
}
