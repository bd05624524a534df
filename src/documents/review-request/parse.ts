import type { Diagnostic, ParseOptions, ParseResult } from '../diagnostic.js';
import type { Block } from '../markdown/block.js';
import { readProse, trimBlocks } from '../markdown/slice.js';
import type { Source } from '../markdown/source.js';
import { readLiteral } from '../parts/read-values.js';
import { error, parseWith, place, type Reading, warning } from '../parts/reading.js';
import { blocksOf, type Section, splitSections } from '../parts/sections.js';
import { parsePlan } from '../plan/parse.js';
import type { Plan } from '../plan/schema.js';
import { readIdLine } from '../review-reply/review-id.js';
import { findStatements } from '../review-reply/verdict/statements.js';
import { findContradictions } from './consistency.js';
import { readDeviations } from './deviations.js';
import { readDiff } from './diff.js';
import type { ReviewRequest } from './schema.js';
import { readStepResults } from './step-results.js';
import { readVerification } from './verification.js';
import { HEADINGS, type SectionName, sectionOf } from './vocabulary.js';

const REQUIRED: SectionName[] = ['goal', 'stepResults', 'diff', 'verification', 'deviations'];

const UNFILLED = error(
  'placeholder',
  'This status is still the choice from the template.',
  'Keep only the one that is true.',
);
const HOLDS_VERDICT = error(
  'verdict-in-request',
  'This is a Code Review Request, but it holds a verdict.',
  "Only the reviewer gives one. If this is the whole chat, copy the reviewer's reply alone.",
);

/** Reads a Code Review Request, whether planrelay or a person wrote it. */
export function parseReviewRequest(text: string, options?: ParseOptions): ParseResult<ReviewRequest> {
  return parseWith(text, (source) => readReviewRequest(source, options));
}

export function readReviewRequest(source: Source, options?: ParseOptions): Reading<ReviewRequest> {
  const sections = splitSections(source.blocks, sectionOf);
  const body = (name: SectionName) => blocksOf(sections, name);
  const headOf = (name: SectionName) => sections.find((section) => section.name === name)?.head;
  const { steps, diagnostics: ofSteps } = readStepResults(body('stepResults'));
  const { checks, diagnostics: ofChecks } = readVerification(body('verification'));
  const diffHead = headOf('diff');
  const { diff, diagnostics: ofDiff = [], ...cumulative } = diffHead ? readDiff(source, diffHead, body('diff')) : {};
  const plan = readQuotedPlan(body('plan'));
  const unfilled = [...steps, ...checks].filter(({ row }) => row.isUnfilled && !options?.template);
  const verdicts = findStatements(body('deviations')).filter(({ isLabelled, block }) => isLabelled && !block.marker);
  const diagnostics = [
    ...source.problems,
    ...judgeSections(sections, source.blocks),
    ...ofSteps,
    ...ofChecks,
    ...ofDiff,
    ...plan.diagnostics,
    ...unfilled.map(({ block, row }) => place(UNFILLED, block, row.index)),
    ...verdicts.map(({ block }) => place(HOLDS_VERDICT, block)),
    ...findContradictions(steps, checks, ofSteps.length === 0 && headOf('stepResults') !== undefined),
  ];
  const positions = new Map(steps.map(({ number }, index) => [number, index + 1]));
  const reviewId = readReviewId(source.blocks, sections[0]?.head);
  const value = diff && {
    ...(reviewId && { reviewId }),
    goal: readProse(body('goal')),
    ...(headOf('firstGoal') && { firstGoal: readProse(body('firstGoal')) }),
    stepResults: steps.map((step) => step.value),
    diff,
    ...cumulative,
    verification: checks.map(({ value: check }) => ({ ...check, step: positions.get(check.step ?? -1) ?? null })),
    deviations: readDeviations(body('deviations')),
    ...(headOf('earlierFindings') && { earlierFindings: readLiteral(body('earlierFindings')) }),
    ...(plan.value && { plan: plan.value }),
    ...(headOf('planFormat') && { planFormat: readLiteral(body('planFormat')) }),
  };
  return { value, diagnostics };
}

/** The id stands above the first section. One further down is a part of the evidence. */
function readReviewId(blocks: Block[], firstHead: Block | undefined): string | undefined {
  const opening = blocks.slice(0, firstHead ? blocks.indexOf(firstHead) : 0);
  return opening.map(readIdLine).find(Boolean)?.id;
}

function judgeSections(sections: Section<SectionName>[], blocks: Block[]): Diagnostic[] {
  const firstHeads = new Map(sections.toReversed().map(({ name, head }) => [name, head]));
  const repeated = sections
    .filter(({ name, head }) => firstHeads.get(name) !== head)
    .map(({ name, head }) => {
      const hint = 'Keep one review, with each section once. Put a heading that is only quoted in a code block.';
      return place(error('duplicate-section', `The section "${HEADINGS[name]}" is here twice.`, hint), head);
    });
  const missing = REQUIRED.filter((name) => !firstHeads.has(name)).map((name) => {
    const next = REQUIRED.slice(REQUIRED.indexOf(name)).find((later) => firstHeads.has(later));
    const hint = `Add "## ${HEADINGS[name]}"${name === 'deviations' ? ', with "None" if there are none' : ''}.`;
    const fault = error('missing-section', `The review has no "${HEADINGS[name]}" section.`, hint);
    return place(fault, next ? firstHeads.get(next) : blocks.at(-1));
  });
  return [...repeated, ...missing];
}

/** The plan is a quotation: its own warnings are not the review's, and a review is whole without it. */
function readQuotedPlan(blocks: Block[]): Reading<Plan> {
  const [first] = trimBlocks(blocks);
  if (!first) return { value: undefined, diagnostics: [] };
  const result = parsePlan(`${readLiteral(blocks)}\n`, { template: true });
  if (result.ok) return { value: result.value, diagnostics: [] };
  const hint = 'Quote the whole plan in one code block, or remove this section.';
  return {
    value: undefined,
    diagnostics: [place(warning('unreadable-plan', 'The quoted plan cannot be read.', hint), first)],
  };
}
