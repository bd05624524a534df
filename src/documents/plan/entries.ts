import type { Block } from '../../markdown/block.js';
import { isLanguageName } from '../../markdown/debris.js';
import { maskCode } from '../../markdown/inline.js';
import { readLabel } from '../../markdown/label.js';
import { splitAtArrow } from './arrow.js';
import { readCheckLine, readResult, startsWithArrow } from './check-line.js';
import { isBareCommand } from './command.js';
import { checkLabel, fieldName } from './vocabulary.js';

/** A code block, or one statement in a list of checks, which may have been wrapped over several lines. */
export interface Entry {
  kind: 'code' | 'text' | NonNullable<ReturnType<typeof checkLabel>>;
  /** Without its label. */
  text: string;
  first: Block;
  blocks: Block[];
}

const LOOSE_EXPECTED = /^\**Expected\b/;
const SHOULD = /^Should /;
const CONTINUED_COMMAND = /(?:\\|\||&&)$/;
const SHELL_CONTINUATION = /^(?:#|(?:do|done|then|else|fi|esac)\b)/;
const TABLE_RULE = /^\|[\s:|-]+$/;
const TABLE_BORDER = /(?<!\\)\|/g;
const MAX_WRAPPED_LINES = 50;

export function toEntries(blocks: Block[]): Entry[] {
  const entries: Entry[] = [];
  blocks.forEach((block, index) => {
    if (isNoise(block, blocks[index + 1])) return;
    const entry = readEntry(block);
    const open = entries.at(-1);
    const joint = open && entry.kind === 'text' && block.continues ? findJoint(open, block) : undefined;
    if (open && joint !== undefined) {
      open.text = `${open.text}${joint}${block.text}`.trim();
      open.blocks.push(block);
    } else entries.push(entry);
  });
  return entries;
}

/** One block as an entry of its own. */
export function readEntry(block: Block): Entry {
  const entry = (kind: Entry['kind'], text: string) => ({ kind, text, first: block, blocks: [block] });
  const { text } = block;
  if (block.kind === 'code') return entry('code', text);
  if (startsWithArrow(text)) return entry('expected', readResult(text));
  if (text.startsWith('|')) return entry('text', readTableRow(text));
  const label = readLabel(text);
  const kind = label && (checkLabel(label.name) ?? (fieldName(label.name) === 'verify' ? 'run' : undefined));
  if (kind) return entry(kind, text.slice(label.length));
  if (LOOSE_EXPECTED.test(text)) return entry('expected', text.replace(LOOSE_EXPECTED, '').trim());
  if (!text.includes('`') && checkLabel(text) === 'expected') return entry('expected', '');
  return entry(SHOULD.test(text) && !block.marker ? 'expected' : 'text', text);
}

/** Rules, an emptied label, a code block's stray header, and the head of a table. */
function isNoise({ kind, text }: Block, next: Block | undefined): boolean {
  if (kind === 'code') return false;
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

/** What joins a line to the entry above it, or nothing when it starts a check of its own. */
function findJoint(open: Entry, block: Block): string | undefined {
  if (open.kind === 'code' || open.blocks.length > MAX_WRAPPED_LINES || block.text.startsWith('|')) return undefined;
  if (open.kind === 'automated') return '\n';
  if (open.text === '' || maskCode(open.text).includes('`')) return ' ';
  const isOpenScript =
    open.kind !== 'expected' && !splitAtArrow(open.text) && isBareCommand(open.text.split('\n', 1)[0] ?? '');
  if (isOpenScript) {
    const isMore =
      CONTINUED_COMMAND.test(open.text) || SHELL_CONTINUATION.test(block.text) || isBareCommand(block.text);
    if (isMore) return '\n';
    // A terminal breaks a long line at any space, and running only its first part would be another command.
    if (block.indent > open.first.indent || block.text.startsWith('-')) return ' ';
  }
  const startsCheck =
    readCheckLine(block.text, false)[0]?.command && (block.text.startsWith('`') || !block.text.includes('`'));
  const isComplete = splitAtArrow(block.text) !== undefined;
  const isMidSentence = open.text.includes('`') && !splitAtArrow(open.text) && !open.text.endsWith('`');
  if (startsCheck && (isComplete || !(isMidSentence || open.kind === 'expected'))) return undefined;
  const isFlatList =
    !open.first.marker && block.indent <= open.first.indent && !open.text.includes('`') && open.kind !== 'expected';
  return (isComplete && splitAtArrow(open.text)) || isOpenScript || (isFlatList && !startsLowerCase(block.text))
    ? undefined
    : ' ';
}

export function startsLowerCase(text: string): boolean {
  return text.slice(0, 1) !== text.slice(0, 1).toUpperCase();
}
