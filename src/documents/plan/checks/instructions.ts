import type { PlanLine } from '../lines.js';
import { pattern, phrase } from '../words.js';
import { STARTS_WITH_ARROW } from './arrow.js';
import { checksCode, isKnownCommand } from './commands.js';
import { type Entry, toEntries } from './entries.js';
import { type CheckReading, readEntry } from './list.js';
import { RESULT_VERB } from './results.js';
import { isRunnable, withoutCommit } from './screen.js';
import { toStatements } from './statements.js';

const NAMES_RUN = pattern`^(?:${phrase('run')}|automated)`;
const NAMES_EXPECTED = pattern`^\**${phrase('expect')}`;
const EXPECTED_INLINE = pattern`^[^\x60]{0,30}${phrase('expect')}(?: ${phrase('success', 'failure')}|\**[:：])`;
const ORDER = pattern`${phrase('run', 'confirm')}`;

/** Whether a line says, by its label, that a check or its result is here. */
export function marksCheck({ label, name }: PlanLine): boolean {
  return (
    label === 'verify' ||
    (label === 'run' && NAMES_RUN.test(name)) ||
    (label === 'expected' && NAMES_EXPECTED.test(name))
  );
}

/**
 * The checks among the instructions of another tool's step: the commands that a label marks and, unless `onlyMarked`,
 * those that test, build or lint and stand where checks do. `title` is the step's.
 */
export function readInstructions(lines: PlanLine[], onlyMarked: boolean, title = ''): CheckReading[] {
  const entries = toEntries(toStatements(lines.filter(({ quoted }) => !quoted)));
  return entries.flatMap((entry) => {
    if (isMarked(entry)) return readEntry(entry, '');
    const isCriterion = [entry.statement, ...entry.captions].some(({ first }) => first.label === 'criterion');
    const isCheck = isCriterion
      ? entry.checks.some(({ command }) => isKnownCommand(command))
      : !onlyMarked && standsAsCheck(entry);
    const readings = isCheck ? readEntry(entry, title).map(withoutCommit) : [];
    return readings.every(({ check: { command } }) => command && isRunnable(command, isCriterion)) ? readings : [];
  });
}

function isMarked({ statement, captions: [caption], results, checks, tail }: Entry): boolean {
  if (statement.role === 'manual' || statement.role === 'folder' || caption?.role === 'manual') return true;
  const hasResult = results.some(
    ({ first, role }) => role === 'expected' && (first.label !== 'expected' || marksCheck(first)),
  );
  const hasArrow =
    STARTS_WITH_ARROW.test(tail) &&
    checks.every(({ command, expected }) => isKnownCommand(command) && RESULT_VERB.test(expected));
  if (marksCheck(statement.first) && statement.role === 'run') return true;
  return (
    checks.length > 0 &&
    (hasResult || (caption !== undefined && marksCheck(caption.first)) || EXPECTED_INLINE.test(tail) || hasArrow)
  );
}

/** In a shell block, in a task, after "run" or "verify", or at the start of a line with at most a result after it. */
function standsAsCheck({ statement: { role, first }, checks, lead, tail }: Entry): boolean {
  if (!checks.some(({ command }) => checksCode(command) && !command.startsWith('#!'))) return false;
  if (role !== 'text' || ORDER.test(lead)) return true;
  const opensLine = lead === '' || /[:：*—]$/.test(lead);
  return opensLine && (first.checkbox || tail === '' || RESULT_VERB.test(checks.at(-1)?.expected ?? ''));
}
