import type { Block } from '../../markdown/block.js';
import { COMMENT } from '../../markdown/code-block.js';
import { isLanguageName } from '../../markdown/debris.js';
import { maskCode } from '../../markdown/inline.js';
import { ENDS_IN_COLON, mayBeName, readLabel } from '../../markdown/label.js';
import { dedent } from '../../markdown/line.js';
import { splitAtArrow } from './arrow.js';
import { readCheckLine, readResult, startsWithArrow } from './check-line.js';
import { isBareCommand, isUnfinished } from './command.js';
import { checkLabel, fieldName } from './vocabulary.js';

/** A code block, or one statement in a list of checks, which may have been wrapped over several lines. */
export interface Entry {
  /** A `script` lost its fence, and holds a heredoc, a quoted program or a loop. */
  kind: 'code' | 'script' | 'text' | NonNullable<ReturnType<typeof checkLabel>>;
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
const CONTINUED_COMMAND = /(?:\\|\||&&)$/;
const SHELL_CONTINUATION = /^(?:#|(?:do|done|then|else|fi|esac)\b)/;
const TABLE_RULE = /^\|[\s:|-]+$/;
const TABLE_BORDER = /(?<!\\)\|/g;
const ENDS_SENTENCE = /[.!?。`]$/;
const STARTS_SENTENCE = /^(?:[A-Z][a-z]* |[a-z][\w.-]*\/|[^ -~])/;
const WRAPPED_WIDTH = 60;
const MAX_WRAPPED_LINES = 50;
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
    const entry = readEntry(block);
    const joint = open && entry.kind === 'text' && block.continues ? findJoint(open, block) : undefined;
    if (open && joint !== undefined) {
      open.text = `${open.text}${joint}${block.text}`.trim();
      open.blocks.push(block);
    } else entries.push(entry);
  });
  return entries;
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
  const label = readLabel(text);
  const kind = label && (checkLabel(label.name) ?? (fieldName(label.name) === 'verify' ? 'run' : undefined));
  if (kind) return entry(kind, text.slice(label.length));
  if (PLACED_RUN_LABEL.test(text)) return entry('run', '');
  if (LOOSE_EXPECTED.test(text)) return entry('expected', text.replace(LOOSE_EXPECTED, '').trim());
  if (mayBeName(text) && checkLabel(text) === 'expected') return entry('expected', '');
  return entry(SHOULD.test(text) && !block.marker ? 'expected' : 'text', text);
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

/** What joins a line to the entry above it, or nothing when it starts a check of its own. */
function findJoint(open: Entry, block: Block): string | undefined {
  if (open.kind === 'code' || open.blocks.length > MAX_WRAPPED_LINES || block.text.startsWith('|')) return undefined;
  if (open.kind === 'automated' || open.kind === 'script') return undefined;
  if (open.text === '' || maskCode(open.text).includes('`')) return ' ';
  const hasResult = open.kind === 'expected' || splitAtArrow(open.text) !== undefined;
  if (!hasResult && isBareCommand(open.text.split('\n', 1)[0] ?? '')) return findScriptJoint(open, block);
  const isWholeCheck = splitAtArrow(block.text) !== undefined;
  const isLong = (open.blocks.at(-1)?.text.length ?? 0) >= WRAPPED_WIDTH;
  const isMidSentence = isLong && !ENDS_SENTENCE.test(open.text) && (open.kind === 'expected' || !hasResult);
  if (startsWithCommand(block.text) && (isWholeCheck || !isMidSentence)) return undefined;
  if (isWholeCheck && hasResult) return undefined;
  const lostBullets = !open.first.marker && block.indent <= open.first.indent && open.kind !== 'expected';
  return lostBullets && !open.text.includes('`') && !isWrapped(open.blocks.at(-1), block) ? undefined : ' ';
}

/** The lines of a script that lost its fence are one check. */
function findScriptJoint(open: Entry, { text, indent }: Block): string | undefined {
  const [command = text] = splitAtArrow(text) ?? [];
  if (CONTINUED_COMMAND.test(open.text) || SHELL_CONTINUATION.test(text) || isBareCommand(command)) return '\n';
  // A terminal breaks a long line at any space, and its first part alone would be another command.
  return indent > open.first.indent || text.startsWith('-') ? ' ' : undefined;
}

/** Whether the paragraph after a script can be its result, and is no aside, label or introduction to something else. */
export function mayBeResult({ kind, marker, text }: Block): boolean {
  return kind === 'text' && !marker && !ASIDE.test(text) && !ENDS_IN_COLON.test(text);
}

/** Whether a line is a check from its first word on, and not a sentence that mentions a command. */
export function startsWithCommand(text: string): boolean {
  return (text.startsWith('`') || !text.includes('`')) && readCheckLine(text, false)[0]?.command !== null;
}

/** Whether `block` goes on with the sentence of the line above, in text that has no bullets to tell. */
export function isWrapped(above: Block | undefined, block: Block): boolean {
  return (
    above !== undefined &&
    above.text.length >= WRAPPED_WIDTH &&
    !ENDS_SENTENCE.test(above.text) &&
    !STARTS_SENTENCE.test(block.text)
  );
}
