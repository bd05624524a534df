import type { Block } from '../../markdown/block.js';
import { readOpening } from '../../parts/sections.js';
import type { Words } from '../place-words.js';
import type { Verdict } from '../schema.js';
import { findingFieldOf, verdictLabelOf } from '../vocabulary.js';
import { isLeadIn } from './quotations.js';
import { type Label, readSentence } from './read-sentence.js';
import { isProse, splitSentences, withoutStruckOut } from './sentences.js';

/** A place where a reply gives a verdict, or announces one that cannot be taken as it stands. */
export interface Statement extends Words {
  /** `undefined` when it is negated, has a condition, or is not one of the three. */
  verdict: Verdict | undefined;
  /** It follows the word "Verdict" or a translation of it. */
  isLabelled: boolean;
}

/** The choices that a label repeats from the instructions. */
const REPEATED_CHOICES = /[(（]ACCEPT ?[/|,] ?REVISE ?[/|,] ?REJECT[)）]/;
const CODE_INDENT = 4;

/** Finds the statements of a verdict: not in a quotation, in code, inside a list item, or in the middle of a sentence. */
export function findStatements(blocks: Block[]): Statement[] {
  const margin = blocks.reduce(
    (least, { kind, indent }) => (kind === 'rule' ? least : Math.min(least, indent)),
    Infinity,
  );
  let above: Label;
  const statements = blocks.flatMap((block, at) => {
    const previous = blocks[at - 1];
    const heading = block.marker || !previous?.marker ? above : undefined;
    const opening = readOpening(block, verdictLabelOf);
    if (opening?.length === block.text.length) above = opening.name;
    else if (!block.marker) above = undefined;
    const isNested = block.indent >= margin + (block.depth > 0 ? 2 : CODE_INDENT);
    if (!isProse(block) || isUnticked(block) || (isNested && !heading)) return [];
    const found = readStatements(block, heading, blocks[at + 1]?.text ?? '');
    return found.length > 0 && !heading && previous && isLeadIn(previous, block) ? [] : found;
  });
  return withoutLegend(statements);
}

function isUnticked({ lines, offset }: Block): boolean {
  return lines[0]?.text.slice(0, offset).includes('[ ]') === true;
}

/** Three lines that explain the three verdicts in turn repeat the instructions. */
function withoutLegend(statements: Statement[]): Statement[] {
  const explains = (statement: Statement | undefined, verdict: Verdict) =>
    statement?.block.text.replaceAll('*', '').startsWith(`${verdict}: `);
  const start = statements.findIndex(
    (statement, at) => explains(statement, 'REVISE') && explains(statements[at + 1], 'REJECT'),
  );
  if (start < 0) return statements;
  return explains(statements[start - 1], 'ACCEPT') ? statements.toSpliced(start - 1, 3) : statements;
}

function readStatements(block: Block, heading: Label, nextLine: string): Statement[] {
  const line = withoutStruckOut(block.text).replace(REPEATED_CHOICES, ({ length }) => ' '.repeat(length));
  const sentences = splitSentences(line);
  const isDetail = block.marker !== '' || readOpening(block, findingFieldOf) !== undefined;
  return sentences.slice(0, isDetail ? 1 : undefined).flatMap(({ text, index }, at) => {
    const found = readSentence(text, at === 0 ? heading : undefined, sentences[at + 1]?.text ?? nextLine);
    if (!found) return [];
    const { verdict, label, start, end, isLast } = found;
    const isAside = !label && (block.marker !== '' || text.startsWith('|') || (at > 0 && !isLast));
    if (isAside) return [];
    return [{ verdict, isLabelled: label === 'verdict', block, index: index + start, length: end - start }];
  });
}
