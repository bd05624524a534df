import type { Block } from '../../markdown/block.js';
import { sliceBlocks } from '../../markdown/slice.js';
import { readCheckLine } from './check-line.js';
import { isUnfinished } from './command.js';
import type { Entry } from './entries.js';
import { hasRemarkLabel, hasStatedResult, isConditional, mayBeAdvice } from './remarks.js';
import type { Check } from './schema.js';
import { isScript, readScript } from './script.js';
import { readAutomated } from './tags.js';

/** A check and the blocks that state it. */
export interface CheckReading {
  check: Check;
  blocks: Block[];
  /** It is a manual check only because no command was found in it. */
  isProse: boolean;
  /** It is not run, whatever commands it holds, because it is a `remark` or because it is `unclear` whether it is one. */
  aside?: 'remark' | 'unclear';
}

/** The same check as a manual one. */
export function leaveToPerson(reading: CheckReading): CheckReading {
  const { command, expected } = reading.check;
  return {
    ...reading,
    isProse: true,
    check: { command: null, expected: [command, expected].filter(Boolean).join(' → ') },
  };
}

/** The checks of one entry, which follows the check `last`. */
export function readEntryChecks(
  entry: Entry,
  last: CheckReading | undefined,
  next: Entry | undefined,
  trustBackticks: boolean,
): CheckReading[] {
  const { kind, text, first, blocks } = entry;
  const checks = toChecks(entry, trustBackticks);
  if (kind === 'text' && checks.some(({ command }) => command !== null)) {
    const isNested = last?.check.command && first.marker && first.depth > (last.blocks[0]?.depth ?? 0);
    if (isConditional(text) || (isNested && next?.kind !== 'expected' && mayBeAdvice(text, checks)))
      return [setAside(entry, 'unclear')];
  }
  return checks.map((check) => ({ check, blocks: [...blocks], isProse: kind !== 'manual' && check.command === null }));
}

/** "Cleanup: `ls tmp` → no output" may be a check of the cleanup. */
export function readRemark(entry: Entry): CheckReading {
  const mayBeCheck = hasRemarkLabel(entry.text) && hasStatedResult(entry.text, readCheckLine(entry.text, true));
  return setAside(entry, mayBeCheck ? 'unclear' : 'remark');
}

/** An entry as a manual check, whatever commands it holds. */
export function setAside({ kind, text, blocks }: Entry, aside: 'remark' | 'unclear'): CheckReading {
  const expected = kind === 'code' ? sliceBlocks(blocks) : text;
  return { check: { command: null, expected }, blocks: [...blocks], isProse: true, aside };
}

function toChecks({ kind, text, first }: Entry, trustBackticks: boolean): Check[] {
  if (kind === 'code')
    return isScript(first, trustBackticks) ? readScript(first) : [{ command: null, expected: sliceBlocks([first]) }];
  if (kind === 'manual' || kind === 'expected') return [{ command: null, expected: text }];
  if (kind === 'script')
    return [isUnfinished(text) ? { command: null, expected: text } : { command: text, expected: '' }];
  if (kind === 'automated') return readAutomated(text);
  return readCheckLine(text, trustBackticks || kind === 'run');
}
