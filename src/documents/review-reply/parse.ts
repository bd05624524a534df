import type { Diagnostic, ParseOptions, ParseResult } from '../diagnostic.js';
import { error, parseWith, place, type Reading, warning } from '../parts/reading.js';
import { type PlanReading, readPlan } from '../plan/read.js';
import { isReviewRequest } from '../review-request/recognise.js';
import { readDrops } from './drops.js';
import { describeMissingPlan } from './missing-plan.js';
import { placeWords } from './place-words.js';
import { settleId } from './review-id.js';
import type { ReviewReply, Verdict } from './schema.js';
import { type Message, splitMessage } from './split.js';
import { settleVerdict } from './verdict/settle.js';
import type { Statement } from './verdict/statements.js';

const OWN_REQUEST = error(
  'wrong-document',
  'This is a Code Review Request, not the reply to one.',
  "Send it to the reviewer, and copy the reviewer's reply alone.",
);
const UNRATED = warning(
  'missing-severity',
  'This finding has no known severity, and is read as MEDIUM.',
  'Give it one of BLOCKER, HIGH, MEDIUM or LOW.',
);
const ACCEPT_WITH_PLAN = error(
  'contradiction',
  'The verdict is ACCEPT, but the reply also holds a plan.',
  'Remove the plan, or change the verdict to REVISE.',
);
const ACCEPT_WITH = {
  BLOCKER: error(
    'contradiction',
    'The verdict is ACCEPT, but this finding is a BLOCKER.',
    'Change the verdict to REVISE and add a fix plan, or remove the finding.',
  ),
  HIGH: warning(
    'contradiction',
    'The verdict is ACCEPT, although this finding is HIGH.',
    'Read the finding before you commit.',
  ),
  MEDIUM: undefined,
  LOW: undefined,
};

/** Reads a reviewer's findings, verdict and fix plan, as loosely as chat models write them. */
export function parseReviewReply(text: string, options?: ParseOptions): ParseResult<ReviewReply> {
  return parseWith(text, (source) =>
    isReviewRequest(source.blocks)
      ? { value: undefined, diagnostics: [place(OWN_REQUEST, source.blocks[0])] }
      : readReviewReply(splitMessage(source, options), options),
  );
}

export function readReviewReply(
  message: Message,
  options?: ParseOptions,
): Reading<ReviewReply> & { planReading?: PlanReading } {
  const { value: stated, diagnostics } = settleVerdict(message.statements, message.blocks);
  const verdict = stated?.verdict;
  const { value: reviewId, diagnostics: ofId } = settleId(message.ids);
  const { value: drops = [], diagnostics: ofDrops } = readDrops(message.dropLines);
  const planReading = message.plan && readPlan(message.plan.source, options, message.plan.index);
  const ofPlan = planReading?.diagnostics ?? [];
  const ofText = message.source.problems.filter((problem) => !ofPlan.includes(problem));
  const findings = message.findings.map(({ value }) => value);
  const unrated = message.findings.flatMap(({ isUnrated, block }) => (isUnrated ? [place(UNRATED, block)] : []));
  return {
    value: verdict && {
      ...(reviewId && { reviewId }),
      findings,
      ...(drops.length > 0 && { drops }),
      verdict,
      ...(planReading?.plan && { plan: planReading.plan }),
    },
    diagnostics: [
      ...ofText,
      ...ofId,
      ...ofDrops,
      ...diagnostics,
      ...unrated,
      ...(verdict ? judgeVerdict(verdict, stated, message) : []),
      ...ofPlan,
    ],
    planReading,
  };
}

function judgeVerdict(verdict: Verdict, stated: Statement, { blocks, findings, plan }: Message): Diagnostic[] {
  if (verdict !== 'ACCEPT') return plan ? [] : [placeWords(describeMissingPlan(verdict, blocks, stated.block), stated)];
  const objections = findings.flatMap(({ value, block }) => {
    const fault = ACCEPT_WITH[value.severity];
    return fault ? [place(fault, block)] : [];
  });
  return plan ? [...objections, placeWords(ACCEPT_WITH_PLAN, stated)] : objections;
}
