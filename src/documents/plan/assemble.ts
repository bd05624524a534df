import type { Block } from '../../markdown/block.js';
import { readTitle } from '../../markdown/label.js';
import { readProse, sliceBlocks, trimBlocks } from '../../markdown/slice.js';
import { areStandardRules, dropSignOff, dropStandardRules } from './chat.js';
import { readChecks } from './checks.js';
import { commits } from './command.js';
import { type Dialect, findDialect } from './dialect.js';
import { type CheckReading, leaveToPerson } from './entry-checks.js';
import { splitFields } from './fields.js';
import { findings } from './findings.js';
import { findHeads, type SectionName } from './heads.js';
import { readItems } from './items.js';
import type { Report } from './report.js';
import type { Plan } from './schema.js';
import { readScope } from './scope.js';
import { type Layout, layOut, type Part } from './sections.js';
import { readStep, type StepReading } from './step.js';
import { asideName, ownSection } from './vocabulary.js';

/** A plan, with all that is needed to say what it lacks. */
export interface Assembly {
  plan: Plan;
  dialect: Dialect;
  layout: Layout;
  steps: StepReading[];
  finalChecks: CheckReading[];
  /** The sections that are kept as they are. */
  others: Part<string>[];
}

const LISTS: (SectionName | undefined)[] = ['doNot', 'finalAcceptance', 'stopConditions'];
const FILE_NAME = /^\S+\.md$/;
const MAX_TITLE_LENGTH = 120;

/** Reads the blocks of one plan, from its title on, and records in `report` where each value stands. */
export function assemble(all: Block[], report: Report): Assembly {
  const { title, blocks } = takeTitle(all);
  const layout = layOut(blocks, findHeads(blocks));
  const texts = layout.steps.map(({ head, body }) => ({ head, ...splitFields(body, layout.lostMarkup) }));
  const dialect = findDialect(
    layout,
    texts.flatMap(({ fields }) => fields),
    title,
  );
  const last = layout.sections.at(-1);
  if (last && last.head.index > (layout.steps.at(-1)?.head.index ?? 0)) {
    last.body = dropSignOff(last.body, dialect.native && LISTS.includes(last.head.section), report);
  }
  const named = (name: SectionName) => layout.sections.filter(({ head }) => head.section === name);
  const [goal] = named('goal');
  const contexts = named('context').filter(({ head }, at) => at === 0 || head.style === 'label');
  const others = findOthers(layout, [goal, ...contexts], report);
  const steps = texts.map((text, index) => readStep(text, index + 1, dialect));
  const finalChecks = named('finalAcceptance')
    .flatMap(({ body }) => readChecks(body, dialect.native))
    .map((reading) => (dialect.native ? reading : neverCommit(reading)));
  if (!dialect.native) applyScope(steps, layout);
  const list = (name: 'doNot' | 'stopConditions') =>
    named(name)
      .flatMap(({ body }) => readItems(body))
      .map(({ text, blocks: item }, index) => {
        report.place([name, index], item);
        return text;
      });

  const plan: Plan = {
    ...(title && ownSection(title) !== 'title' ? { title } : {}),
    goal: goal ? readProse(goal.body) : dialect.native ? '' : (title ?? steps[0]?.step.title ?? ''),
    context: contexts.map(readContext).join('\n\n'),
    doNot: list('doNot'),
    steps: steps.map(({ step }) => step),
    finalAcceptance: finalChecks.map(({ check }) => check),
    stopConditions: list('stopConditions'),
    ...(others.length > 0
      ? { otherSections: others.map(({ head, body }) => ({ heading: head, body: readProse(body) })) }
      : {}),
  };
  const assembly = { plan, dialect, layout, steps, finalChecks, others };
  placeValues(assembly, report);
  return assembly;
}

/** The first line is the title, unless it opens a section or a step. A file name above it is passed over. */
function takeTitle(blocks: Block[]): { title: string | undefined; blocks: Block[] } {
  const start = FILE_NAME.test(blocks[0]?.text ?? '') && blocks[0]?.kind === 'text' ? 1 : 0;
  const first = blocks[start];
  const [head] = first ? findHeads([first]) : [];
  const text = first && readTitle(first)?.text;
  const opensPart =
    head && head.section !== 'title' && (head.section || head.style === 'label' || (head.step && first?.level !== 1));
  if (!text || opensPart || (!head && text.length > MAX_TITLE_LENGTH)) return { title: undefined, blocks };
  return { title: text, blocks: blocks.slice(start + 1) };
}

/** `**Architecture:**` and `**Tech Stack:**` are both context, so each keeps its label. */
function readContext({ head, body }: Part): string {
  const keepsLabel = head.style === 'label' && !ownSection(head.text);
  return keepsLabel ? sliceBlocks([head.block, ...body.slice(1)]) : readProse(body);
}

function findOthers({ preface, sections }: Layout, used: (Part | undefined)[], report: Report): Part<string>[] {
  const taken = new Set(used);
  const notes = trimBlocks(dropStandardRules(preface));
  const others = notes.length > 0 ? [{ head: 'Preface', body: notes }] : [];
  for (const part of sections) {
    const { head, body } = part;
    if (taken.has(part) || LISTS.includes(head.section) || (asideName(head.text) === 'rules' && areStandardRules(body)))
      continue;
    if (head.section === 'steps' || head.section === 'title') {
      if (trimBlocks(body).length > 0) others.push({ head: 'About the steps', body });
      continue;
    }
    if (ownSection(head.text)) report.add(findings.repeatedSection(head.text), head.block);
    others.push({ head: head.text, body });
  }
  return others;
}

/** planrelay never commits, so such a block is left to a person. */
function neverCommit(reading: CheckReading): CheckReading {
  return commits(reading.check.command ?? '') ? leaveToPerson(reading) : reading;
}

function applyScope(steps: StepReading[], { sections }: Layout): void {
  const scope = readScope(sections);
  for (const reading of steps) {
    if (reading.step.files !== null || !scope.files) continue;
    reading.step.files = [...scope.files];
    reading.files = scope.blocks;
  }
}

function placeValues({ layout, steps, finalChecks, others }: Assembly, report: Report): void {
  for (const { head, body } of layout.sections.toReversed()) {
    const isProse = head.section === 'goal' || head.section === 'context';
    if (head.section) report.place([head.section], isProse && body.length > 0 ? body : [head.block]);
  }
  steps.forEach(({ text, files, change, verify, checks }, index) => {
    report.place(['steps', index], [text.head.block]);
    for (const [name, blocks] of Object.entries({ files, change, verify }))
      report.place(['steps', index, name], blocks);
    for (const [at, { blocks }] of checks.entries()) report.place(['steps', index, 'verify', at], blocks);
  });
  for (const [at, { blocks }] of finalChecks.entries()) report.place(['finalAcceptance', at], blocks);
  for (const [at, { body }] of others.entries()) report.place(['otherSections', at], body);
}
