import { PlanrelayError } from '../../errors.js';
import { codeBlock, codeSpan, writeMarkdown } from '../markdown/write.js';
import type { Edit } from './edit.js';
import { tidyPath } from './paths.js';
import { readEdits } from './reading/read-edits.js';

/** One edit of a step's Change. `search`, `replace`, and the text that is appended, are whole lines. */
export type TypedEdit =
  | { kind: 'create'; path: string; text: string }
  | { kind: 'overwrite'; path: string; text: string }
  | { kind: 'append'; path: string; text: string }
  | { kind: 'replace'; path: string; search: string; replace: string }
  | { kind: 'replace-every'; search: string; replace: string }
  | { kind: 'delete'; path: string }
  | { kind: 'rename'; path: string; to: string }
  | { kind: 'execute'; command: string };

const MARKER_LENGTH = 7;
const BARE_LF = /(?<!\r)\n/;
const MARKER_RUN = /^\s*(<+|=+|>+)/;

/** Writes the Change of a step. It throws `UNRENDERABLE` for an edit that would not read back the same. */
export function renderEdits(edits: TypedEdit[]): string {
  const change = edits.map(renderEdit).join('\n\n');
  const files = edits.flatMap((edit) => [...('path' in edit ? [edit.path] : []), ...('to' in edit ? [edit.to] : [])]);
  const read = readEdits({ title: '', files, change, verify: [] }, () => true).edits;
  const index = edits.findIndex((edit, at) => !isReadAs(edit, read[at]));
  if (index < 0 && read.length === edits.length) return change;
  throw new PlanrelayError('UNRENDERABLE', `edit ${Math.max(index, 0) + 1} would not read back as it was given`, {
    hint: 'give a path with no backticks, a search that is not blank, words and commands on one line, and one kind of line end in a new file',
  });
}

function renderEdit(edit: TypedEdit): string {
  switch (edit.kind) {
    case 'create':
      return isEnded(edit.text)
        ? `Create ${codeSpan(edit.path)}:\n\n${fence(linesOf(edit.text), 'text', endsOf(edit.text))}`
        : renderUnended(edit);
    case 'overwrite':
      return `Replace all of ${codeSpan(edit.path)} with:\n\n${fence(linesOf(edit.text))}`;
    case 'append':
      return `Append to ${codeSpan(edit.path)}:\n\n${fence(linesOf(edit.text))}`;
    case 'replace':
      return renderBlock(edit.path, linesOf(edit.search), linesOf(edit.replace));
    case 'replace-every':
      return `Replace every ${codeSpan(edit.search)} with ${codeSpan(edit.replace)}.`;
    case 'delete':
      return `Delete ${codeSpan(edit.path)}.`;
    case 'rename':
      return `Rename ${codeSpan(edit.path)} to ${codeSpan(edit.to)}.`;
    case 'execute':
      return `Execute ${codeSpan(edit.command)}.`;
    default:
      throw new PlanrelayError('USAGE', `expected an edit of a known kind, got ${JSON.stringify(edit)}`, {
        hint: 'use create, overwrite, append, replace, replace-every, delete, rename or execute',
      });
  }
}

/** Only a diff can say that the last line has no line end. */
function renderUnended({ path, text }: { path: string; text: string }): string {
  const added = linesOf(text).map((line) => `+${line}`);
  const header = ['--- /dev/null', `+++ b/${path}`, `@@ -0,0 +1,${added.length} @@`];
  return fence([...header, ...added, '\\ No newline at end of file'], 'diff', endsOf(text));
}

/** The markers are longer than any line of the text that could be taken for one. */
function renderBlock(path: string, old: string[], fresh: string[]): string {
  const runs = new Set([...old, ...fresh].map((line) => MARKER_RUN.exec(line)?.[1]?.length));
  let length = MARKER_LENGTH;
  while (runs.has(length)) length += 1;
  const [opening, divider, closing] = [
    `${'<'.repeat(length)} SEARCH`,
    '='.repeat(length),
    `${'>'.repeat(length)} REPLACE`,
  ];
  // Not `text`: a Change that is one such fence is read as the text inside it.
  return fence([codeSpan(path), opening, ...old, divider, ...fresh, closing], 'edit');
}

function fence(lines: string[], language = 'text', ends = ''): string {
  const info = `${language} verbatim${ends}`;
  // A code node cannot tell one empty line from none.
  if (lines.length === 1 && lines[0] === '') return `\`\`\`${info}\n\n\`\`\``;
  return writeMarkdown([codeBlock(lines.join('\n'), info)]).trimEnd();
}

function endsOf(text: string): string {
  return text.includes('\r\n') ? ' crlf' : '';
}

function isReadAs(given: TypedEdit, read: Edit | undefined): boolean {
  const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  if (read?.kind !== given.kind) return false;
  if ('path' in given && !('path' in read && read.path === tidyPath(given.path))) return false;
  if (given.kind === 'create' && endsOf(given.text) && BARE_LF.test(given.text)) return false;
  if ('text' in given) return 'lines' in read && isSame(read.lines, linesOf(given.text));
  if (given.kind === 'replace')
    return read.kind === 'replace' && isSame([read.old, read.lines], [given.search, given.replace].map(linesOf));
  if (given.kind === 'replace-every')
    return 'fresh' in read && read.old === given.search && read.fresh === given.replace;
  if (given.kind === 'rename') return 'to' in read && read.to === tidyPath(given.to);
  return given.kind === 'delete' || ('command' in read && read.command === given.command);
}

function isEnded(text: string): boolean {
  return text === '' || text.endsWith('\n');
}

function linesOf(text: string): string[] {
  return text.split(/\r?\n/).slice(0, isEnded(text) ? -1 : undefined);
}
