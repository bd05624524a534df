import { VERBATIM } from '../markdown/slice.js';
import { readSource } from '../markdown/source.js';
import { type Block, codeBlock, codeSpan, list, prose, writeMarkdown } from '../markdown/write.js';
import { readChecks } from './checks/list.js';
import type { Check } from './schema.js';

/** A list that `readChecks` reads back exactly. */
export function writeChecks(checks: Check[]): string {
  if (checks.length === 0) return 'none';
  const write = (some: Check[], isPlain: (check: Check) => boolean) =>
    writeMarkdown([list(some.map((check) => writeCheck(check, '', isPlain(check))))]).slice(0, -1);
  const readsBack = (some: Check[], markdown: string) => {
    const { blocks, problems } = readSource(markdown);
    const read = readChecks(blocks).map(({ check }) => check);
    return (
      problems.length === 0 &&
      read.length === some.length &&
      read.every(({ command, expected }, at) => command === some[at]?.command && expected === some[at].expected)
    );
  };
  const writePlain = (check: Check) => write([check], () => true);
  const mixed = write(checks, (check) => readsBack([check], writePlain(check)));
  // A check that reads back alone may still be joined to the next, as `cd web` is.
  return readsBack(checks, mixed) ? mixed : write(checks, () => false);
}

/** The blocks of one list item. Unless `isPlain`, its values go into verbatim fences. */
export function writeCheck({ command, expected }: Check, label: string, isPlain: boolean): Block[] {
  const line = (...words: string[]) => prose(words.filter(Boolean).join(' '));
  if (command === null)
    return isPlain ? [line(label, 'Manual:', expected)] : [line(label, 'Manual:'), verbatim(expected)];
  const result = expected && `→ ${expected}`;
  if (isPlain && !command.includes('\n')) return [line(label, codeSpan(command), result)];
  const lead = line(label || 'Run:');
  if (isPlain) return [lead, codeBlock(command, 'bash'), ...(result ? [prose(result)] : [])];
  return [lead, verbatim(command), ...(result ? [prose('Expected:'), verbatim(expected)] : [])];
}

/** The value of a Files label, on one line. */
export function writeFiles(files: string[] | null): string {
  if (files === null) return 'unspecified';
  return files.map(codeSpan).join(', ') || 'none';
}

/** A fence that the reader takes as exactly this value. */
export function verbatim(value: string): Block {
  return codeBlock(value, VERBATIM);
}
