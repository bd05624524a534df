import type { Found } from '../../../text/phrase-search.js';
import type { Block } from '../../markdown/block.js';
import { blankCode } from '../../markdown/inline.js';
import type { Word } from '../../parts/words.js';
import type { Verdict } from '../schema.js';
import { cue, findVerdictWords } from '../vocabulary.js';

/** A part of a line, which starts at `index`. */
export interface Sentence {
  text: string;
  index: number;
}

const QUOTATION = /"[^"]{0,500}"|“[^”]{0,500}”|「[^」]{0,500}」|«[^»]{0,500}»/g;
const STRUCK_OUT = /~~[^~]{1,500}~~/g;
const SENTENCE_END = /(?<=[.!][*_]{0,2}\s|[。！])/;
const CLAUSE_END = /[,，、;；—–(（]| - /;
/** How far around a word its clause is read. It keeps a line of any length at linear cost. */
const REACH = 150;
const CHOICE = /^[\s*_`(（]{0,6}(?:[/|,、]|or\b)[\s*`]{0,4}$/i;

export function isProse({ kind, quoted }: Block): boolean {
  return kind !== 'code' && !quoted;
}

/** The sentences of a line. None ends inside code or quotation marks. */
export function splitSentences(line: string): Sentence[] {
  let end = 0;
  return blankQuoted(line)
    .split(SENTENCE_END)
    .map(({ length }) => {
      end += length;
      return { text: line.slice(end - length, end).trimEnd(), index: end - length };
    });
}

/** The line with code and quotations blanked, since they are not what its writer says. */
export function blankQuoted(line: string): string {
  return withoutStruckOut(blankCode(line)).replace(QUOTATION, ({ length }) => '\0'.repeat(length));
}

export function withoutStruckOut(line: string): string {
  return line.replace(STRUCK_OUT, ({ length }) => ' '.repeat(length));
}

export function splitClauses(sentence: string): string[] {
  return sentence.split(CLAUSE_END);
}

/** The words before and after a phrase that are in its own clause. */
function clauseAround(sentence: string, { start, end }: Found): { before: string; after: string } {
  const before = splitClauses(textBefore(sentence, start)).at(-1) ?? '';
  const [after = ''] = splitClauses(sentence.slice(end, end + REACH));
  const [contrastBefore, contrastAfter] = [cue('contrast').find(before).at(-1), cue('contrast').find(after)[0]];
  return { before: before.slice(contrastBefore?.end), after: after.slice(0, contrastAfter?.start) };
}

export function textBefore(sentence: string, index: number): string {
  return sentence.slice(Math.max(0, index - REACH), index);
}

export function isDenied(sentence: string, phrase: Found, cues = cue): boolean {
  const { before, after } = clauseAround(sentence, phrase);
  return cues('negation').has(before) || cues('closingNegation').has(after);
}

/** The verdicts that a sentence names in capitals, unless it denies them, looks back on them or offers a choice. */
export function findNamedVerdicts(sentence: string): Word<Verdict>[] {
  const words = findVerdictWords(sentence).filter(({ exact }) => exact);
  const isChoice = (word?: Found, next?: Found) => word && next && CHOICE.test(sentence.slice(word.end, next.start));
  return words.filter((word, at) => {
    if (isChoice(words[at - 1], word) || isChoice(word, words[at + 1])) return false;
    const { before, after } = clauseAround(sentence, word);
    return !isDenied(sentence, word) && !cue('past').has(`${before} ${after}`);
  });
}

/** Whether the words after a verdict offer another verdict beside it, as the instructions do. */
export function offersChoice(verdict: Verdict, after: string): boolean {
  const [other] = findVerdictWords(after);
  return other !== undefined && other.meaning !== verdict && CHOICE.test(after.slice(0, other.start));
}

/** Whether a clause of the sentence opens with words such as "Wait" or "On second thought". */
export function takesBack(sentence: string): boolean {
  return splitClauses(sentence).some((clause) => cue('correction').opening(clause));
}
