import { type Block, codeBlock, heading, list, prose, writeMarkdown } from '../markdown/write.js';
import { field, filesField, item, writeEntries, writeProse } from '../parts/write-values.js';
import { writeChecks } from '../plan/write-parts.js';
import { assertFaithful } from '../read-back.js';
import { ANSWER_FORM, HOW_TO_ANSWER, INTRODUCTION, REPAIR_NOTE, RULES } from './instructions.js';
import { parseWorkPacket } from './parse.js';
import type { WorkPacket } from './schema.js';
import { HEADINGS, LAST_LINE, type SectionName, sectionOf } from './vocabulary.js';

/** Writes a work packet, which is the whole prompt of an agent that has seen nothing else. */
export function renderWorkPacket(packet: WorkPacket): string {
  const section = (name: SectionName, ...body: Block[]) => [heading(2, HEADINGS[name]), ...body];
  const text = (name: 'objective' | 'allowedScope' | 'knownDecisions' | 'deliverable') =>
    section(name, ...writeProse(packet[name], sectionOf));
  const items = (name: 'excludedScope' | 'stopConditions') =>
    section(name, ...(packet[name].length > 0 ? writeEntries(packet[name].flatMap(item)) : [prose('None')]));
  const assignment = [
    `Step: ${packet.step ?? 'Final acceptance'}`,
    ...field('Title', packet.title),
    ...filesField('Files you own', packet.files),
    `Time budget: ${packet.timeBudgetSeconds} seconds`,
  ];
  const markdown = writeMarkdown([
    heading(1, 'Work Packet'),
    prose(INTRODUCTION),
    ...section('assignment', ...writeEntries(assignment)),
    ...(packet.failure === undefined ? [] : section('failure', prose(REPAIR_NOTE), codeBlock(packet.failure, 'text'))),
    ...text('objective'),
    ...text('allowedScope'),
    ...items('excludedScope'),
    ...text('knownDecisions'),
    ...text('deliverable'),
    ...section('validation', prose(writeChecks(packet.validation))),
    ...items('stopConditions'),
    ...section('rules', list(RULES)),
    ...section('answer', prose(HOW_TO_ANSWER), codeBlock(ANSWER_FORM, 'text'), prose(LAST_LINE)),
  ]);
  return assertFaithful('work packet', packet, markdown, parseWorkPacket);
}
