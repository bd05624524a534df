import { splitAtArrow } from '../checks/arrow.js';
import { type Draft, named } from '../draft.js';
import { findSteps } from '../layout/steps.js';
import type { PlanLine } from '../lines.js';
import { problems } from '../problems.js';
import type { Report } from '../report.js';
import { type LabelName, sectionOf } from '../words.js';
import type { Dialect } from './dialect.js';

/** planrelay's own format. Its author was told the form, so a slip is an error that can be sent back. */
export const planrelay: Dialect = {
  recognises(lines) {
    if (!has(lines, 'files') || !has(lines, 'change')) return false;
    return hasOwnEnding(lines)
      ? has(lines, 'verify') || !has(lines, 'expected')
      : hasOwnTitle(lines) && resemblesOwn(lines);
  },
  requires: ['goal', 'finalAcceptance', 'files', 'change', 'verify'],
  workFields: ['change'],
  endsWithLists: true,
  amendments: [reportOptionalSections, reportMisplacedFields, refuseUnclosedCode],
};

/** Whether a text with no other format's marks is a plan of ours, however much of it is missing. */
export function resemblesOwn(lines: PlanLine[]): boolean {
  const heads = findSteps(lines);
  const [first] = heads;
  if (!first) return hasOwnEnding(lines) || (hasOwnTitle(lines) && lines.some(({ section }) => section === 'goal'));
  if ((first[1]?.word ?? 'step') !== 'step') return false;
  if (hasOwnEnding(lines) || lines.some(({ section, title }) => section === 'title' && sectionOf(title))) return true;
  const steps = lines.slice(lines.indexOf(first[0]));
  if (!has(steps, 'verify') && has(steps, 'expected')) return false;
  const isUsual = (name: LabelName) => steps.filter(({ label }) => label === name).length * 2 >= heads.size;
  return [hasOwnTitle(lines), isUsual('change'), isUsual('files') || isUsual('verify')].filter(Boolean).length >= 2;
}

function has(lines: PlanLine[], name: LabelName): boolean {
  return lines.some(({ label }) => label === name);
}

function hasOwnTitle(lines: PlanLine[]): boolean {
  return lines.some(({ section }) => section === 'title');
}

function hasOwnEnding(lines: PlanLine[]): boolean {
  return lines.some(({ section }) => section === 'finalAcceptance');
}

function reportOptionalSections({ sections, context, last }: Draft, report: Report): void {
  if (context.length === 0) report.add(problems.missingSection('context', 'warning'));
  if (named(sections, 'doNot').length === 0) report.add(problems.missingSection('doNot', 'warning'));
  if (named(sections, 'stopConditions').length === 0)
    report.add(problems.missingSection('stopConditions', 'warning'), last?.body.at(-1));
}

/** Each of these is a sign that a step's heading was lost. */
function reportMisplacedFields({ steps, others }: Draft, report: Report): void {
  for (const [index, { fields }] of steps.entries()) {
    const names = fields.map(({ name }) => name);
    const verifyAt = names.indexOf('verify');
    const again = fields.find(
      ({ name }, at) => (name === 'files' || name === 'change') && at > verifyAt && names.indexOf(name) < verifyAt,
    );
    if (again) report.add(problems.repeatedField(index + 1, again.name === 'files' ? 'files' : 'change'), again.head);
  }
  for (const { body } of others) {
    const stray = body.find((line) => line.label === 'verify' && splitAtArrow(line));
    if (stray) report.add(problems.strayField(), stray);
  }
}

function refuseUnclosedCode({ steps, finalChecks }: Draft): void {
  for (const reading of [...steps.flatMap(({ checks }) => checks), ...finalChecks])
    if (reading.obstacle === 'no-command' && reading.lines[0]?.blanked.startsWith('`')) reading.obstacle = 'unclosed';
}
