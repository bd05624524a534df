import type { ParseOptions } from '../diagnostic.js';
import { type Block, positionOf } from '../markdown/block.js';
import { mayWrapDocument } from '../markdown/paste/wrapper.js';
import { readSource, type Source } from '../markdown/source.js';
import { readOpening } from '../parts/sections.js';
import { findPlan } from '../plan/find.js';
import { isDropLine, readDrops, splitOffDrops } from './drops.js';
import { type FindingReading, readFindings } from './findings/read-findings.js';
import { type IdLine, readIdLine, splitOffIds } from './review-id.js';
import { findMentions } from './verdict/mentions.js';
import { markQuotations } from './verdict/quotations.js';
import { hasProminent } from './verdict/settle.js';
import { findStatements, type Statement } from './verdict/statements.js';
import { cue, findVerdictWords, replySectionOf, verdictLabelOf } from './vocabulary.js';

/** A text as a plan, if it holds one, and what is said around it. */
export interface Message {
  source: Source;
  /** The blocks outside the plan. */
  blocks: Block[];
  ids: IdLine[];
  dropLines: Block[];
  statements: Statement[];
  findings: FindingReading[];
  plan: { source: Source; index: number } | undefined;
}

const MAX_LINES_IN_PLACE_OF_PLAN = 3;
const WRAPPER = /^\s*(?:````|```(?:markdown|md)\b)/;
const MAX_CLOSING_LINES = 5;
const MAX_LINES_AROUND_FENCE = 4;

/** Sets the plan apart from the rest, so that nothing inside it is taken for a verdict or a finding. */
export function splitMessage(given: Source, options?: ParseOptions): Message {
  const message = splitOffPlan(given, options);
  return message.plan || message.statements.length > 0 ? message : (openFence(given) ?? message);
}

function splitOffPlan(given: Source, options?: ParseOptions): Message {
  const found = findPlan(given, options);
  if (!found) return readAround(given, given.blocks);
  const { source, index } = found;
  const end = findClosingLines(source.blocks, findClosingVerdict(source.blocks, index));
  const plan = { source: { ...source, blocks: source.blocks.slice(0, end) }, index };
  const message = readAround(source, [...source.blocks.slice(0, index), ...source.blocks.slice(end)]);
  const accepts = message.statements.some(({ verdict }) => verdict === 'ACCEPT');
  if (accepts && isDeclined(source.blocks.slice(index + 1, end))) return message;
  const mentions = findMentions(message.blocks, message.statements, message.findings.length > 0);
  return { ...message, statements: [...message.statements, ...mentions], plan };
}

/** Whether only a remark such as "Not needed" stands under the title of a plan. */
function isDeclined(body: Block[]): boolean {
  const isRemark = ({ kind }: Block) => kind === 'text' || kind === 'rule';
  return body.length > 0 && body.length <= MAX_LINES_IN_PLACE_OF_PLAN && body.every(isRemark);
}

/** Whether a message answers a review, even if it forgets the verdict. A report that only lists findings does not. */
export function isReply({ blocks, dropLines, statements, findings, plan }: Message): boolean {
  if (plan && readDrops(dropLines).value?.length) return true;
  const namesVerdict = ({ text }: Block) => findVerdictWords(text).some(({ exact }) => exact);
  const isOtherPage = blocks[0]?.level === 1 && !cue('review').has(blocks[0].text);
  if (isOtherPage && !plan && !statements.some(({ block }) => namesVerdict(block))) return false;
  const rated = findings.filter(({ isUnrated }) => !isUnrated);
  if (statements.length > 0) return rated.length > 0 || hasProminent(statements, blocks) || plan !== undefined;
  return rated.some(({ value }) => value.location && value.fix) || (rated.length > 0 && blocks.some(namesVerdict));
}

function readAround(source: Source, around: Block[]): Message {
  const { ids, rest } = splitOffIds(markQuotations(around));
  const { dropLines, rest: blocks } = splitOffDrops(rest);
  const statements = findStatements(blocks);
  const findings = readFindings(blocks, new Set(statements.map(({ block }) => block)));
  return { source, blocks, ids, dropLines, statements, findings, plan: undefined };
}

/** Where a verdict that was put after the plan starts; the number of blocks if there is none. */
function findClosingVerdict(blocks: Block[], planStart: number): number {
  const from = Math.max(
    planStart,
    blocks.length - MAX_CLOSING_LINES,
    blocks.findLastIndex((block) => block.depth > 0) + 1,
  );
  const start = blocks.findIndex((block, at) => {
    const previous = blocks[at - 1];
    if (at < from || previous?.kind === 'heading') return false;
    const rest = blocks.slice(at);
    const [first] = findStatements(rest);
    const isApart = block.gap > 0 || previous?.kind === 'rule';
    const opens = (isApart && first?.block === block) || readOpening(block, verdictLabelOf)?.name === 'verdict';
    const isWritten = findVerdictWords(first?.block.text ?? '').some(({ exact }) => exact);
    return opens && isWritten && rest.slice(1).every(({ kind }) => kind !== 'heading');
  });
  return start < 0 ? blocks.length : start;
}

/** Where the lines with the review's id or a drop start that stand right before `end`. A list item is the plan's own. */
function findClosingLines(blocks: Block[], end: number): number {
  const isId = (block: Block) => readIdLine(block)?.length === block.text.length;
  const isReplyLine = (block: Block) => !block.marker && (isId(block) || isDropLine(block, { inPlan: true }));
  return blocks.slice(0, end).findLastIndex((block) => !isReplyLine(block)) + 1;
}

/** A reply in a fence after a line of chat. A plain fence with no findings in it may be a log, and stays code. */
function openFence(source: Source): Message | undefined {
  const [fence, ...others] = source.blocks.filter(({ kind, marker }) => kind !== 'text' || marker);
  if (fence?.kind !== 'code' || others.length > 0 || !mayWrapDocument(fence.info)) return undefined;
  if (source.blocks.length > MAX_LINES_AROUND_FENCE + 1) return undefined;
  const opened = readSource(source.text, [positionOf(fence).line]);
  const message = splitOffPlan(opened);
  const hasFindings = message.findings.length > 0 || opened.blocks.some((block) => readOpening(block, replySectionOf));
  return hasFindings || WRAPPER.test(fence.lines[0]?.text ?? '') ? message : undefined;
}
