import { trimBlocks } from '../markdown/slice.js';
import { createVocabulary } from '../markdown/vocabulary.js';
import { splitAtArrow } from './checks/arrow.js';
import type { CheckReading } from './checks/list.js';
import type { Dialect } from './dialects/dialect.js';
import { type Draft, named } from './draft.js';
import type { PlanLine } from './lines.js';
import { problems } from './problems.js';
import type { Report } from './report.js';
import type { StepReading } from './step.js';

const ELLIPSIS = /^(?:\.{3}|…)$/;

/** Reports the parts that a plan lacks. */
export function reportGaps(draft: Draft, { requires }: Dialect, last: PlanLine | undefined, report: Report): void {
  const { goal, steps, sections } = draft;
  const endings = named(sections, 'finalAcceptance', 'acceptance');
  const hasEnding = endings.some(({ body }) => trimBlocks(body).length > 0);
  const lacksEnding = requires.includes('finalAcceptance') && !hasEnding;
  if (requires.includes('goal') && trimBlocks(goal?.body ?? []).length === 0)
    report.add(problems.missingSection('goal', 'error'), goal?.head);
  if (steps.length === 0)
    report.add(
      requires.includes('change') ? problems.missingSection('steps', 'error') : problems.noSteps(),
      named(sections, 'steps')[0]?.head,
    );
  if (lacksEnding) report.add(problems.missingSection('finalAcceptance', 'error'), endings[0]?.head ?? last);
  for (const [index, step] of steps.entries()) {
    const missing = findMissingFields(step).filter((part) => requires.includes(part));
    for (const part of missing) report.add(problems.missingField(index + 1, part), step.head);
  }
  if (!report.diagnostics.some(({ severity }) => severity === 'error')) reportUnchecked(draft, report);
  const sign = last && findCutOff(draft, last, lacksEnding && endings.length === 0, requires.includes('change'));
  if (sign) report.add(problems.cutOff(sign), last);
  if (draft.lostMarkup) report.add(problems.lostMarkup());
}

function findMissingFields({ title, fields, fileLines, passages, verifyLines }: StepReading) {
  // "Step 2: ..." in a template stands for more steps. It is reported as a placeholder.
  if (ELLIPSIS.test(title?.title ?? '') && fields.length === 1) return [];
  const lines = {
    change: fields.some(({ name }) => name === 'change') ? passages : [],
    files: fileLines,
    verify: verifyLines,
  };
  return (['change', 'files', 'verify'] as const).filter((part) => lines[part].length === 0);
}

/** Says once which steps name no files, and once what has no check. */
function reportUnchecked({ steps, finalChecks }: Draft, report: Report): void {
  const isCheck = ({ leftOut }: CheckReading) => !leftOut;
  const numbersOf = (some: StepReading[]) => some.map((step) => steps.indexOf(step) + 1);
  const open = steps.filter(({ files }) => files === null);
  if (open[0])
    report.add(problems.unspecifiedFiles(numbersOf(open), steps.length), open[0].fileLines[0] ?? open[0].head);
  const all = [...steps.flatMap(({ checks }) => checks), ...finalChecks].filter(isCheck);
  const unchecked = steps.filter(({ checks }) => !checks.some(isCheck));
  const end = report.locate(['finalAcceptance']);
  if (!all.some(({ check }) => check.command !== null)) report.add(problems.noCommands(), end);
  else if (unchecked[0])
    report.add(problems.noChecks(numbersOf(unchecked), steps.length), unchecked[0].verifyLines[0] ?? unchecked[0].head);
  else if (!finalChecks.some(isCheck)) report.add(problems.noFinalChecks(), end);
}

/** Reports each heading that a team requires, and that the plan lacks or leaves empty. */
export function reportRequired({ sections }: Draft, headings: string[], report: Report): void {
  for (const heading of headings) {
    const isNamed = createVocabulary({ heading: [heading] });
    const found = sections.filter((section) => isNamed(section.heading));
    const isFilled = found.some(({ name, body }) => name === 'steps' || trimBlocks(body).length > 0);
    if (!isFilled) report.add(problems.requiredSection(heading), found[0]?.head);
  }
}

function findCutOff(
  { steps, last: part }: Draft,
  last: PlanLine,
  lacksEnding: boolean,
  isStrict: boolean,
): string | undefined {
  const endsInStep = part !== undefined && 'fields' in part;
  if (endsInStep && lacksEnding) return `it ends inside step ${steps.length}`;
  if (last.kind === 'heading' && (isStrict || endsInStep) && part?.body.length === 0)
    return 'nothing follows its last heading';
  if (last.kind !== 'text' || part?.body.at(-1) !== last || last.opens) return undefined;
  if (last.blanked.includes('`')) return 'its last line opens a backtick and never closes it';
  return last.text === '' || splitAtArrow(last)?.[1] === '' ? 'its last line is unfinished' : undefined;
}
