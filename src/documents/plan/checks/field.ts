import { isInItem } from '../../markdown/block.js';
import { ENDS_IN_COLON } from '../../markdown/label.js';
import type { PlanLine } from '../lines.js';
import { splitAtArrow } from './arrow.js';
import { type CheckReading, readList } from './list.js';
import { announcesOutput } from './results.js';
import { mayBeResult } from './results-below.js';
import { isScript } from './script.js';
import { holdsCommand, startsWithCommand } from './sentence.js';
import { type Statement, toStatements } from './statements.js';

const ONLY_A_RESULT = /^(?:exits?|prints|outputs?|no (?:output|matches))\b/i;

/**
 * Reads the value of a Verify label: its own item or paragraph, and below that whatever it announces or is a command or
 * a result. `count` is the number of lines that this takes. `above` is the line before the label.
 */
export function readVerifyField(head: PlanLine, value: PlanLine[], above: PlanLine | undefined) {
  const all = toStatements(value);
  const end = all.findIndex((statement, at) => at > 0 && !belongs(statement, all[at - 1], head, all[0]?.text === ''));
  const stated = end < 0 ? all : all.slice(0, end);
  const readings = readList(stated, head.text.slice(0, head.valueAt)).map((reading) => takeScript(reading, above));
  return { readings, count: stated.reduce((sum, { lines }) => sum + lines.length, 0) };
}

function belongs(statement: Statement, above: Statement | undefined, head: PlanLine, isBelow: boolean): boolean {
  const { role, first: line, text } = statement;
  if (head.opens === 'field') return true;
  if (line.kind === 'rule' || line.kind === 'heading' || line.quoted || line.step?.separated) return false;
  if (isInItem(line, head)) return true;
  const isAnnounced = above?.text === '' || (above?.role !== 'code' && ENDS_IN_COLON.test(above?.text ?? ''));
  if (role === 'code') return isAnnounced || announcesOutput(above?.text ?? '') || isScript(line, false);
  if (role === 'remark') return line.depth > head.depth || (line.continues && !line.marker);
  if (role !== 'text' || line.depth > head.depth || (line.label === 'criterion' && ENDS_IN_COLON.test(text)))
    return true;
  const hasLabel = line.valueAt < line.text.length || ENDS_IN_COLON.test(text);
  if (line.label === 'topic' || (!line.marker && text.startsWith('**') && hasLabel && !holdsCommand(statement)))
    return false;
  if (line.marker) return holdsCommand(statement) || (isBelow && (!hasLabel || !head.marker));
  const followsScript = above?.role === 'code' && mayBeResult(statement);
  const isListed = isBelow && splitAtArrow(statement) !== undefined;
  return line.continues || isAnnounced || followsScript || isListed || startsWithCommand(statement);
}

/** `Verify: exit 0` states the result of the script above it. */
function takeScript(reading: CheckReading, above: PlanLine | undefined): CheckReading {
  const { command, expected } = reading.check;
  if (command !== null || reading.doubt !== 'prose' || !ONLY_A_RESULT.test(expected)) return reading;
  return above && isScript(above, false)
    ? { check: { command: above.text.trim(), expected }, lines: [above, ...reading.lines] }
    : reading;
}
