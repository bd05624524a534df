import { isUnfinished } from '../../../checks/shell/command-line.js';
import { isInItem } from '../../markdown/block.js';
import { COMMENT } from '../../markdown/code-block.js';
import { type Inline, joinInline, sliceInline, spansOf, trimInline } from '../../markdown/inline.js';
import { ENDS_IN_COLON } from '../../markdown/label.js';
import { dedent } from '../../markdown/line.js';
import { isLanguageName } from '../../markdown/paste/clean-line.js';
import type { PlanLine } from '../lines.js';
import { labelOf, pattern, phrase, wordOf } from '../words.js';
import { STARTS_WITH_ARROW, splitAtArrow } from './arrow.js';
import { isBareCommand, looksLikeCommand } from './commands.js';
import { announcesOutput, readResult, STATES_RESULT } from './results.js';
import { SHELL_INFO } from './script.js';
import { holdsCommand } from './sentence.js';
import { findJoint, isInsideCode, joinCode } from './wrapping.js';

/** A code block, a table's row, or one sentence, which may have been wrapped over several lines. Its text has no label. */
export interface Statement extends Inline {
  /** A `script` lost its fence, and holds a heredoc, a quoted program or a loop. `noise` says nothing. */
  role: 'code' | 'script' | 'text' | 'run' | 'manual' | 'expected' | 'folder' | 'remark' | 'noise';
  first: PlanLine;
  lines: PlanLine[];
  /** A line break in its command can be read in two ways. */
  isAmbiguous?: boolean;
}

type Meaning = Pick<Statement, 'role' | 'text' | 'mask'>;

const LOOSE_EXPECTED = /^\**Expect(?:ed)?\b/;
const ITALIC_LINE = /^\*[^*].*\*$/;
/** The number of a task in a list: `1.2`, or `T014 [P]`. */
const TASK_NUMBER = /^(?:\d+(?:\.\d+)+|T\d{3,4})\.? (?:\[\w+\] )*/;
const ADVICE = pattern`^[(*]{0,3}${phrase('advice')}`;
const DEMAND = pattern`^${phrase('demand')}`;
const ORDER = pattern`${phrase('run', 'confirm')}`;
const MAX_SCRIPT_LINES = 200;

export function toStatements(lines: PlanLine[]): Statement[] {
  const statements: Statement[] = [];
  let head: Inline[] = [];
  for (const [at, line] of lines.entries()) {
    const [open, next] = [statements.at(-1), lines[at + 1]];
    if (line.cells && next?.cells?.length === 0) head = line.cells;
    const meaning = line.cells ? readRow(line.cells, head) : readMeaning(line, open, next);
    const joined = open && line.kind !== 'heading' && join(open, line, meaning);
    if (open && joined) Object.assign(open, joined).lines.push(line);
    else statements.push({ ...meaning, first: line, lines: [line] });
  }
  return statements;
}

/** What the statement above becomes with `line`, if that is a part of it. */
function join(open: Statement, line: PlanLine, { role }: Meaning): Partial<Statement> | undefined {
  if (open.role === 'remark' && role !== 'run' && !line.step && isInRemark(line, open))
    return joinInline(open, ' ', line);
  if (line.kind !== 'text' || open.role === 'code' || open.role === 'noise') return undefined;
  if (awaitsScriptLine(open) && role !== 'run') {
    const text = '\n'.repeat(line.gap + 1) + dedent(line.lines[0]?.text ?? '', open.first.indent);
    return { ...joinInline(open, text), role: 'script' };
  }
  if (!line.continues || line.cells || open.role === 'script') return undefined;
  if (isInsideCode(open, line)) {
    const joined = joinCode(open, line);
    return { ...joined, isAmbiguous: joined.isAmbiguous || open.isAmbiguous === true };
  }
  // Advice that goes on from a result is part of that paragraph, and is never run there.
  const mayJoin = role === 'text' || (role === 'remark' && open.role === 'expected' && !line.label);
  const joint = mayJoin && !line.step?.separated && !open.first.step?.separated ? findJoint(open, line) : undefined;
  return joint === undefined ? undefined : joinInline(open, joint, line);
}

/** A remark holds what is nested in it, or announced by it. */
function isInRemark(line: PlanLine, { first, lines }: Statement): boolean {
  const announces = ENDS_IN_COLON.test(first.text);
  return isInItem(line, first) || (announces && (line.marker ? line.depth > first.depth : lines.length === 1));
}

