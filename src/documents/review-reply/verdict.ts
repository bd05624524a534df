import { type Block, positionOf } from '../../markdown/block.js';
import { readTitle } from '../../markdown/label.js';
import { trimBlocks } from '../../markdown/slice.js';
import { error, place, type Reading } from '../parts/reading.js';
import { readOpening } from '../parts/sections.js';
import type { Verdict } from './schema.js';
import { findObjection, type Statement } from './statements.js';
import { findingFieldOf } from './vocabulary.js';

const FORM = 'on a line of its own and with no condition: "Verdict: ACCEPT", "Verdict: REVISE" or "Verdict: REJECT".';
const MAX_SIGN_OFF_LINES = 3;

const MISSING = error('missing-verdict', 'The reply gives no verdict.', `Add one ${FORM}`);
const UNCLEAR = error('unclear-verdict', 'This is not plainly ACCEPT, REVISE or REJECT.', `Give the verdict ${FORM}`);
const QUALIFIED = error(
  'unclear-verdict',
  'The verdict is ACCEPT, but this sentence takes it back or sets a condition.',
  'Remove the sentence, or change the verdict to REVISE and add a fix plan.',
);

/** The one verdict that the statements give. Any doubt counts against ACCEPT, and only against it. */
export function settleVerdict(statements: Statement[], blocks: Block[]): Reading<Verdict> {
  const given = statements.filter(({ verdict }) => verdict);
  const [first] = given;
  const doubt = statements.find(({ verdict }) => !verdict);
  const refuse = (fault: typeof MISSING, at?: Pick<Statement, 'block' | 'index'>) => ({
    value: undefined,
    diagnostics: [at ? place(fault, at.block, at.index) : place(fault, blocks.at(-1))],
  });
  if (!first) return refuse(doubt ? UNCLEAR : MISSING, doubt);
  const other = given.find(({ verdict }) => verdict !== first.verdict);
  if (other) {
    const message = `This says ${other.verdict}, but line ${positionOf(first.block).line} says ${first.verdict}.`;
    return refuse(error('conflicting-verdicts', message, `Give one verdict only, ${FORM}`), other);
  }
  const settled = { value: first.verdict, diagnostics: [] };
  if (first.verdict !== 'ACCEPT') return settled;
  if (doubt || !hasProminent(given, blocks)) return refuse(UNCLEAR, doubt ?? first);
  const objection = findObjection(blocks, first);
  return objection ? refuse(QUALIFIED, objection) : settled;
}

/** Whether a statement is labelled, is a bold line, opens the text or closes it. A bare word elsewhere may be about anything. */
export function hasProminent(statements: Statement[], blocks: Block[]): boolean {
  const kept = trimBlocks(blocks).filter(({ kind }) => kind !== 'rule');
  const first = kept.findIndex((block) => (readTitle(block)?.style ?? 'bare') === 'bare');
  const opening = new Set(kept.slice(0, first < 0 ? undefined : first + 1));
  const last = kept.findLastIndex(
    (block) => block.kind !== 'text' || block.marker || readOpening(block, findingFieldOf),
  );
  const closing = new Set(kept.slice(Math.max(last, kept.length - 1 - MAX_SIGN_OFF_LINES, 0)));
  return statements.some(
    ({ isLabelled, block }) =>
      isLabelled || readTitle(block)?.style === 'bold' || opening.has(block) || closing.has(block),
  );
}
