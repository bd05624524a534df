import type { Block } from '../../markdown/block.js';
import { maskCode } from '../../markdown/inline.js';
import { readLabel } from '../../markdown/label.js';
import { readOpening } from '../parts/sections.js';
import { isIndirect, leavesStanding, offersChoice, reports } from './hedges.js';
import type { Verdict } from './schema.js';
import { findingFieldOf, findVerdictWords, verdictLabelOf } from './vocabulary.js';

/** A place where a reply gives a verdict, or announces one that cannot be taken as it stands. */
export interface Statement {
  /** `undefined` when it is negated, has a condition, or is not one of the three. */
  verdict: Verdict | undefined;
  /** It follows the word "Verdict" or a translation of it. */
  isLabelled: boolean;
  block: Block;
  index: number;
}

type Label = ReturnType<typeof verdictLabelOf>;

const QUOTATION = /"[^"]{0,500}"|“[^”]{0,500}”|「[^」]{0,500}」/g;
const SENTENCE_END = /(?<=[.!][*_]{0,2}\s|[。！])/;
const JOINING_WORD = /(?: is|[은는はが为為是])[\s*_:：`]{0,8}$/;
const WORDLESS = /^[^\p{L}\p{N}`]*$/u;
const QUOTING_MARK = /["“‘'「<~]|^\W{0,4}`.*\p{L}/u;
const TRAILING_MARKS = /^[\s*_.!。]*$/;
/** A table's last border, and the choices that a label repeats. */
const NOT_SAID = /\|$|[(（]ACCEPT ?[/|,] ?REVISE ?[/|,] ?REJECT[)）]/g;
const CODE_INDENT = 4;
const MAX_LABEL_LENGTH = 80;

/** Finds the statements of a verdict: not in a quotation, in code, inside a list item, or in the middle of a sentence. */
export function findStatements(blocks: Block[]): Statement[] {
  const margin = blocks.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  let above: Label;
  // A fence that may hold a document is read as two rules around its content.
  let isReported = false;
  return blocks.flatMap((block, at) => {
    const previous = blocks[at - 1];
    const heading = block.marker || !previous?.marker ? above : undefined;
    const opening = readOpening(block, verdictLabelOf);
    if (opening?.length === block.text.length) above = opening.name;
    else if (!block.marker) above = undefined;
    const isNested = block.indent >= margin + (block.depth > 0 ? 2 : CODE_INDENT);
    if (block.kind === 'rule') isReported = previous !== undefined && reports(previous.text);
    if (block.kind === 'code' || block.quoted || isReported || isUnticked(block) || (isNested && !heading)) return [];
    if (!heading && previous?.kind === 'text' && !previous.marker && isLeadIn(previous, block)) return [];
    return readStatements(block, heading, blocks[at + 1]?.text ?? '');
  });
}

function isUnticked({ lines, offset }: Block): boolean {
  return lines[0]?.text.slice(0, offset).includes('[ ]') === true;
}

function isLeadIn(previous: Block, block: Block): boolean {
  const leadsOn = block.continues || previous.text.endsWith(':');
  return leadsOn && !readOpening(previous, findingFieldOf) && isIndirect(previous.text);
}

function readStatements(block: Block, heading: Label, nextLine: string): Statement[] {
  const sentences = splitSentences(block.text.replace(NOT_SAID, (marks) => ' '.repeat(marks.length)));
  const isDetail = block.marker !== '' || readOpening(block, findingFieldOf) !== undefined;
  return sentences.slice(0, isDetail ? 1 : undefined).flatMap(({ text, index }, at) => {
    const label = at === 0 ? heading : undefined;
    const found = readSentence(text, label, sentences[at + 1]?.text ?? nextLine);
    if (!found) return [];
    const isAside = !found.label && (block.marker !== '' || (at > 0 && !TRAILING_MARKS.test(found.after)));
    return isAside
      ? []
      : [{ verdict: found.verdict, isLabelled: found.label === 'verdict', block, index: index + found.start }];
  });
}

function readSentence(text: string, heading: Label, next: string) {
  const [word] = findVerdictWords(text);
  const after = text.slice(word?.end ?? text.length);
  if (offersChoice(after)) return undefined;
  const before = text.slice(0, word?.start ?? 0);
  if (word && before.length <= MAX_LABEL_LENGTH && !QUOTING_MARK.test(before)) {
    const isAlone = WORDLESS.test(heading ? before.replace('`', '') : before);
    const label = isAlone ? heading : verdictLabelOf(before.replace(JOINING_WORD, ''));
    const isVerdict = label === 'verdict' || (word.exact && (isAlone || label));
    if (isVerdict && leavesStanding(word.meaning, after, next))
      return { verdict: word.meaning, label, start: word.start, after };
  }
  const own = readLabel(text);
  const announces = own && own.length < text.length && verdictLabelOf(own.name) === 'verdict';
  const label: Label = 'verdict';
  return announces || (heading === 'verdict' && word?.exact)
    ? { verdict: undefined, label, start: 0, after }
    : undefined;
}

/** The sentences of a line. None ends inside code or quotation marks. */
function splitSentences(line: string): { text: string; index: number }[] {
  const masked = maskCode(line).replace(QUOTATION, (quotation) => '\0'.repeat(quotation.length));
  let end = 0;
  return masked.split(SENTENCE_END).map(({ length }) => {
    end += length;
    return { text: line.slice(end - length, end).trimEnd(), index: end - length };
  });
}
