import type { Block } from '../../markdown/block.js';
import { maskCode } from '../../markdown/inline.js';
import { readLabel, readTitle } from '../../markdown/label.js';
import { readOpening } from '../parts/sections.js';
import { headsOtherVerdict, isIndirect, leavesStanding, objects, offersChoice } from './hedges.js';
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
const CLAUSE_END = /[,，、]|\b(?:so|therefore)\b/i;
const JOINING_WORD = /(?: is|[은는はが为為是])[\s*_:：`]{0,8}$/;
const WORDLESS = /^[^\p{L}\p{N}`]*$/u;
const QUOTING_MARK = /["“‘「<~]|(?<!\w)'|^[+/-]|^\W{0,4}`.*\p{L}/u;
const TRAILING_MARKS = /^[\s*_.!。]*$/;
const PAST_PARTICIPLE = /^(?:ACCEPT|REJECT)ED$/;
/** The choices that a label repeats from the instructions. */
const REPEATED_CHOICES = /[(（]ACCEPT ?[/|,] ?REVISE ?[/|,] ?REJECT[)）]/;
const ENDS_IN_COLON = /[:：]\*{0,2}$/;
/** What a select-all leaves of a heading. */
const FEW_WORDS = /^[\w ]{1,30}$/;
const CODE_INDENT = 4;
const MAX_LABEL_LENGTH = 80;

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
    if (!heading && previous && isLeadIn(previous, block)) return [];
    return readStatements(block, heading, blocks[at + 1]?.text ?? '');
  });
  return withoutLegend(statements);
}

/** The first sentence that speaks against the ACCEPT of `statement`. */
export function findObjection(blocks: Block[], statement: Statement): Pick<Statement, 'block' | 'index'> | undefined {
  const stated = blocks.indexOf(statement.block);
  for (const [at, block] of blocks.entries()) {
    const index = isProse(block) ? locateObjection(block.text, at >= stated) : undefined;
    if (index !== undefined) return { block, index };
  }
  return undefined;
}

/** Where the first sentence of a line starts that speaks against an ACCEPT. */
export function locateObjection(line: string, followsVerdict = false): number | undefined {
  return splitSentences(maskQuoted(line)).find(({ text }) => objects(text, followsVerdict))?.index;
}

function isProse({ kind, quoted }: Block): boolean {
  return kind !== 'code' && !quoted;
}

function isUnticked({ lines, offset }: Block): boolean {
  return lines[0]?.text.slice(0, offset).includes('[ ]') === true;
}

function isLeadIn(previous: Block, block: Block): boolean {
  const isHeading = (readTitle(previous)?.style ?? 'bare') !== 'bare' || FEW_WORDS.test(previous.text);
  if (isHeading && headsOtherVerdict(previous.text)) return true;
  if (previous.kind !== 'text' || previous.marker || readOpening(previous, findingFieldOf)) return false;
  // After a select-all every line continues the one above, but a labelled verdict starts a sentence of its own.
  const leadsOn = ENDS_IN_COLON.test(previous.text) || (block.continues && !readOpening(block, verdictLabelOf));
  return leadsOn && isIndirect(splitSentences(previous.text).at(-1)?.text ?? '');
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
  const sentences = splitSentences(block.text.replace(REPEATED_CHOICES, ({ length }) => ' '.repeat(length)));
  const isDetail = block.marker !== '' || readOpening(block, findingFieldOf) !== undefined;
  return sentences.slice(0, isDetail ? 1 : undefined).flatMap(({ text, index }, at) => {
    const label = at === 0 ? heading : undefined;
    const found = readSentence(text, label, sentences[at + 1]?.text ?? nextLine);
    if (!found) return [];
    const isAside =
      !found.label && (block.marker !== '' || text.startsWith('|') || (at > 0 && !TRAILING_MARKS.test(found.after)));
    return isAside
      ? []
      : [{ verdict: found.verdict, isLabelled: found.label === 'verdict', block, index: index + found.start }];
  });
}

function readSentence(text: string, heading: Label, next: string) {
  const [word] = findVerdictWords(text);
  const after = text.slice(word?.end ?? text.length);
  if (word && offersChoice(after)) return undefined;
  const before = text.slice(0, word?.start ?? 0);
  if (word && before.length <= MAX_LABEL_LENGTH && !QUOTING_MARK.test(before)) {
    const isAlone = WORDLESS.test(heading ? before.replace('`', '') : before);
    // Under "Verdict", a sentence may lead up to a word that ends no run.
    const isLedUpTo = heading === 'verdict' && word.exact && word.meaning !== 'ACCEPT' && !isIndirect(before);
    const label = isAlone || (isLedUpTo && TRAILING_MARKS.test(after)) ? heading : readLeadingLabel(before);
    const isInCapitals = word.exact || PAST_PARTICIPLE.test(text.slice(word.start, word.end));
    const isVerdict = label === 'verdict' || (isInCapitals && (isAlone || label));
    if (isVerdict && leavesStanding(word.meaning, after, next, label === 'verdict'))
      return { verdict: word.meaning, label, start: word.start, after };
  }
  const own = readLabel(text);
  const named = own && own.length < text.length ? verdictLabelOf(own.name) : undefined;
  const announces = named === 'verdict' || (named && word?.exact && WORDLESS.test(before.slice(own?.length)));
  const label: Label = 'verdict';
  return announces || (heading === 'verdict' && word?.exact)
    ? { verdict: undefined, label, start: 0, after }
    : undefined;
}

/** The label that ends `before`, as in `Verdict:` or `Given all this, my verdict is`. */
function readLeadingLabel(before: string): Label {
  const whole = verdictLabelOf(before.replace(JOINING_WORD, ''));
  if (whole) return whole;
  const clause = before.split(CLAUSE_END).at(-1) ?? '';
  if (isIndirect(before) || headsOtherVerdict(before)) return undefined;
  return verdictLabelOf(clause.replace(JOINING_WORD, ''));
}

/** The sentences of a line. None ends inside code or quotation marks. */
function splitSentences(line: string): { text: string; index: number }[] {
  let end = 0;
  return maskQuoted(line)
    .split(SENTENCE_END)
    .map(({ length }) => {
      end += length;
      return { text: line.slice(end - length, end).trimEnd(), index: end - length };
    });
}

function maskQuoted(line: string): string {
  return maskCode(line).replace(QUOTATION, ({ length }) => '\0'.repeat(length));
}
