import { PLAIN_INFO } from '../../markdown/fence.js';
import { ENDS_IN_COLON, readBold } from '../../markdown/label.js';
import { VERBATIM } from '../../markdown/slice.js';
import type { PlanLine } from '../lines.js';
import { pattern, phrase } from '../words.js';
import type { CheckReading } from './list.js';
import { announcesOutput, quoteOutput } from './results.js';
import { isScript, readScript, SHELL_INFO } from './script.js';
import { holdsCommand } from './sentence.js';
import type { Statement } from './statements.js';

const ASKS_TO_RUN = pattern`(?:${phrase('run')}[^\x60.:：]{0,30}|${phrase('and', 'andThen')})[:：]\**$`;
const ASIDE = pattern`^(?:${phrase('if', 'andThen', 'leadIn')}|Note|Commit|\*\*|\()`;

/** Whether a statement is, or goes on with, the result of the check `last`. `waiting` is a label that has no value yet. */
export function isResultOf(statement: Statement, last: CheckReading, waiting: Statement | undefined): boolean {
  const { role, text, first } = statement;
  if (role === 'expected') return !first.partial || last.check.command !== null;
  if (role === 'code')
    return waiting !== undefined && !first.marker && (waiting.role === 'expected' || first.info === VERBATIM);
  if (role !== 'text') return false;
  const isValue = waiting && (first.marker ? first.depth > waiting.first.depth : waiting.text === '');
  return (isValue && !readBold(text, statement.mask)) || isNestedResult(statement, last);
}

export function waitsForValue({ role, text }: Statement, next: Statement | undefined): boolean {
  if (role === 'expected') return text === '' || ENDS_IN_COLON.test(text);
  return role !== 'code' && role !== 'remark' && next?.role === 'text' && text.includes('`') && announcesOutput(text);
}

export function addResult({ check, lines }: CheckReading, { role, text, first, lines: added }: Statement): void {
  const value = role === 'code' && first.info !== VERBATIM ? quoteOutput(text.trim(), check.expected) : text;
  const joint = role === 'code' || check.expected.endsWith(':') ? ' ' : check.command === null ? ' → ' : '; ';
  check.expected = check.expected && value ? check.expected + joint + value : check.expected || value;
  lines.push(...added);
}

/** Whether the paragraph after a script can be its result, and is no aside, label or introduction to something else. */
export function mayBeResult({ role, first, text }: Statement): boolean {
  return role === 'text' && first.kind === 'text' && !first.marker && !ASIDE.test(text) && !ENDS_IN_COLON.test(text);
}

/** Prose that is indented under a command, or follows its script, says what to expect of it. */
function isNestedResult(statement: Statement, { check, lines }: CheckReading): boolean {
  const [opening] = lines;
  const { marker, depth } = statement.first;
  if (check.command === null || !opening) return false;
  // Under a Verify line that has its result, a further item is a check of its own.
  const lacksResult = marker !== '' && (check.expected === '' || Boolean(lines.at(-1)?.marker));
  if (!(opening.marker || opening.kind === 'code' || lacksResult)) return false;
  const followsScript = opening.kind === 'code' && lines.length === 1 && mayBeResult(statement);
  const isNested = marker
    ? depth > opening.depth && opening.kind !== 'code'
    : followsScript || (opening.depth > 0 && depth >= opening.depth);
  return isNested && !ENDS_IN_COLON.test(statement.text) && !holdsCommand(statement, true);
}

/** What a code block is that comes after the check `last`: its output, a check of its own, or too unclear to run. */
export function readBlockRole(block: PlanLine, last: CheckReading, above: Statement, next: Statement | undefined) {
  if (block.marker || block.info === VERBATIM) return 'check';
  const followsCheck = last.lines.at(-1) === above.lines.at(-1);
  const intro = above.role === 'code' ? '' : above.text;
  if (followsCheck && intro !== '' && (announcesOutput(intro) || announcesOutput(last.check.expected))) return 'output';
  if (SHELL_INFO.test(block.info) || (above.role === 'run' && intro === '') || ASKS_TO_RUN.test(intro)) return 'check';
  if (followsCheck && last.check.command !== null && ENDS_IN_COLON.test(intro)) return 'output';
  if (!PLAIN_INFO.test(block.info) || next?.role === 'expected') return 'check';
  if (!isScript(block, false)) return followsCheck && last.check.expected === '' ? 'output' : 'unclear';
  if (last.check.command === null || readScript(block)[0]?.expected) return 'check';
  // An author fences every script alike, and output otherwise.
  const [opening] = last.lines;
  const isScriptsFence = opening?.kind === 'code' ? opening.info === block.info : !followsCheck && block.info === '';
  return isScriptsFence ? 'check' : 'unclear';
}
