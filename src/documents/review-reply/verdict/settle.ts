import { type Block, positionOf } from '../../markdown/block.js';
import { readTitle } from '../../markdown/label.js';
import { trimBlocks } from '../../markdown/slice.js';
import { error, type Fault, place, type Reading } from '../../parts/reading.js';
import { readOpening } from '../../parts/sections.js';
import { placeWords, type Words } from '../place-words.js';
import { cue, findingFieldOf, verdictLabelOf } from '../vocabulary.js';
import { findObjection } from './objections.js';
import { blankQuoted, isProse, splitSentences, takesBack } from './sentences.js';
import type { Statement } from './statements.js';

const FORM = 'on a line of its own and with no condition: "Verdict: ACCEPT", "Verdict: REVISE" or "Verdict: REJECT".';
const MAX_SIGN_OFF_LINES = 3;

const MISSING = error('missing-verdict', 'The reply gives no verdict.', `Add one ${FORM}`);
const UNCLEAR = error('unclear-verdict', 'This is not plainly ACCEPT, REVISE or REJECT.', `Give the verdict ${FORM}`);
const QUALIFIED = error(
  'unclear-verdict',
  'The verdict is ACCEPT, but this sentence takes it back, sets a condition or asks for a change first.',
  'Remove the sentence, or change the verdict to REVISE and add a fix plan.',
);

/** The statement that is the reply's verdict. Any doubt counts against ACCEPT, and only against it. */
export function settleVerdict(all: Statement[], allBlocks: Block[]): Reading<Statement> {
  const { statements, blocks } = dropCorrected(all, allBlocks);
  const given = statements.filter(({ verdict }) => verdict);
  const [first] = given;
  const doubt = statements.find(({ verdict }) => !verdict);
  if (!first)
    return doubt ? refuse(UNCLEAR, doubt) : { value: undefined, diagnostics: [place(MISSING, blocks.at(-1))] };
  const other = given.find(({ verdict }) => verdict !== first.verdict);
  if (other) {
    const message = `This says ${other.verdict}, but line ${positionOf(first.block).line} says ${first.verdict}.`;
    return refuse(error('conflicting-verdicts', message, `Give one verdict only, ${FORM}`), other);
  }
  const settled = { value: given.at(-1), diagnostics: [] };
  if (first.verdict !== 'ACCEPT') return settled;
  if (doubt || !hasProminent(given, blocks)) return refuse(UNCLEAR, doubt ?? first);
  const objection = findObjection(blocks, first);
  return objection ? refuse(QUALIFIED, { ...objection, length: objection.text.length }) : settled;
}

function refuse(fault: Fault, words: Words): Reading<Statement> {
  return { value: undefined, diagnostics: [placeWords(fault, words)] };
}

/**
 * Leaves out what the last verdict replaces: it follows words such as "Wait, I misread that", or sums up the verdicts
 * of the parts. ACCEPT replaces another verdict only as a correction, under a label such as "Corrected verdict".
 */
function dropCorrected(statements: Statement[], blocks: Block[]): { statements: Statement[]; blocks: Block[] } {
  const last = statements.at(-1);
  const replacedAt = statements.findLastIndex(({ verdict }) => verdict !== last?.verdict);
  const [replaced, next] = [statements[replacedAt], statements[replacedAt + 1]];
  if (!last || !replaced || !next?.verdict) return { statements, blocks };
  const [from, to] = [blocks.indexOf(replaced.block), blocks.indexOf(next.block)];
  const between = blocks.slice(from, to + 1).filter((block) => isProse(block) && block.depth === 0);
  const isCorrected = between.some((block) =>
    splitSentences(blankQuoted(block.blanked)).some(
      ({ text, index }) => (block !== replaced.block || index > replaced.index) && takesBack(text),
    ),
  );
  const sumsUp = [last.block, blocks[blocks.indexOf(last.block) - 1]].some((block) => block && isSummingUp(block));
  const saysItReplaces = next.isLabelled && (sumsUp || takesBack(next.block.text));
  const replaces = next.verdict === 'ACCEPT' ? isCorrected && saysItReplaces : isCorrected || sumsUp;
  if (!replaces) return { statements, blocks };
  return { statements: statements.slice(replacedAt + 1), blocks: blocks.filter((block) => block !== replaced.block) };
}

function isSummingUp(block: Block): boolean {
  return readOpening(block, verdictLabelOf) !== undefined && cue('summingUp').opening(block.text) !== undefined;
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
