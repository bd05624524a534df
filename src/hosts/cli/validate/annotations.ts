import path from 'node:path';
import { type Range, rangeOf } from '../../../documents/diagnostic.js';
import { printable } from '../../../text/printable.js';
import type { Survey } from './validate-files.js';

const SPECIAL_IN_MESSAGE = /[%\r\n]/g;
const SPECIAL_IN_PROPERTY = /[%\r\n:,]/g;

/** One annotation of GitHub Actions for each problem. */
export function toAnnotations({ files, unreadable }: Survey): string[] {
  const placed = files.flatMap(({ file, diagnostics }) => {
    const name = encode(pathInCheckout(file), SPECIAL_IN_PROPERTY);
    return diagnostics.map((diagnostic) => {
      const { severity, ruleId, message, hint } = diagnostic;
      const text = encode(`${message}\n${hint}`, SPECIAL_IN_MESSAGE);
      return `::${severity} file=${name},${describeRange(rangeOf(diagnostic))},title=${ruleId}::${text}`;
    });
  });
  return [...unreadable.map(({ message }) => `::error::${encode(message, SPECIAL_IN_MESSAGE)}`), ...placed];
}

/** GitHub takes columns only for a range on one line. */
function describeRange({ line, column, endLine, endColumn }: Range): string {
  if (endLine !== line) return `line=${line},endLine=${endLine}`;
  return `line=${line},col=${column},endLine=${endLine},endColumn=${endColumn}`;
}

/** GitHub looks for a file from the root of the checkout, whatever the step's working directory is. */
export function pathInCheckout(file: string): string {
  return path.relative(process.env.GITHUB_WORKSPACE ?? '.', file).replaceAll(path.sep, '/');
}

function encode(text: string, special: RegExp): string {
  return printable(text).replace(special, encodeURIComponent).replaceAll('##[', '## [');
}
