import { styleText } from 'node:util';
import { codeFrameColumns } from '@babel/code-frame';
import stringWidth from 'fast-string-width';
import { type Diagnostic, type Range, rangeOf } from '../../documents/diagnostic.js';
import { printable, printableLine } from '../../text/printable.js';
import { defuseCommands } from './workflow-commands.js';

const LINE_END = /\r\n?|\n/;
const TAB_OR_SEPARATOR = /[\t\u2028\u2029]/g;
const SHOWN_BEFORE = 60;
const SHOWN_AFTER = 50;
const COLOURS = { error: 'red', warning: 'yellow' } as const;

/**
 * Each diagnostic with its place, rule id, source line and hint. No character of `name` or `text` is left that a
 * terminal or a CI runner would act on.
 */
export function formatDiagnostics(
  name: string,
  text: string,
  diagnostics: Diagnostic[],
  { colour = false } = {},
): string {
  const lines = text.split(LINE_END);
  const blocks = diagnostics.map((diagnostic) => {
    const { line, column, severity, message, ruleId, hint } = diagnostic;
    const level = colour ? styleText(COLOURS[severity], severity, { validateStream: false }) : severity;
    return [
      `${printableLine(name)}:${line}:${column}: ${level}: ${printableLine(message)} [${ruleId}]`,
      ...showSource(lines[line - 1] ?? '', rangeOf(diagnostic)),
      `  hint: ${printable(hint).replaceAll('\n', '\n        ')}`,
    ].join('\n');
  });
  return defuseCommands(blocks.join('\n\n'));
}

/** The part of the line that is around the column, with carets under as much of the range as is shown. */
function showSource(source: string, { line, column, endLine, endColumn }: Range): string[] {
  const at = column - 1;
  const [start, end] = [Math.max(at - SHOWN_BEFORE, 0), at + SHOWN_AFTER];
  const before = (start > 0 ? '…' : '') + visible(source.slice(start, at));
  const shown = before + visible(source.slice(at, end)) + (end < source.length ? '…' : '');
  if (shown.trim() === '') return [];
  // The library counts characters, and a CJK character takes two cells.
  const cells = stringWidth(before);
  const marked = source.slice(at, Math.min(end, endLine === line ? endColumn - 1 : end));
  const carets = Math.max(stringWidth(visible(marked)), 1);
  const window = { startLine: line, linesAbove: 0, linesBelow: 0 };
  const range = { start: { line, column: cells + 1 }, end: { line, column: cells + carets + 1 } };
  const frame = codeFrameColumns(shown.padEnd(cells + carets), range, window);
  return frame.split('\n').map((row) => row.trimEnd());
}

function visible(text: string): string {
  return defuseCommands(printable(text.replace(TAB_OR_SEPARATOR, ' ')));
}
