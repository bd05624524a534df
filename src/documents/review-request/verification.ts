import type { Diagnostic } from '../diagnostic.js';
import type { Block } from '../markdown/block.js';
import { readProse } from '../markdown/slice.js';
import { holdsNothing, readLiteral, unwrapCode } from '../parts/read-values.js';
import { error, place } from '../parts/reading.js';
import { blocksOf, readOpening, splitFields } from '../parts/sections.js';
import { type Owner, readOwner, readRemark, readSubject } from './check-line.js';
import { type Row, readRow } from './row.js';
import type { CheckStatus, Verification } from './schema.js';
import { joinStatusLines } from './status-lines.js';
import { checkFieldOf, findCheckStatuses } from './vocabulary.js';

/** A check's result and the line that states it. `value.step` is the number that the author wrote. */
export interface CheckReading {
  value: Verification;
  block: Block;
  row: Row<CheckStatus>;
  /** Neither it nor a heading above it says whose check it is. */
  isUnowned: boolean;
}

interface Entry extends Pick<CheckReading, 'block' | 'row'> {
  /** From the heading or item above, for a line that names no step itself. */
  group: Owner | undefined;
  details: Block[];
}

const WHOLE_NUMBER = /^-?\d{1,16}$/;
const PROMPTED = /^\$ (.+)/;
const NO_STATUS = error(
  'missing-status',
  'This check has no status.',
  'Write: - Step 1: `command` → PASS (exit 0). The status is PASS, FAIL, UNJUDGED or NOT RUN.',
);

export function readVerification(blocks: Block[]): { checks: CheckReading[]; diagnostics: Diagnostic[] } {
  const entries: Entry[] = [];
  const diagnostics: Diagnostic[] = [];
  if (holdsNothing(blocks)) return { checks: [], diagnostics };
  let group: Owner | undefined;
  let current: Entry | undefined;
  for (const block of joinStatusLines(blocks, findCheckStatuses, namedCommand)) {
    if (isDetail(block, current)) {
      current?.details.push(block);
      continue;
    }
    const row = readRow(block.text, findCheckStatuses);
    const lead = readOwner(block.text);
    const namesCommand = (lead?.rest ?? block.text).startsWith('`');
    // Where a select-all took the fences away, a line of output may hold a status word too.
    if (row && (!current || lead || namesCommand || row.hasArrow || block.marker || block.text.startsWith('|'))) {
      current = { block, row, group, details: [] };
      entries.push(current);
    } else if (namesCommand && (lead || block.marker)) diagnostics.push(place(NO_STATUS, block));
    else if (lead) [group, current] = [lead.owner, undefined];
    else current?.details.push(block);
  }
  if (entries.length + diagnostics.length === 0) diagnostics.push(place(NO_STATUS, blocks[0]));
  return { checks: entries.map(readCheck), diagnostics };
}

/** The command on a line such as `Command: make`, or after the prompt in a terminal's transcript. */
function namedCommand(block: Block): string | undefined {
  if (block.kind === 'code') {
    const typed = PROMPTED.exec(block.text)?.[1];
    const ticks = '`'.repeat(typed?.split('`').length ?? 0);
    return typed && `${ticks} ${typed} ${ticks}`;
  }
  const field = readOpening(block, checkFieldOf);
  if (field?.name === 'command') return block.text.slice(field.length);
  return (readOwner(block.text)?.rest ?? block.text).startsWith('`') ? block.text : undefined;
}

function isDetail(block: Block, current: Entry | undefined): boolean {
  if (block.kind === 'code' || block.kind === 'rule' || block.quoted) return true;
  if (!current) return false;
  return Boolean((current.block.marker && block.indent > current.block.indent) || readOpening(block, checkFieldOf));
}

function readCheck({ block, row, group, details }: Entry): CheckReading {
  const { lead, sections } = splitFields(details, checkFieldOf);
  // In `PASS — `npm test``, the status comes first.
  const subject = readSubject(row.subject || row.remark);
  const remark = readRemark(row.subject ? row.remark : '');
  const exitCode = readLiteral(blocksOf(sections, 'exitCode'));
  const outputs = [unwrapCode(remark.output), readLiteral(lead), readLiteral(blocksOf(sections, 'output'))];
  const withoutChange = readProse(blocksOf(sections, 'withoutChange'));
  const owner = subject.owner ?? group;
  const value = {
    ...(owner ?? { step: null }),
    command: readLiteral(blocksOf(sections, 'command')) || subject.command,
    expected: readProse(blocksOf(sections, 'expected')) || remark.expected || subject.expected,
    status: row.status,
    exitCode: WHOLE_NUMBER.test(exitCode) ? Number(exitCode) : remark.exitCode,
    reason: readProse(blocksOf(sections, 'reason')),
    ...(withoutChange && { withoutChange }),
    output: outputs.filter(Boolean).join('\n'),
  };
  return { value, block, row, isUnowned: !owner };
}
