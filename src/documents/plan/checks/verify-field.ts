import { isInItem } from '../../markdown/block.js';
import { ENDS_IN_COLON } from '../../markdown/label.js';
import type { PlanLine } from '../lines.js';
import { splitAtArrow } from './arrow.js';
import { type Entry, startsWithCondition, toEntries } from './entries.js';
import { readList } from './list.js';
import { isScript } from './script.js';
import { readSentence, startsWithCommand } from './sentence.js';
import { type Statement, toStatements } from './statements.js';

/**
 * Reads the value of a Verify label: its own item or paragraph, and below that whatever it announces or is a command or
 * a result. `count` is the number of lines that this takes, and `remarks` are those of them that state no check.
 */
export function readVerifyField(head: PlanLine, value: PlanLine[]) {
  const all = toStatements(value);
  const end = all.findIndex((statement, at) => at > 0 && !belongs(statement, all[at - 1], head, all[0]?.text === ''));
  const stated = end < 0 ? all : all.slice(0, end);
  const entries = toEntries(stated);
  const advice = entries.filter((entry, at) => entry.statement.role === 'remark' || (at > 0 && isFallback(entry)));
  const adviceLines = advice.flatMap(({ statement, captions }) => [
    ...captions.filter(({ text }) => startsWithCondition(text)),
    statement,
  ]);
  return {
    readings: readList(
      entries.filter((entry) => !advice.includes(entry)),
      head.text.slice(0, head.valueAt),
    ),
    remarks: [...new Set(adviceLines)].flatMap(({ lines }) => lines),
    count: stated.reduce((sum, { lines }) => sum + lines.length, 0),
  };
}

/** "If it fails, run `make clean`" has a condition and no result. */
function isFallback({ statement, captions, results }: Entry): boolean {
  const isConditional = [statement, ...captions].some(({ text }) => startsWithCondition(text));
  return (
    isConditional &&
    results.length === 0 &&
    !splitAtArrow(statement) &&
    (statement.role === 'code' || statement.text.includes('`'))
  );
}

function belongs(statement: Statement, above: Statement | undefined, head: PlanLine, isBelow: boolean): boolean {
  const { role, first: line, text } = statement;
  if (head.opens === 'field') return true;
  if (line.kind === 'rule' || line.kind === 'heading' || line.quoted || line.step?.separated) return false;
  if (isInItem(line, head) || line.depth > head.depth || line.cells || text === '') return true;
  const isAnnounced = above?.text === '' || (above?.role !== 'code' && ENDS_IN_COLON.test(above?.text ?? ''));
  if (role === 'code') return isAnnounced || isScript(line, false) || splitAtArrow(above ?? line)?.[1] === '';
  if (role === 'remark') return line.continues && !line.marker;
  if (role !== 'text' || line.label === 'criterion' || startsWithCommand(statement)) return true;
  const hasLabel = line.valueAt < line.text.length || ENDS_IN_COLON.test(text);
  const lacksResult = above?.role === 'code' || readSentence(above ?? line)?.checks.at(-1)?.expected === '';
  if (line.label === 'topic' || (!line.marker && text.startsWith('**') && hasLabel && line.label !== 'note'))
    return false;
  if (line.marker)
    return readSentence(statement) !== undefined || ((isBelow || lacksResult) && (!hasLabel || line.label === 'note'));
  return line.continues || isAnnounced || (lacksResult && !ENDS_IN_COLON.test(text));
}
