import { type Block, heading, list, prose, writeMarkdown } from '../markdown/write.js';
import { assertFaithful, isFaithful } from '../read-back.js';
import { parsePlan } from './parse.js';
import type { Plan, Step } from './schema.js';
import { verbatim, writeCheck, writeFiles } from './write-parts.js';

/** Whether a part of a plan reads back the same when it is written as ordinary markdown. */
type IsPlain = (part: Partial<Plan>) => boolean;

const EXECUTOR_RULES =
  'Executor rules: do the steps in order, and run each Verify before going on. ' +
  'If one keeps failing, or a Stop condition is met, halt and report instead of improvising.';

const SAMPLE_STEP: Step = { title: 'Title', files: [], change: 'Change.', verify: [] };
const SAMPLE: Plan = {
  goal: 'Goal.',
  context: '',
  doNot: [],
  steps: [SAMPLE_STEP],
  finalAcceptance: [],
  stopConditions: [],
};

/** A value that starts with one of these cannot share a line with its label. */
const STARTS_A_BLOCK = /^(?:[-*+>#|]|\d+[.)]\s|```|~~~)|^[^\n]*\n+[ \t]/;

/**
 * Writes a plan in planrelay's format. A value that markdown would change goes into a `text verbatim` fence.
 * Throws UNRENDERABLE if the result would still not read back as `plan`.
 */
export function renderPlan(plan: Plan): string {
  const plain = writePlan(plan, () => true);
  if (isFaithful(plan, plain, read)) return plain;
  const mixed = writePlan(plan, (part) => {
    const sample = { ...SAMPLE, ...part };
    return isFaithful(
      sample,
      writePlan(sample, () => true),
      parsePlan,
    );
  });
  if (isFaithful(plan, mixed, read)) return mixed;
  const fenced = writePlan(plan, () => false);
  return assertFaithful('plan', plan, fenced, read);
}

function read(markdown: string) {
  return parsePlan(markdown, { template: true });
}

function writePlan(plan: Plan, isPlain: IsPlain): string {
  const { title = 'Implementation Plan', goal, context, steps, finalAcceptance, otherSections = [] } = plan;
  const text = (value: string, part: Partial<Plan>) =>
    isPlain(part) ? (value ? [prose(value)] : []) : [verbatim(value)];
  const items = (name: 'doNot' | 'stopConditions') =>
    listOrNone(plan[name].map((item) => text(item, { [name]: [item] })));
  return writeMarkdown([
    heading(1, title),
    prose(EXECUTOR_RULES),
    heading(2, 'Goal'),
    ...text(goal, { goal }),
    heading(2, 'Context'),
    ...text(context, { context }),
    heading(2, 'Do not'),
    items('doNot'),
    heading(2, 'Steps'),
    ...steps.flatMap((step, index) =>
      writeStep(step, index + 1, (part) => isPlain({ steps: [{ ...SAMPLE_STEP, ...part }] })),
    ),
    heading(2, 'Final acceptance'),
    listOrNone(finalAcceptance.map((check) => writeCheck(check, '', isPlain({ finalAcceptance: [check] })))),
    heading(2, 'Stop conditions'),
    items('stopConditions'),
    ...otherSections.flatMap((other) => [heading(2, other.heading), ...text(other.body, { otherSections: [other] })]),
  ]);
}

function writeStep(step: Step, position: number, isPlain: (part: Partial<Step>) => boolean): Block[] {
  const { title, label, files, change, verify } = step;
  const name = label === undefined ? `Step ${position}` : `Step ${position} (was ${label})`;
  const hasPlainTitle = isPlain({ title });
  const fields = [
    ...(hasPlainTitle ? [] : [[prose('Step title:'), verbatim(title)]]),
    !files?.length || isPlain({ files })
      ? `Files: ${writeFiles(files)}`
      : [prose('Files:'), verbatim(files.join('\n'))],
    isPlain({ change })
      ? `Change:${STARTS_A_BLOCK.test(change) ? '\n' : ' '}${change}`
      : [prose('Change:'), verbatim(change)],
    ...verify.map((check) => writeCheck(check, 'Verify:', isPlain({ verify: [check] }))),
    ...(verify.length === 0 ? ['Verify: none'] : []),
  ];
  return [heading(3, hasPlainTitle && title ? `${name}: ${title}` : name), list(fields)];
}

function listOrNone(items: Block[][]): Block {
  return items.length > 0 ? list(items) : prose('none');
}
