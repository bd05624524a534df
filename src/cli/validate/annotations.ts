import path from 'node:path';
import { printable } from '../../text/printable.js';
import type { Survey } from './survey.js';

const SPECIAL_IN_MESSAGE = /[%\r\n]/g;
const SPECIAL_IN_PROPERTY = /[%\r\n:,]/g;

/** One annotation of GitHub Actions for each problem. */
export function toAnnotations({ files, unreadable }: Survey): string[] {
  // GitHub looks for the file from the root of the checkout, whatever the step's working directory is.
  const root = process.env.GITHUB_WORKSPACE ?? '.';
  const placed = files.flatMap(({ file, diagnostics }) => {
    const name = encode(path.relative(root, file).replaceAll(path.sep, '/'), SPECIAL_IN_PROPERTY);
    return diagnostics.map(({ severity, line, column, ruleId, message, hint }) => {
      const text = encode(`${message}\n${hint}`, SPECIAL_IN_MESSAGE);
      return `::${severity} file=${name},line=${line},col=${column},title=${ruleId}::${text}`;
    });
  });
  return [...unreadable.map(({ message }) => `::error::${encode(message, SPECIAL_IN_MESSAGE)}`), ...placed];
}

function encode(text: string, special: RegExp): string {
  return printable(text).replace(special, encodeURIComponent).replaceAll('##[', '## [');
}
