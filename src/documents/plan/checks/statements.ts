import { isUnfinished } from '../../../checks/shell/command-line.js';
import { isInItem } from '../../markdown/block.js';
import { COMMENT } from '../../markdown/code-block.js';
import { type Inline, joinInline, sliceInline, spansOf, trimInline } from '../../markdown/inline.js';
import { ENDS_IN_COLON } from '../../markdown/label.js';
import { dedent } from '../../markdown/line.js';
import { isLanguageName } from '../../markdown/paste/clean-line.js';
import type { PlanLine } from '../lines.js';
import { labelOf, pattern, phrase, wordOf } from '../words.js';
import { blankQuotes, STARTS_WITH_ARROW, splitAtArrow } from './arrow.js';
import { isBareCommand, isKnownCommand } from './commands.js';
import { RESULT_VERB, readResult } from './results.js';
import { startsWithCommand } from './sentence.js';

/** A code block, a table's row, or a paragraph, without its label. The label gives it its role. */
export interface Statement extends Inline {
  role: 'code' | 'text' | 'run' | 'manual' | 'expected' | 'folder' | 'remark';
  first: PlanLine;
  lines: PlanLine[];
  /** A line break in its command can be read in two ways. */
  isAmbiguous?: boolean;
}

type Meaning = Pick<Statement, 'role' | 'text' | 'blanked'>;

const LOOSE_EXPECTED = /^\**Expect(?:ed)?\b/;
const ITALIC_LINE = /^\*[^*].*\*$/;
/** The number of a task in a list: `1.2`, or `T014 [P]`. */
const TASK_NUMBER = /^(?:\d+(?:\.\d+)+|T\d{3,4})\.? (?:\[\w+\] )*/;
const CONTINUED_COMMAND = /(?:\\|\||&&)$/;
const ENDS_IN_HYPHEN = /\w-$/;
const ENDS_IN_SLASH = /\w\/$/;
const STARTS_WITH_FILE = /^[\w.-]+\.\w+\b/;
const ENDS_IN_JOINT = pattern`\x60,$| ${phrase('and', 'andThen')}$`;
const ENDS_SENTENCE = /[.!?。`]$/;
const STARTS_SENTENCE = /^(?:[A-Z][a-z]* |[a-z][\w.-]*\/|[^ -~])/;
const WRAPPED_WIDTH = 60;
const MAX_LINES = 200;

export function toStatements(lines: PlanLine[]): Statement[] {
  const statements: Statement[] = [];
  let head: Inline[] = [];
  for (const [at, line] of lines.entries()) {
    if (line.cells && lines[at + 1]?.cells?.length === 0) head = line.cells;
    const meaning = line.cells ? readRow(line.cells, head) : readMeaning(line);
    const open = statements.at(-1);
    const joined =
      open && line.kind !== 'heading' && open.lines.length < MAX_LINES && join(open, line, meaning, lines[at + 1]);
    if (open && joined) Object.assign(open, joined).lines.push(line);
    else statements.push({ ...meaning, first: line, lines: [line] });
  }
  return statements;
}

/** Whether `line` goes on with the sentence of the line above, in text that has no bullets to tell. */
export function isWrapped(above: PlanLine | undefined, line: PlanLine): boolean {
  const isLong = above !== undefined && above.text.length >= WRAPPED_WIDTH;
  return isLong && !ENDS_SENTENCE.test(above.text) && !STARTS_SENTENCE.test(line.text);
}

function readMeaning(line: PlanLine): Meaning {
  const as = (role: Meaning['role'], { text, blanked }: Inline = line) => ({ role, text, blanked });
  if (line.kind === 'rule' || line.info === COMMENT) return as('text', joinInline());
  if (line.kind === 'code') return as('code');
  if (isLanguageName(line.text)) return as('text', joinInline());
  const { label } = line;
  const value = sliceInline(line, line.valueAt);
  if (label === 'run' || label === 'verify') return as('run', value);
  if (label === 'manual' || label === 'expected' || label === 'folder') return as(label, value);
  if (label === 'remark' && (!line.partial || line.continues)) return as('remark');
  if (label === 'prints' || label === 'shows') {
    const isLiteral = value.text === '' || value.text.startsWith('`');
    return as('expected', isLiteral ? trimInline(joinInline(`${label}: `, value)) : value);
  }
  const body = ITALIC_LINE.test(line.text)
    ? sliceInline(line, 1, -1)
    : sliceInline(line, TASK_NUMBER.exec(line.text)?.[0].length ?? 0);
  if (STARTS_WITH_ARROW.test(body.text)) return as('expected', within(body, readResult(body.text)));
  if (LOOSE_EXPECTED.test(body.text)) return as('expected', within(body, body.text.replace(LOOSE_EXPECTED, '').trim()));
  return as('text', body);
}