function awaitsScriptLine(open: Statement): boolean {
  const { role, text, lines } = open;
  const mayBeScript =
    role === 'script' || (role === 'text' && lines.length === 1 && isBareCommand(text) && !splitAtArrow(open));
  return mayBeScript && lines.length <= MAX_SCRIPT_LINES && isUnfinished(text);
}

function readMeaning(line: PlanLine, open: Statement | undefined, next: PlanLine | undefined): Meaning {
  const as = (role: Meaning['role'], { text, mask }: Inline = line) => ({ role, text, mask });
  if (line.kind === 'code') return as(line.info === COMMENT ? 'noise' : 'code');
  if (line.kind === 'rule' || (line.text.length < 12 && isLanguageName(line.text))) return as('noise');
  const value = sliceInline(line, line.valueAt);
  const { label } = line;
  if (label === 'run' || label === 'verify') return as('run', value);
  if (label === 'manual' || label === 'expected' || label === 'folder') return as(label, value);
  // With a command after it, `Success criteria:` is only a caption.
  if (label === 'criterion' && value.text !== '' && !holdsCommand(value)) return as('expected', value);
  // Only after a check can a note or a sentence state a result. Kept as a remark, it would never be judged.
  const followsCheck = Boolean(open?.text);
  const statesResult = () => (STATES_RESULT.test(value.text) && !ADVICE.test(value.text)) || DEMAND.test(value.text);
  if (label === 'note' && followsCheck && statesResult()) return as('expected', value);
  if (label === 'note' || label === 'remark' || ADVICE.test(line.text))
    return as(line.partial && !open ? 'text' : 'remark');
  if ((label === 'prints' || label === 'shows') && followsCheck)
    return as(
      'expected',
      value.text === '' || value.text.startsWith('`') ? trimInline(joinInline(`${label}: `, value)) : value,
    );
  const body = ITALIC_LINE.test(line.text)
    ? sliceInline(line, 1, -1)
    : sliceInline(line, TASK_NUMBER.exec(line.text)?.[0].length ?? 0);
  if (STARTS_WITH_ARROW.test(body.text)) return as('expected', within(body, readResult(body.text)));
  if (LOOSE_EXPECTED.test(body.text)) return as('expected', within(body, body.text.replace(LOOSE_EXPECTED, '').trim()));
  const isResult =
    (body.text.startsWith('Should ') && !line.marker) || (followsCheck && !line.continues && DEMAND.test(body.text));
  return as(isResult || (followsCheck && introducesOutput(line, next)) ? 'expected' : 'text', body);
}

/** "Confirm that it prints:" may also introduce the command that would. */
function introducesOutput({ text }: PlanLine, next: PlanLine | undefined): boolean {
  if (next?.kind !== 'code' || !ENDS_IN_COLON.test(text) || text.includes('`')) return false;
  return announcesOutput(text) && !(SHELL_INFO.test(next.info) && ORDER.test(text));
}

/** `| Tests | cmd | all pass |` says `Tests: cmd → all pass`. */
function readRow(row: Inline[], head: Inline[]): Meaning {
  if (row === head || row.length === 0) return { role: 'noise', text: '', mask: '' };
  const place = row[head.findIndex(({ text }) => labelOf(text) === 'folder' || wordOf(text) === 'folder')];
  const cells = row.filter((cell) => cell.text !== '' && cell !== place);
  const isCommand = (cell: Inline) => looksLikeCommand(spansOf(cell)[0]?.value ?? '') || isBareCommand(cell.text);
  const command = cells.find(isCommand) ?? cells.find(({ text }) => text.startsWith('`')) ?? cells[0] ?? joinInline();
  const at = cells.indexOf(command);
  const name =
    at > 0 && command.text.startsWith('`')
      ? `${cells
          .slice(0, at)
          .map(({ text }) => text.replace(/[`:]/g, ''))
          .join(' ')
          .slice(0, 60)}: `
      : '';
  const folder = place?.text ? ` (from \`${place.text.replaceAll('`', '')}\`)` : '';
  const result = cells.slice(at + 1).flatMap((cell, index) => [index ? '; ' : ' → ', cell]);
  return { role: 'text', ...joinInline(name, command, folder, ...result) };
}

function within(line: Inline, part: string): Inline {
  const start = line.text.lastIndexOf(part);
  return sliceInline(line, start, start + part.length);
}
