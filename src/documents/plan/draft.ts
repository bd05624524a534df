import { readProse, sliceBlocks, trimBlocks } from '../markdown/slice.js';
import { toEntries } from './checks/entries.js';
import { type CheckReading, carryShellState, readList } from './checks/list.js';
import { toStatements } from './checks/statements.js';
import type { Dialect } from './dialects/dialect.js';
import { areStandardRules, dropSignOff, dropStandardRules } from './layout/chat.js';
import { readItems } from './layout/items.js';
import { type Layout, layOut, type Section } from './layout/sections.js';
import type { PlanLine } from './lines.js';
import { problems } from './problems.js';
import type { Report } from './report.js';
import type { Check, Plan, Step } from './schema.js';
import { readStep, type StepReading } from './step.js';
import { type SectionName, sectionOf } from './words.js';

/** A plan whose values still have their lines. */
export interface Draft extends Layout {
  steps: StepReading[];
  goal: Section | undefined;
  context: Section[];
  finalChecks: CheckReading[];
  /** The sections that are kept as they are. */
  others: Pick<Section, 'heading' | 'body'>[];
}

const LISTS: (SectionName | undefined)[] = ['doNot', 'finalAcceptance', 'acceptance', 'stopConditions'];

/** Reads the lines of one plan, from its title on. */
export function readDraft(lines: PlanLine[], dialect: Dialect, report: Report): Draft {
  const layout = layOut(lines);
  const { sections, last } = layout;
  if (last && 'heading' in last)
    last.body = dropSignOff(last.body, dialect.endsWithLists === true && LISTS.includes(last.name), report);
  const [goal] = [...named(sections, 'goal'), ...named(sections, 'summary')];
  const [own] = named(sections, 'context');
  const context = sections.filter((section) => section === own || section.name === 'background');
  const draft: Draft = {
    ...layout,
    goal,
    context,
    steps: layout.steps.map((step) => readStep(step, ({ name }) => !dialect.workFields?.includes(name))),
    finalChecks: named(sections, 'finalAcceptance', 'acceptance').flatMap(({ body }) =>
      readList(toEntries(toStatements(body))),
    ),
    others: findOthers(layout, new Set([goal, ...context]), report),
  };
  for (const amend of dialect.amendments) amend(draft, report);
  for (const step of draft.steps) step.checks = carryShellState(step.checks);
  return { ...draft, finalChecks: carryShellState(draft.finalChecks) };
}

export function named(sections: Section[], ...names: SectionName[]): Section[] {
  return sections.filter(({ name }) => name !== undefined && names.includes(name));
}

function findOthers({ preface, sections }: Layout, used: Set<Section | undefined>, report: Report): Draft['others'] {
  const notes = trimBlocks(dropStandardRules(preface));
  const others = sections.flatMap((section) => {
    const { name, head, heading, body } = section;
    if (used.has(section) || LISTS.includes(name) || (name === 'rules' && areStandardRules(body))) return [];
    if (name === 'steps' || name === 'title')
      return trimBlocks(body).length > 0 ? [{ heading: 'About the steps', body }] : [];
    if (name === 'goal' || name === 'context') report.add(problems.repeatedSection(heading), head);
    return [section];
  });
  return notes.length > 0 ? [{ heading: 'Preface', body: notes }, ...others] : others;
}

/** The plan itself. `report` learns where each of its values stands. */
export function toPlan(draft: Draft, report: Report): Plan {
  const { title, goal, context, sections, others } = draft;
  for (const { name, head } of sections.toReversed())
    if (name) report.place([name === 'acceptance' ? 'finalAcceptance' : name], [head]);
  if (goal?.body.length) report.place(['goal'], goal.body);
  if (context.some(({ body }) => body.length > 0))
    report.place(
      ['context'],
      context.flatMap(({ body }) => body),
    );
  const steps = draft.steps.map((step, index) => toStep(step, index, report));
  const list = (name: 'doNot' | 'stopConditions') =>
    named(sections, name)
      .flatMap(({ body }) => readItems(body))
      .map(({ text, lines }, at) => report.place([name, at], lines, text));
  const otherSections = others.map(({ heading, body }, at) =>
    report.place(['otherSections', at], body, { heading, body: readProse(body) }),
  );
  return {
    ...(title && sectionOf(title) !== 'title' ? { title } : {}),
    goal: goal ? readProse(goal.body) : (title ?? steps[0]?.title ?? ''),
    context: context.map(writeContext).filter(Boolean).join('\n\n'),
    doNot: list('doNot'),
    steps,
    finalAcceptance: toChecks(draft.finalChecks, ['finalAcceptance'], report),
    stopConditions: list('stopConditions'),
    ...(otherSections.length > 0 ? { otherSections } : {}),
  };
}

/** A section that joins the context keeps its name, which says how to take it. */
function writeContext({ name, head, heading, body }: Section): string {
  if (name === 'context') return readProse(body);
  if (head.style === 'label') return sliceBlocks([head, ...body.slice(1)]);
  return trimBlocks(body).length > 0 ? `**${heading}**\n\n${sliceBlocks(body)}` : '';
}

function toStep(reading: StepReading, index: number, report: Report): Step {
  const { head, title, files, passages } = reading;
  const change = passages.map(readProse).join('\n\n');
  report.place(['steps', index], [head]);
  report.place(['steps', index, 'files'], reading.fileLines);
  report.place(['steps', index, 'change'], passages.flat());
  report.place(['steps', index, 'verify'], reading.verifyLines);
  const hasOwnLabel = title && title.label !== '' && !(title.word === 'step' && title.number === String(index + 1));
  return {
    title: title?.title ?? change.split('\n', 1)[0] ?? '',
    ...(hasOwnLabel ? { label: title.label } : {}),
    files,
    change,
    verify: toChecks(reading.checks, ['steps', index, 'verify'], report),
  };
}

function toChecks(readings: CheckReading[], path: (string | number)[], report: Report): Check[] {
  return readings
    .filter(({ leftOut }) => !leftOut)
    .map(({ check, lines }, at) => report.place([...path, at], lines, check));
}
