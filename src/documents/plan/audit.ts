import { joinInline } from '../markdown/inline.js';
import { trimBlocks } from '../markdown/slice.js';
import { createVocabulary } from '../markdown/vocabulary.js';
import { ARROW, splitAt, splitAtArrow } from './checks/arrow.js';
import type { CheckReading } from './checks/list.js';
import { expectsOfCommand, marksCheck } from './checks/procedure.js';
import { isScript } from './checks/script.js';
import { holdsCommand } from './checks/sentence.js';
import type { Dialect } from './dialects/dialect.js';
import { type Draft, named } from './draft.js';
import { numberOf, type PlanLine, valueAfter } from './lines.js';
import { findings } from './problems.js';
import type { Report } from './report.js';

const SPACED_ARROW = new RegExp(` (?:${ARROW.source}) `);
const ELLIPSIS = /^(?:\.{3}|…)$/;

/**
 * Accounts for every check: a line that is marked as one is part of a check, or gets `unread-check`.
 * No dialect and no reader of a field has to remember this.
 */
export function reportChecks(draft: Draft, dialect: Dialect, report: Report): void {
  const readings = [...draft.steps.flatMap(({ checks }) => checks), ...draft.finalChecks];
  for (const reading of new Set(readings)) {
    const finding = explain(reading);
    if (finding) report.add(finding, reading.lines[0]);
  }
  const read = [
    ...readings.flatMap(({ lines }) => lines),
    ...draft.steps.flatMap(({ verifyLines, fileLines }) => [...verifyLines, ...fileLines]),
  ];
  const accounted = new Set([
    ...read.map(numberOf),
    ...report.diagnostics.filter(({ severity }) => severity === 'error').map(({ line }) => line),
  ]);
  const firstStep = draft.steps[0] ? numberOf(draft.steps[0].head) : Infinity;
  const inSteps = draft.steps.flatMap(({ fields }) =>
    fields.filter(({ name }) => !dialect.workFields?.includes(name)).map(({ value }) => value),
  );
  const outside = [...draft.others, ...draft.context.filter(({ name }) => name !== 'context')].map(({ body }) => body);
  for (const [index, lines] of [...inSteps, ...outside].entries()) {
    const isInStep = index < inSteps.length;
    for (const [at, line] of lines.entries()) {
      if (accounted.has(numberOf(line))) continue;
      if (!marksCheck(line)) {
        if (isInStep && line.kind === 'text' && !line.quoted && expectsOfCommand(line))
          report.add(findings.unreadCheck(), line);
        continue;
      }
      const isLost =
        line.label === 'expected' ? isInStep : statesCommand(lines, at, accounted, numberOf(line) > firstStep);
      if (isLost) report.add(findings.unreadCheck(), line);
    }
  }
}

/** Before the steps, `Run:` with no result tells how to prepare. */
function statesCommand(lines: PlanLine[], at: number, accounted: Set<number>, isAfterSteps: boolean): boolean {
  const [line, next, later] = lines.slice(at, at + 3);
  if (!line) return false;
  const value = valueAfter(line);
  if (value.text === '' && next && accounted.has(numberOf(next))) return false;
  const hasCommand =
    value.text === ''
      ? next && (isScript(next, false) || holdsCommand(next))
      : value.text.startsWith('`') || holdsCommand(value);
  const hasResult = splitAtArrow(line) !== undefined || (value.text === '' ? later : next)?.label === 'expected';
  return Boolean(hasCommand) && (isAfterSteps || hasResult);
}

function explain({ check: { command, expected }, doubt, lines }: CheckReading) {
  if (doubt) return findings.doubts[doubt](command ?? expected);
  // A whole check in one pair of backticks would run, and with `->` write a file. In a fence, arrows are already read.
  if (command === null || expected !== '' || command.includes('\n') || lines[0]?.kind === 'code') return undefined;
  const halves = splitAt(joinInline(command), SPACED_ARROW);
  return halves && findings.arrowInCommand(...halves);
}

/** Reports the parts that a plan lacks. */
export function reportGaps(draft: Draft, { requires }: Dialect, last: PlanLine | undefined, report: Report): void {
  const { goal, steps, sections, finalChecks } = draft;
  const endings = named(sections, 'finalAcceptance', 'acceptance');
  const hasEnding = endings.some(({ body }) => trimBlocks(body).length > 0);
  const lacksEnding = requires.includes('finalAcceptance') && !hasEnding;
  if (requires.includes('goal') && trimBlocks(goal?.body ?? []).length === 0)
    report.add(findings.missingSection('goal', 'error'), goal?.head);
  if (steps.length === 0) report.add(findings.missingSection('steps', 'error'), named(sections, 'steps')[0]?.head);
  if (lacksEnding) report.add(findings.missingSection('finalAcceptance', 'error'), endings[0]?.head ?? last);
  const isCheck = ({ leftOut }: CheckReading) => !leftOut;
  const hasCommand = [...steps.flatMap(({ checks }) => checks), ...finalChecks].some(
    (reading) => isCheck(reading) && reading.check.command,
  );
  if (!hasCommand && steps.length > 0 && !lacksEnding)
    report.add(findings.noCommands(), report.locate(['finalAcceptance']));
  else if (!finalChecks.some(isCheck) && !lacksEnding && steps.length > 0)
    report.add(findings.noChecks('The plan as a whole'), report.locate(['finalAcceptance']));
  for (const [index, { head, title, fields, files, fileLines, passages, verifyLines, checks }] of steps.entries()) {
    // "Step 2: ..." in a template stands for more steps. It is reported as a placeholder.
    if (ELLIPSIS.test(title?.title ?? '') && fields.length === 1) continue;
    const lacks = (part: 'files' | 'change' | 'verify', lines: unknown[]) => {
      const isMissing = requires.includes(part) && lines.length === 0;
      if (isMissing) report.add(findings.missingField(index + 1, part), head);
      return isMissing;
    };
    lacks('change', fields.some(({ name }) => name === 'change') ? passages : []);
    if (!lacks('files', fileLines) && files === null)
      report.add(findings.unspecifiedFiles(index + 1), fileLines[0] ?? head);
    if (!lacks('verify', verifyLines) && !checks.some(isCheck))
      report.add(findings.noChecks(`Step ${index + 1}`), verifyLines[0] ?? head);
  }
  const sign = last && findCutOff(draft, last, lacksEnding && endings.length === 0, requires.includes('change'));
  if (sign) report.add(findings.cutOff(sign), last);
  if (draft.lostMarkup) report.add(findings.lostMarkup());
}

/** Reports each heading that a team requires, and that the plan lacks or leaves empty. */
export function reportRequired({ sections }: Draft, headings: string[], report: Report): void {
  for (const heading of headings) {
    const isNamed = createVocabulary({ heading: [heading] });
    const found = sections.filter((section) => isNamed(section.heading));
    const isFilled = found.some(({ name, body }) => name === 'steps' || trimBlocks(body).length > 0);
    if (!isFilled) report.add(findings.requiredSection(heading), found[0]?.head);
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
  if (last.mask.includes('`')) return 'its last line opens a backtick and never closes it';
  return last.text === '' || splitAtArrow(last)?.[1] === '' ? 'its last line is unfinished' : undefined;
}
