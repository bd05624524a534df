import type { Block } from '../../markdown/block.js';
import { maskCode } from '../../markdown/inline.js';
import { readLabel, stripEmphasis } from '../../markdown/label.js';
import { readVerbatim } from '../../markdown/slice.js';
import { type ListLine, readListLine, resolveFolders } from './folder-tree.js';
import { looksLikePath, type Paths, readBarePaths, readQuotedPaths } from './paths.js';
import { asideName, emptyValue } from './vocabulary.js';

/** The paths in a list of files. `hasNotes`: the list says more than its paths do. */
export interface FileList {
  files: string[] | null;
  hasNotes: boolean;
}

/** Parentheses after a path, but not those in `app/(shop)/page.tsx`. */
const REMARK = /(?<=^|[\s\0])\([^()]*\)(?![\w/])|（[^（）]*）/g;
const IDLE_REMARK = /^.(?:new|new file|create|modify|edit|delete|신규|新規|新增|新建|修改).$/i;
const REMARK_START = /[(（—;,]| - |\. /;
const NOTE_START = /\s[-–—#]{1,2}\s|—|(?<=\0)[:：]\s|(?<!\S)(?:but not|except|do not|don't|never)\s/i;
const OPEN_REMARK = /\([^()]*$/;
const BRACKETED = /^\[([^[\]]*)\]$|^\(([^()]*)\)$/;
const ONLY_A_DASH = /^[-–—]$/;
const EDIT_VERB = /^\s*(?:create|add|edit|modify|update|delete|remove|new) (?=\0)/i;
/** A comma inside `{a,b}` separates nothing. */
const SEPARATOR = /,(?![^{}]{0,80}\})|[;、，；]|\s(?:and|&|\+|→|->|和|與|与|及|및)\s|$/g;
const LINK = /\[([^[\]]{1,200})\]\([^()\s]{1,300}\)/g;
const DRIVE_OR_FOLDER = /^[a-z]$|\//i;
const PLACEHOLDER = /^<[^<>]+>$/;
const POINTS_ELSEWHERE = /^(?:the )?(?:same (?:files )?as|as in) (?:in )?(?:step|task|above|before|the previous)/i;
const READ_ONLY =
  "read[ -]only|(?:for )?reference(?: only)?|unchanged|no (?:changes?|edits?)(?: needed)?|(?:do not|don[’']t) (?:modify|edit|change|touch)|참고용?|읽기 전용|参照のみ|変更なし|[只唯][读讀]|不修改";
/** A remark or a note that says no more than this. "(no changes to its exports)" is about a file that does change. */
const SAYS_READ_ONLY = new RegExp(
  `(?:[(（]|\\s[-–]\\s|—|[:：])\\s*(?:${READ_ONLY})\\s*(?:[)）,;]|\\.?$)|[은는] (?:수정|변경)하지 (?:않|말|마)`,
  'i',
);
const FULL_STOP = /(?<=[\w\0])[.。]$/;

/** The value of a Files label: `none` is `[]`, and `unspecified` or text without a path is `null`. */
export function readFiles(blocks: Block[]): string[] | null {
  return readFileList(blocks, true).files;
}

/** With `isList`, whatever stands alone between commas is a path; in prose, it must look like one. */
export function readFileList(blocks: Block[], isList: boolean): FileList {
  const exact = readVerbatim(blocks);
  if (exact) return { files: exact.split('\n').filter(Boolean), hasNotes: false };
  const lines = joinWrapped(blocks)
    .flatMap(({ text, indent }) => text.split('\n').map((line) => readListLine(line, indent)))
    .filter(({ text }) => text !== '')
    .map((line) => {
      const text = line.text.replace(BRACKETED, '$1$2').replace(ONLY_A_DASH, 'none');
      const parts = readLine(stripEmphasis(text).replace(LINK, '$1'), isList);
      return { text, indent: line.indent, parts, paths: parts.flatMap(({ paths }) => paths) };
    });
  // Without the files that it points to, the list would be read as complete.
  if (lines.some(({ text }) => POINTS_ELSEWHERE.test(text))) return { files: null, hasNotes: true };
  const files = [...new Set(resolveFolders(lines))];
  const first = lines[0]?.text ?? '';
  const [lead = ''] = first.split(REMARK_START, 1);
  const empty = lines.length === 1 && files.length <= 1 ? emptyValue(lead) : undefined;
  if (empty) return { files: empty === 'none' ? [] : null, hasNotes: lead !== first };
  const hasNotes = lines.some(({ parts }) => parts.some(({ isOnlyPaths }) => !isOnlyPaths));
  return { files: files.length > 0 ? files : null, hasNotes };
}

/** The text of each block, where a note that was wrapped stays on the line of its path. */
function joinWrapped(blocks: Block[]): ListLine[] {
  const lines: ListLine[] = [];
  let isInNote = false;
  for (const { text, continues, indent, marker } of blocks) {
    const wrapped: ListLine | undefined = isInNote && continues && indent > 0 ? lines.at(-1) : undefined;
    if (wrapped) wrapped.text += ` ${text}`;
    else lines.push({ text, indent });
    const masked = maskCode(text);
    isInNote = wrapped !== undefined || (marker !== '' && (NOTE_START.test(masked) || OPEN_REMARK.test(masked)));
  }
  return lines;
}

/** A line may start with a verb, as in `Modify: a.ts`. What is only to be read is no file to change. */
function readLine(line: string, isList: boolean): Paths[] {
  if (PLACEHOLDER.test(line)) return [{ paths: [line], isOnlyPaths: true }];
  const verb = readLabel(line);
  if (!verb || looksLikePath(verb.name) || DRIVE_OR_FOLDER.test(verb.name)) return readParts(line, isList);
  const note = { paths: [], isOnlyPaths: false };
  return asideName(verb.name) === 'readOnly' ? [note] : [note, ...readParts(line.slice(verb.length), false)];
}

function readParts(text: string, isList: boolean): Paths[] {
  const masked = maskCode(text);
  const blanked = masked.replace(REMARK, (remark) => ' '.repeat(remark.length));
  const noteStart = blanked.search(NOTE_START);
  const listed = blanked.slice(0, noteStart < 0 ? undefined : noteStart).replace(FULL_STOP, '');
  const parts: Paths[] = [];
  let start = 0;
  let isStillList = isList;
  for (const { index, 0: separator } of listed.matchAll(SEPARATOR)) {
    const shape = listed.slice(start, index).replace(EDIT_VERB, (verb) => ' '.repeat(verb.length));
    const part: Paths = shape.includes('\0')
      ? readQuotedPaths(text.slice(start, index), shape, isStillList)
      : readBarePaths(shape.trim(), isStillList);
    const withNote = masked.slice(start, separator === '' ? undefined : index);
    parts.push(SAYS_READ_ONLY.test(withNote) ? { paths: [], isOnlyPaths: false } : part);
    isStillList &&= part.isOnlyPaths;
    start = index + separator.length;
  }
  const hasRemark = (masked.match(REMARK) ?? []).some((remark) => !IDLE_REMARK.test(remark));
  const hasVerb = EDIT_VERB.test(masked);
  return [...parts, { paths: [], isOnlyPaths: noteStart < 0 && !hasRemark && !hasVerb }];
}
