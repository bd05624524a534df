import type { Diagnostic } from '../diagnostic.js';
import type { Block } from '../markdown/block.js';
import { readBold } from '../markdown/label.js';
import { readProse, sliceBlocks } from '../markdown/slice.js';
import { holdsNothing } from '../parts/read-values.js';
import { error, place } from '../parts/reading.js';
import { blocksOf, splitFields } from '../parts/sections.js';
import { type Row, readRow, readStepLead } from './row.js';
import type { StepResult } from './schema.js';
import { joinStatusLines } from './status-lines.js';
import { findStepStatuses, stepFieldOf } from './vocabulary.js';

/** A step's result, with the number that its author gave it and the line that states it. */
export interface StepReading {
  value: StepResult;
  number: number;
  block: Block;
  row: Row<StepResult['status']>;
}

const BEFORE_TITLE = /^[\s:：.—–-]{0,4}(?:\*\* ?)?/;
const IN_PARENTHESES = /^[(（](.*)[)）]$/s;
const FINAL_BOLD_MARK = /\*\*$/;

const NO_STATUS = error(
  'missing-status',
  'This step has no status.',
  'Write: - Step 1 (title) → DONE — note. The status is DONE, FAILED or NOT RUN.',
);

export function readStepResults(blocks: Block[]): { steps: StepReading[]; diagnostics: Diagnostic[] } {
  const entries: { block: Block; row: StepReading['row']; details: Block[] }[] = [];
  const diagnostics: Diagnostic[] = [];
  if (holdsNothing(blocks)) return { steps: [], diagnostics };
  for (const block of joinStatusLines(blocks, findStepStatuses, namedStep)) {
    const current = entries.at(-1);
    const isNested = current?.block.marker && block.indent > current.block.indent;
    const isDetail = block.kind === 'code' || isNested || splitFields([block], stepFieldOf).sections.length > 0;
    const row = isDetail ? undefined : readRow(block.text, findStepStatuses);
    if (row) entries.push({ block, row, details: [] });
    else if (!isDetail && (readStepLead(block.text) || (block.marker && (!current || current.block.marker))))
      diagnostics.push(place(NO_STATUS, block));
    else current?.details.push(block);
  }
  if (entries.length + diagnostics.length === 0) diagnostics.push(place(NO_STATUS, blocks[0]));
  const steps = entries.map(({ block, row, details }, index) => {
    const { lead, sections } = splitFields(details, stepFieldOf);
    const title = readProse(blocksOf(sections, 'title')) || readStepTitle(row.subject);
    const notes = [row.remark, sliceBlocks(lead), readProse(blocksOf(sections, 'note'))];
    const value = { title, status: row.status, note: notes.filter(Boolean).join('\n') };
    return { value, number: readStepLead(row.subject)?.number ?? index + 1, block, row };
  });
  return { steps, diagnostics };
}

function namedStep({ kind, text }: Block): string | undefined {
  return kind !== 'code' && readStepLead(text) ? text : undefined;
}

/** The title in `Step 1 (title)`, `Step 1: title` or `title`. */
export function readStepTitle(subject: string): string {
  const plain = readBold(subject) ?? subject;
  const rest = readStepLead(plain)?.rest.replace(BEFORE_TITLE, '').replace(FINAL_BOLD_MARK, '');
  return rest === undefined ? plain : (IN_PARENTHESES.exec(rest)?.[1] ?? rest);
}
