import type { Block } from '../../markdown/block.js';
import { COMMENT } from '../../markdown/code-block.js';
import { isLanguageName } from '../../markdown/debris.js';
import { maskCode } from '../../markdown/inline.js';
import { ENDS_IN_COLON, mayBeName } from '../../markdown/label.js';
import { dedent } from '../../markdown/line.js';
import { splitAtArrow, startsWithArrow } from './arrow.js';
import { readCheckLine } from './check-line.js';
import { isBareCommand, isUnfinished } from './command.js';
import { findJoint } from './joints.js';
import { readPlanLabel } from './label.js';
import { readOutputLine } from './output.js';
import { continuesRemark, hasRemarkLabel, opensRemark, readNotedResult } from './remarks.js';
import { readResult } from './result.js';
import { asideName, checkLabel, fieldName } from './vocabulary.js';

export { startsWithCommand } from './check-line.js';

/** A code block, or one statement in a list of checks, which may have been wrapped over several lines. */
export interface Entry {
  /** A `script` lost its fence, and holds a heredoc, a quoted program or a loop. */
  kind: 'code' | 'script' | 'text' | 'remark' | NonNullable<ReturnType<typeof checkLabel>>;
  /** Without its label. */
  text: string;
  first: Block;
  blocks: Block[];
}

const LOOSE_EXPECTED = /^\**Expect(?:ed)?\b/;
const PLACED_RUN_LABEL = /^Run (?:from|in) [^:]{1,60}:$/;
const ITALIC_LINE = /^\*([^*].*)\*$/;
const ASIDE = /^(?:If |Note|Then |Do not |Commit|\*\*|\()/;
const SHOULD = /^Should /;
const TABLE_RULE = /^\|[\s:|-]+$/;
const TABLE_BORDER = /(?<!\\)\|/g;
const MAX_SCRIPT_LINES = 200;

export function toEntries(blocks: Block[]): Entry[] {
  const entries: Entry[] = [];
  blocks.forEach((block, index) => {
    const open = entries.at(-1);
    if (open && block.kind !== 'code' && awaitsScriptLine(open)) {
      open.kind = 'script';
      open.text += '\n'.repeat(block.gap + 1) + dedent(block.lines[0]?.text ?? '', open.first.indent);
      open.blocks.push(block);
      return;
    }
    if (isNoise(block, blocks[index + 1])) return;
    if (open?.kind === 'remark' && continuesRemark(open.blocks, block)) {
      open.text += ` ${block.text}`;
      open.blocks.push(block);
      return;
    }
    const entry = readEntryAfter(open, block, blocks[index + 1]);
    const joint = open && mayJoin(open, entry) ? findJoint(open, block) : undefined;
    if (open && joint !== undefined) {
      open.text = `${open.text}${joint}${block.text}`.trim();
      open.blocks.push(block);
    } else entries.push(entry);
  });
  return entries;
}

/** Only among checks is a line a remark, and only after one can it state a result. */
function readEntryAfter(open: Entry | undefined, block: Block, next: Block | undefined): Entry {
  const entry = readEntry(block);
  if (entry.kind !== 'text') return entry;
  const isRemark = opensRemark(block);
  const output = open?.text && !isRemark ? readOutputLine(block, next) : undefined;
  // A sentence that goes on in the check's own paragraph is joined to it as it stands.
  const result = output ?? (open?.text && (isRemark || !block.continues) ? readNotedResult(block.text) : undefined);
  if (result !== undefined) return { ...entry, kind: 'expected', text: result };
  return isRemark ? { ...entry, kind: 'remark' } : entry;
}

/** Advice that goes on from a result is part of that paragraph, and is never run there. */
function mayJoin(open: Entry, { kind, text, first }: Entry): boolean {
  if (!first.continues) return false;
  return kind === 'text' || (kind === 'remark' && open.kind === 'expected' && !hasRemarkLabel(text));
}

function awaitsScriptLine({ kind, text, blocks }: Entry): boolean {
  if (blocks.length > MAX_SCRIPT_LINES) return false;
  if (kind === 'script') return isUnfinished(text);
  return kind === 'text' && blocks.length === 1 && isUnfinished(text) && !splitAtArrow(text) && isBareCommand(text);
}

/** One block as an entry of its own. */
export function readEntry(block: Block): Entry {
  const entry = (kind: Entry['kind'], text: string) => ({ kind, text, first: block, blocks: [block] });
  if (block.kind === 'code') return entry('code', block.text);
  const text = block.text.replace(ITALIC_LINE, '$1');
  if (startsWithArrow(text)) return entry('expected', readResult(text));
  if (text.startsWith('|')) return entry('text', readTableRow(text));
  const label = readPlanLabel(text);
  const kind = label && (checkLabel(label.name) ?? (fieldName(label.name) === 'verify' ? 'run' : undefined));
  if (kind) return entry(kind, text.slice(label.length));
  if (label && isCriterion(label.name, text.slice(label.length))) return entry('expected', text.slice(label.length));
  if (PLACED_RUN_LABEL.test(text)) return entry('run', '');
  if (LOOSE_EXPECTED.test(text)) return entry('expected', text.replace(LOOSE_EXPECTED, '').trim());
  if (mayBeName(text) && checkLabel(text) === 'expected') return entry('expected', '');
  return entry(SHOULD.test(text) && !block.marker ? 'expected' : 'text', text);
}

/** `Success criteria: 4 passed` is a result. With a command after it, the label is only a caption. */
function isCriterion(name: string, value: string): boolean {
  return value !== '' && asideName(name) === 'criterion' && readCheckLine(value, false)[0]?.command === null;
}

/** Rules, comments, an emptied label, a code block's stray header, and the head of a table. */
function isNoise({ kind, text, info }: Block, next: Block | undefined): boolean {
  if (kind === 'code') return info === COMMENT;
  return (
    kind === 'rule' ||
    text === '' ||
    isLanguageName(text) ||
    TABLE_RULE.test(text) ||
    (text.startsWith('|') && TABLE_RULE.test(next?.text ?? ''))
  );
}

/** `| Tests | cmd | all pass |` says `Tests: cmd → all pass`. */
function readTableRow(row: string): string {
  const borders = Array.from(maskCode(row).matchAll(TABLE_BORDER), ({ index }) => index);
  const cells = borders
    .map((start, at) =>
      row
        .slice(start + 1, borders[at + 1])
        .trim()
        .replaceAll('\\|', '|'),
    )
    .filter(Boolean);
  const at = Math.max(
    0,
    cells.findIndex((cell) => cell.startsWith('`')),
  );
  const name = at > 0 ? `${cells.slice(0, at).join(' ')}: ` : '';
  return `${name}${cells[at] ?? ''} → ${cells.slice(at + 1).join('; ')}`;
}

/** Whether the paragraph after a script can be its result, and is no aside, label or introduction to something else. */
export function mayBeResult({ kind, marker, text }: Block): boolean {
  return kind === 'text' && !marker && !ASIDE.test(text) && !ENDS_IN_COLON.test(text);
}
