import path from 'node:path';
import { type Diagnostic, rangeOf } from '../../documents/diagnostic.js';
import { printable } from '../../text/printable.js';

const SPECIAL_IN_MESSAGE = /[%\r\n]/g;
const SPECIAL_IN_PROPERTY = /[%\r\n:,]/g;
/** The runner of GitHub Actions obeys `::name::` after any indentation, and `##[name]` anywhere in a line. */
const COMMAND_START = /^[^\S\r\n\u2028\u2029]*:(?=:)|##(?=\[)/gm;

/** Puts a space into whatever that runner would take for a command. */
export function defuseCommands(text: string): string {
  return text.replace(COMMAND_START, '$& ');
}

type Place = { file?: string | undefined; title?: string } & Partial<
  Record<'line' | 'col' | 'endLine' | 'endColumn', number>
>;

/** An annotation of GitHub Actions. No text in it can end it or start another. */
export function annotate(
  level: 'error' | 'warning' | 'notice',
  message: string,
  { file, ...place }: Place = {},
): string {
  const properties = Object.entries({ ...(file && { file: pathInCheckout(file) }), ...place })
    .map(([name, value]) => `${name}=${encode(String(value), SPECIAL_IN_PROPERTY)}`)
    .join(',');
  return `::${level}${properties && ` ${properties}`}::${encode(message, SPECIAL_IN_MESSAGE)}`;
}

export function annotateDiagnostic(diagnostic: Diagnostic, file: string | undefined): string {
  const { severity, ruleId, message, hint } = diagnostic;
  const { line, column, endLine, endColumn } = rangeOf(diagnostic);
  // GitHub takes columns only for a range on one line.
  const range = endLine === line ? { line, col: column, endLine, endColumn } : { line, endLine };
  return annotate(severity, `${message}\n${hint}`, { file, ...range, title: ruleId });
}

/** GitHub looks for a file from the root of the checkout, whatever the step's working directory is. */
export function pathInCheckout(file: string): string {
  return path.relative(process.env.GITHUB_WORKSPACE ?? '.', file).replaceAll(path.sep, '/');
}

function encode(text: string, special: RegExp): string {
  return printable(text).replace(special, encodeURIComponent).replaceAll('##[', '## [');
}
