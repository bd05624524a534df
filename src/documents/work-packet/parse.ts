import type { ParseResult } from '../diagnostic.js';
import type { Block } from '../markdown/block.js';
import { readProse } from '../markdown/slice.js';
import type { Source } from '../markdown/source.js';
import { holdsNothing, readItem, readLiteral, splitItems } from '../parts/read-values.js';
import { error, parseWith, place, type Reading } from '../parts/reading.js';
import { blocksOf, splitFields, splitSections } from '../parts/sections.js';
import { readChecks } from '../plan/checks/list.js';
import { readFiles } from '../plan/files/list.js';
import { REPAIR_NOTE } from './instructions.js';
import type { WorkPacket } from './schema.js';
import { assignmentFieldOf, HEADINGS, type SectionName, sectionOf } from './vocabulary.js';

const REQUIRED: SectionName[] = ['assignment', 'objective', 'deliverable', 'validation'];
const STEP = /^(?:([1-9]\d{0,14})|final acceptance)$/i;
const DURATION = /^([\d.e+-]{1,30}) ?(?:(s|secs?|seconds?)|min|minutes?)$/i;

const BAD_STEP = error(
  'invalid-field',
  'The packet does not say which step it is.',
  'Write "- Step: 2" or "- Step: Final acceptance".',
);
const BAD_TIME = error('invalid-field', 'The packet has no time budget.', 'Write "- Time budget: 600 seconds".');

/** Reads a work packet. */
export function parseWorkPacket(text: string): ParseResult<WorkPacket> {
  return parseWith(text, readWorkPacket);
}

export function readWorkPacket(source: Source): Reading<WorkPacket> {
  const sections = splitSections(source.blocks, sectionOf);
  const body = (name: SectionName) => blocksOf(sections, name);
  const headOf = (name: SectionName) => sections.find((section) => section.name === name)?.head;
  const assignment = splitFields(body('assignment'), assignmentFieldOf).sections;
  const step = STEP.exec(readProse(blocksOf(assignment, 'step')));
  const [, amount, inSeconds] = DURATION.exec(readProse(blocksOf(assignment, 'time'))) ?? [];
  const timeBudgetSeconds = Number(amount) * (inSeconds ? 1 : 60);
  const missing = REQUIRED.filter((name) => !headOf(name)).map((name) =>
    error('missing-section', `The packet has no "${HEADINGS[name]}" section.`, `Add "## ${HEADINGS[name]}".`),
  );
  const invalid = headOf('assignment')
    ? [...(step ? [] : [BAD_STEP]), ...(timeBudgetSeconds > 0 ? [] : [BAD_TIME])]
    : [];
  const value = {
    step: step?.[1] ? Number(step[1]) : null,
    title: readProse(blocksOf(assignment, 'title')),
    objective: readProse(body('objective')),
    allowedScope: readProse(body('allowedScope')),
    excludedScope: readList(body('excludedScope')),
    files: readFiles(blocksOf(assignment, 'files')),
    knownDecisions: readProse(body('knownDecisions')),
    deliverable: readProse(body('deliverable')),
    validation: readChecks(body('validation')).map(({ check }) => check),
    stopConditions: readList(body('stopConditions')),
    timeBudgetSeconds,
    ...(headOf('failure') && {
      failure: readLiteral(body('failure').filter(({ kind, text }) => kind === 'code' || text !== REPAIR_NOTE)),
    }),
  };
  const diagnostics = [
    ...source.problems,
    ...missing.map((fault) => place(fault, source.blocks.at(-1))),
    ...invalid.map((fault) => place(fault, headOf('assignment'))),
  ];
  return { value, diagnostics };
}

function readList(blocks: Block[]): string[] {
  return holdsNothing(blocks) ? [] : splitItems(blocks).map((item) => readItem(item));
}