/** `| Tests | cmd | all pass |` says `cmd → all pass`. */
function readRow(row: Inline[], head: Inline[]): Meaning {
  const place = row[head.findIndex(({ text }) => labelOf(text) === 'folder' || wordOf(text) === 'folder')];
  const cells = row === head ? [] : row.filter((cell) => cell.text !== '' && cell !== place);
  const at = cells.findIndex((cell) => isKnownCommand(spansOf(cell)[0]?.value ?? '') || isBareCommand(cell.text));
  const [command = '', ...results] = cells.slice(Math.max(at, 0));
  const folder = command && place?.text ? ` (from \`${place.text.replaceAll('`', '')}\`)` : '';
  return {
    role: 'text',
    ...joinInline(command, folder, ...results.flatMap((cell, index) => [index ? '; ' : ' → ', cell])),
  };
}

/** What the statement above becomes with `line`, if that is a part of it. */
function join(
  open: Statement,
  line: PlanLine,
  { role }: Meaning,
  next: PlanLine | undefined,
): Partial<Statement> | undefined {
  if (open.role === 'remark' && role !== 'run' && !line.step && isInRemark(line, open))
    return joinInline(open, ' ', line);
  if (line.kind !== 'text' || line.cells || open.role === 'code') return undefined;
  const isBare = open.role !== 'expected' && !splitAtArrow(open) && isBareCommand(open.text.split('\n', 1)[0] ?? '');
  if (isBare && role !== 'run' && isUnfinished(open.text))
    return joinInline(open, '\n'.repeat(line.gap + 1) + dedent(line.lines[0]?.text ?? '', open.first.indent));
  if (!line.continues) return undefined;
  if (
    open.blanked.endsWith('\0') &&
    line.blanked.startsWith('\0') &&
    !(open.text.endsWith('`') && line.text.startsWith('`'))
  )
    return joinCode(open, line);
  if (role !== 'text' || line.label || line.step?.separated || open.first.step?.separated) return undefined;
  if (open.text === '') return open.role === 'text' ? undefined : joinInline(line);
  const joint = isBare ? findScriptJoint(open, line) : findProseJoint(open, line, next);
  return joint === undefined ? undefined : joinInline(open, joint, line);
}

/** A remark holds what is nested in it, or announced by it. */
function isInRemark(line: PlanLine, { first, lines }: Statement): boolean {
  const announces = ENDS_IN_COLON.test(first.text);
  return isInItem(line, first) || (announces && (line.marker ? line.depth > first.depth : lines.length === 1));
}

/**
 * Joins the halves of a wrapped code span. A line breaks at a space or after a hyphen. One that breaks after a slash
 * may have had a space there or not, which changes what a quoted pattern finds.
 */
function joinCode(above: Statement, line: Inline): Partial<Statement> {
  const start = above.text.endsWith(' \\') ? sliceInline(above, 0, -2) : above;
  const joint = ENDS_IN_HYPHEN.test(above.text) ? '' : { text: ' ', blanked: '\0' };
  const isQuoted = /["']/.test(blankQuotes(spansOf(above).at(-1)?.value ?? ''));
  const isAmbiguous = ENDS_IN_SLASH.test(above.text) && (isQuoted || STARTS_WITH_FILE.test(line.text));
  return { ...joinInline(start, joint, line), isAmbiguous: isAmbiguous || above.isAmbiguous === true };
}

/** A line of a paragraph is a statement of its own when it is a whole check, or a command after a finished sentence. */
function findProseJoint(open: Statement, line: PlanLine, next: PlanLine | undefined): string | undefined {
  if (ENDS_IN_JOINT.test(open.text)) return ' ';
  if (startsWithCommand(line)) {
    const hasResult =
      (next && readMeaning(next).role === 'expected') ||
      splitAtArrow(line) !== undefined ||
      RESULT_VERB.test(line.blanked.replace(/^\0+/, ''));
    return hasResult || ENDS_SENTENCE.test(open.text) || open.text.endsWith(':') ? undefined : ' ';
  }
  const lostBullets = !open.first.marker && line.indent <= open.first.indent && open.role !== 'expected';
  return lostBullets && !open.text.includes('`') && !isWrapped(open.lines.at(-1), line) ? undefined : ' ';
}

/** The lines of a script that lost its fence are one check. So is a long command that a terminal broke. */
function findScriptJoint(open: Statement, line: PlanLine): string | undefined {
  const [command = line.text] = splitAtArrow(line) ?? [];
  if (CONTINUED_COMMAND.test(open.text) || isBareCommand(command)) return '\n';
  const isNested = line.indent > open.first.indent || open.first.depth > 0 || line.text.startsWith('-');
  if (!isNested || !isBareCommand(`${open.text} ${command}`)) return undefined;
  return ENDS_IN_HYPHEN.test(open.text) ? '' : ' ';
}

function within(line: Inline, part: string): Inline {
  const start = line.text.lastIndexOf(part);
  return sliceInline(line, start, start + part.length);
}
