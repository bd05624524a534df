import { type Edit, misfit, NO_SUCH_FILE, type Outcome, placed, UNPLACED } from '../edit.js';
import { indentOf, isBlank, newLine, type TextFile, textsOf } from '../placing/text-file.js';
import { maySuit } from '../reading/languages.js';
import type { Snippet } from '../reading/lead-in.js';
import { instructs, isLocatedByProse, isTentative } from '../reading/wording.js';

const THE_FILE = '(?:FILE|the (?:same )?file)';
const THE_END = `(?:at|to) the (?:very )?(?:end|bottom) of ${THE_FILE}`;
const APPENDS = new RegExp(
  [
    `\\bappend(?:ed)? (?:(?:(?!\\b(?:to|in|into)\\b).){0,80} )?to (?:the existing )?${THE_FILE}(?!'s| CODE)`,
    `\\b(?:append|add)\\b.{0,80} ${THE_END}|^${THE_END}(?:,? (?:add|append)\\b|$)`,
    `^(?:(?:in |to )?FILE\\W+)?(?:then |and )?append(?: this| these(?: \\w+)?| the following(?: \\w+)?| at the end)?$`,
  ].join('|'),
);
/** "Append to `a.ts`, in the `describe` block". */
const NAMES_A_PART = /FILE\W+(?:in|into|to|at)\b(?! the (?:end|bottom))|^in(?:to)? (?:the )?(?:existing |same )?CODE/;

/** Nothing may follow the root of such a file. */
const ONE_ROOT = /\.(?:json|xml|html|svg|csproj|axaml|xaml|plist)$/i;
const ONLY_TYPES_AT_TOP = /\.(?:java|cs)$/;
const TYPE = /^(?:\w+ )*(?:class|interface|enum|record|struct|namespace) /;
const CLOSER = /^[})\]]/;
const ROW = /^(?:\||[-*] |\d+\. )/;
const MAX_GAP = 2;

/** "Append to `p`:", and other ways to say that the fence goes at the end of the file. */
export function readAppend(snippet: Snippet, path: string): Edit | undefined {
  const { code, info, source: block } = snippet;
  if (!instructs(snippet, APPENDS) || instructs(snippet, NAMES_A_PART)) return undefined;
  if (isLocatedByProse(snippet) || isTentative(snippet) || !maySuit(info, path)) return undefined;
  return { kind: 'change', path, block, written: code, place: (file) => append(file, code, path) };
}

function append(file: TextFile | null, code: string[], path: string): Outcome {
  if (file === null) return NO_SUCH_FILE;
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
