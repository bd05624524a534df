import { readCauses } from './causes.js';
import { type Claim, claimsFailure, isReadable } from './claim.js';
import { readClause, unread } from './clauses.js';
import { scan } from './grammar/scan.js';
import type { Literal } from './literals.js';
import { readList } from './phrases.js';
import { explain, readAdvice, readAllowance, readPassingAside, withoutWhenDone } from './remarks.js';

/** A stretch of a sentence. An aside is in brackets or after a dash, and so comments on what came before. */
type Part = { text: string; isAside: boolean };

/** Prose is the slowest to read, and lint needs only the first words that cannot be read. */
export type Extent = 'all' | 'to-first-unread';

const SENTENCE_END = /\.(?: |$)|[。\n]/;
const BRACKETS = /(?<![\w.])\((?<aside>[^()]*)\)/g;
const PART_END = /([;—–]| --? |(?<![\w.])\(|(?<!\()\)(?![\w.]))/;
const COLON_AFTER_ASIDE = /^: /;
const COMMA = /、|,(?!\d{3})/;
const ONE_WORD = /^[\w-]+$/;
const NUMBER = /^[v-]?\d+(?:\.\d+)*$/;

/** Reads text whose literals are masked. */
export function readSentences(text: string, literals: Literal[], extent: Extent): Claim[] {
  const leeway: Claim[] = [];
  const withoutPassingAsides = text.replace(BRACKETS, (brackets, aside: string, at: number) => {
    const passing = readPassingAside(aside, literals, text.slice(0, at));
    leeway.push(...(passing ?? []));
    return passing ? '' : brackets;
  });
  const sentences = withoutPassingAsides
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

  const claims: Claim[] = [];
  const stated: string[] = [];
  for (const [index, sentence] of sentences.entries()) {
    const passing = index > 0 && (readPassingAside(sentence, literals) ?? readAdvice(sentence, literals, claims));
    if (!passing) stated.push(sentence);
    claims.push(...(passing || readSentence(withoutWhenDone(sentence), literals, claims, extent)));
    if (isEnough(claims, extent)) break;
  }
  const word = stated.join(' ');
  const isOneWord = ONE_WORD.test(word);
  return [...claims.map((claim, index) => (isOneWord && index === 0 ? { ...claim, word } : claim)), ...leeway];
}

function readSentence(sentence: string, literals: Literal[], earlier: Claim[], extent: Extent): Claim[] {
  const claims: Claim[] = [];
  for (const part of splitParts(sentence)) {
    claims.push(...readPart(part, literals, earlier, claims));
    if (isEnough(claims, extent)) break;
  }
  // In `prints Hello, world` the comma may be part of the text.
  const [first] = claims;
  const isUnquoted = first?.kind === 'text' && literals.length === 0 && !NUMBER.test(first.text);
  return isUnquoted && !isReadable(claims) ? [unread(sentence, literals)] : claims;
}

function isEnough(claims: Claim[], extent: Extent): boolean {
  return extent === 'to-first-unread' && !isReadable(claims);
}

function splitParts(sentence: string): Part[] {
  const parts: Part[] = [];
  let [depth, afterDash] = [0, false];
  sentence.split(PART_END).forEach((piece, index) => {
    const text = piece.replace(COLON_AFTER_ASIDE, '').trim();
    const isSign = index % 2 === 1;
    if (!isSign && text !== '') parts.push({ text, isAside: parts.length > 0 && (depth > 0 || afterDash) });
    if (!isSign || text === ';') return;
    if (text === '(') depth += 1;
    else if (text === ')') depth = Math.max(0, depth - 1);
    else afterDash ||= depth === 0;
  });
  return parts;
}

/** `earlier` holds the claims of other sentences, and `before` those of this one. */
function readPart({ text, isAside }: Part, literals: Literal[], earlier: Claim[], before: Claim[]): Claim[] {
  const clauses = text.split(COMMA).map((clause) => clause.trim());
  const claims: Claim[] = [];
  for (const [index, clause] of clauses.entries()) {
    const inSentence = [...before, ...claims];
    const known = [...earlier, ...inSentence];
    // After words that were not understood, the rest of the sentence may depend on them.
    const isDependent =
      inSentence.at(-1)?.kind === 'unread' || ['remark', 'allowance'].includes(claims.at(-1)?.kind ?? '');
    const rest = index < clauses.length - 1 && !isDependent ? clauses.slice(index).join(', ') : undefined;
    const list = rest && readWithCommas(rest, literals, inSentence);
    if (list) return [...claims, ...list];

    const allowance = !isDependent && readAllowance(clause, literals, known, isAside && index === 0);
    const read = allowance || readClause(clause, literals, known, inSentence.some(claimsFailure));
    const isSure = !isDependent || read.every(({ kind }) => kind === 'exit');
    const explanation = isAside && !(isSure && isReadable(read)) && explain(clause, literals, known);
    claims.push(...(explanation || (isSure ? read : [unread(clause, literals)])));
  }
  return claims;
}

/** "Lint, build and tests pass" and "`a`, `b` do not exist" are one statement each. */
function readWithCommas(text: string, literals: Literal[], before: Claim[]): Claim[] | undefined {
  const words = scan(text);
  if (before.some(claimsFailure)) return readCauses(text, literals, before);
  const [cause] = words.cuts('because');
  const failure = cause && !COMMA.test(cause.before) ? readClause(cause.before.trim(), literals, before, false) : [];
  if (!cause || !failure.some(claimsFailure)) return readList(words.withoutFillers(), literals);
  const causes = isReadable(failure) ? readCauses(cause.after, literals, failure) : undefined;
  return causes && [...failure, ...causes];
}
