import type { Block } from '../../markdown/block.js';
import { findCodeSpans, maskCode } from '../../markdown/inline.js';
import { readLabel, stripEmphasis } from '../../markdown/label.js';
import { readVerbatim } from '../../markdown/slice.js';
import { asideName, emptyValue } from './vocabulary.js';

/** The paths in a list of files. `hasNotes`: the list says more than its paths do. */
export interface FileList {
  files: string[] | null;
  hasNotes: boolean;
}

const REMARK = /(?<=^|[\s\0])\([^()]*\)(?![\w/])|（[^（）]*）/g;
const IDLE_REMARK = /^.(?:new|new file|create|modify|edit|delete|신규|新規|新增|新建|修改).$/i;
const NOTE_START = /\s[-–—#]{1,2}\s|—|\0[:：]\s/;
const SEPARATOR = /(?:,(?![^{},]{0,80}(?:,[^{},]{0,80}){0,8}\})|[;、，；]|\s(?:and|&|\+|→|->|和|與|与|及|및)\s)/g;
const LINE_NUMBERS = /(?::~?L?\d+(?:[-–:,] ?L?\d+){0,20}\+?|#L\d+(?:-L?\d+)?)$/;
const LINK = /\[([^[\]]{1,200})\]\([^()\s]{1,300}\)/g;
const EXTENSION = /\.[a-z][a-z\d]{0,9}$/;
const PATH_LIKE =
  /^(?!@|\w+:\/\/)[^\s=<>"'|:]*(?:\/[^\s=<>"'|:]*|\.[a-z][a-z\d]{0,9})$|^(?:[A-Z][a-z]+file|LICENSE|README|\.[\w.-]+)$/;
const PATH_IN_PROSE = /(?<![\w./@*~-])[\w.*~-]{1,100}(?:\/[\w.*[\]()-]{1,100}){0,20}\.[a-z][a-z\d]{0,9}(?![\w(/])/g;
const NOT_A_FILE = /^(?:e\.g|i\.e|etc)$/;
const PLACEHOLDER = /^<[^<>]+>$/;
const SENTENCE_STOP = /(?<=[\w\0])[.。]$/;
const WORD = /[\p{L}\p{N}]/u;
const MAX_PATH_LENGTH = 300;

/** The value of a Files label: `none` is `[]`, and `unspecified` or text without a path is `null`. */
export function readFiles(blocks: Block[]): string[] | null {
  return readFileList(blocks, true).files;
}

/** With `isList`, whatever stands alone between commas is a path; in prose, it must look like one. */
export function readFileList(blocks: Block[], isList: boolean): FileList {
  const exact = readVerbatim(blocks);
  if (exact) return { files: exact.split('\n').filter(Boolean), hasNotes: false };
  const lines = blocks
    .flatMap(({ kind, text }) => (kind === 'code' ? text.split('\n') : text))
    .filter((line) => line.trim());
  const [lead = ''] = (lines[0] ?? '').split(/[(（—;,]| - /, 1);
  const empty = lead.includes('`') || lead.includes('/.') ? undefined : emptyValue(lead);
  if (empty && lines.length === 1) return { files: empty === 'none' ? [] : null, hasNotes: lead !== lines[0] };
  const list = { files: new Set<string>(), hasNotes: false };
  for (const line of lines) readLine(stripEmphasis(line.trim()).replace(LINK, '$1'), isList, list);
  return { files: list.files.size > 0 ? [...list.files] : null, hasNotes: list.hasNotes };
}

function readLine(line: string, isList: boolean, list: { files: Set<string>; hasNotes: boolean }): void {
  const label = readLabel(line);
  const isVerb = label && !looksLikePath(label.name) && !/^[a-z]$/i.test(label.name) && !label.name.includes('/');
  const text = isVerb ? line.slice(label.length) : line;
  list.hasNotes ||= Boolean(isVerb);
  if (isVerb && asideName(label.name.split(' ', 1)[0] ?? '') === 'readOnly') return;
  if (isVerb && asideName(label.name) === 'readOnly') return;
  if (PLACEHOLDER.test(text)) return void list.files.add(text);
  const masked = maskCode(text).replace(REMARK, (remark) => {
    list.hasNotes ||= !IDLE_REMARK.test(remark);
    return ' '.repeat(remark.length);
  });
  const note = NOTE_START.exec(masked);
  list.hasNotes ||= note !== null;
  const listed = masked.slice(0, note ? note.index + 1 : undefined).replace(SENTENCE_STOP, '');
  let start = 0;
  for (const { index, 0: separator } of [...listed.matchAll(SEPARATOR), { index: listed.length, 0: '' }]) {
    const shape = listed.slice(start, index);
    const part = text.slice(start + shape.length - shape.trimStart().length, start + shape.trimEnd().length);
    const { paths, isOnlyPaths } = readPart(part, shape.trim(), isList && !list.hasNotes);
    for (const path of paths) list.files.add(path);
    list.hasNotes ||= !isOnlyPaths;
    start = index + separator.length;
  }
}

/** The paths between two separators. `shape` is `part` with its code spans masked and its remarks blanked. */
function readPart(part: string, shape: string, isSure: boolean): { paths: string[]; isOnlyPaths: boolean } {
  if (shape.includes('\0')) {
    const isOnlyPaths = !WORD.test(shape);
    const spans = findCodeSpans(part).filter(({ start }) => shape[start] === '\0');
    const names = spans.flatMap(({ value }) => value.trim().replace(LINE_NUMBERS, '').split(', ')).filter(Boolean);
    const paths = names.filter(
      (name) => (isOnlyPaths && isSure) || looksLikePath(isOnlyPaths ? name.replaceAll(' ', '') : name),
    );
    return { paths, isOnlyPaths: isOnlyPaths && paths.length === names.length };
  }
  const words = shape
    .split(/\s+/)
    .map((word) => word.replace(LINE_NUMBERS, ''))
    .filter((word) => WORD.test(word) || word.includes('*'));
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const isLoneName = words.length === 1 && isSure && /^[ -~]+$/.test(first);
  if (isLoneName || (words.every(looksLikePath) && (isSure || /^[ -~]*$/.test(shape))))
    return { paths: words, isOnlyPaths: true };
  const isSpacedPath =
    isSure && first.includes('/') && !EXTENSION.test(first) && !first.endsWith('/') && EXTENSION.test(last);
  if (isSpacedPath) return { paths: [shape], isOnlyPaths: true };
  return { paths: (shape.match(PATH_IN_PROSE) ?? []).filter((path) => !NOT_A_FILE.test(path)), isOnlyPaths: false };
}

function looksLikePath(text: string): boolean {
  return text.length <= MAX_PATH_LENGTH && PATH_LIKE.test(text.replace(/^[a-z]:/i, ''));
}
