import type { EditOf } from '../edit.js';
import { type Fit, misfit, placed, UNPLACED } from './fit.js';
import { indentOf, isBlank, newLine, type TextFile, textsOf } from './text-file.js';

/** Nothing may follow the root of such a file. */
const ONE_ROOT = /\.(?:json|xml|html|svg|csproj|axaml|xaml|plist)$/i;
const ONLY_TYPES_AT_TOP = /\.(?:java|cs)$/;
const TYPE = /^(?:\w+ )*(?:class|interface|enum|record|struct|namespace) /;
const CLOSER = /^[})\]]/;
const ROW = /^(?:\||[-*] |\d+\. )/;
const MAX_GAP = 2;

export function appendLines(file: TextFile, { lines: code, path }: EditOf<'append'>): Fit {
  const old = textsOf(file);
  if (belongsInside(old, code, path)) return UNPLACED;
  if (endsWith(old, code)) return misfit('The file ends with this text already.', code);
  const added = [...Array<string>(countGap(old, code)).fill(''), ...code];
  return placed({ ...file, lines: file.lines.concat(added.map((text) => newLine(text))), endsWithNewline: true });
}

/** Authors also say "append" of a method or a test that goes before the file's last closing brace. */
function belongsInside(old: string[], code: string[], path: string): boolean {
  if (ONE_ROOT.test(path)) return true;
  if (ONLY_TYPES_AT_TOP.test(path)) return !code.some((text) => TYPE.test(text));
  const startsIndented = indentOf(code.find((text) => !isBlank(text)) ?? '') !== '';
  return startsIndented && CLOSER.test(old.findLast((text) => !isBlank(text)) ?? '');
}

function endsWith(old: string[], code: string[]): boolean {
  const squeeze = (texts: string[]) =>
    `\n${texts
      .map((text) => text.trimEnd())
      .filter(Boolean)
      .join('\n')}`;
  return squeeze(old).endsWith(squeeze(code));
}

/** As many blank lines as stand before the file's last top-level paragraph. A list or a table just goes on. */
function countGap(old: string[], code: string[]): number {
  const [last = '', first = ''] = [old.at(-1), code[0]];
  const lastAtTop = old.findLast((text) => indentOf(text) === '') ?? '';
  if (isBlank(last) || isBlank(first) || (ROW.test(lastAtTop) && ROW.test(first))) return 0;
  const start = old.findLastIndex((text, index) => text !== '' && indentOf(text) === '' && old[index - 1] === '');
  if (start < 0) return 0;
  return old[start - MAX_GAP] === '' && indentOf(first) === '' ? MAX_GAP : 1;
}
