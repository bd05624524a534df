import type { Block } from '../../markdown/block.js';
import { maskCode } from '../../markdown/inline.js';
import { readLabel, stripEmphasis } from '../../markdown/label.js';
import { readVerbatim } from '../../markdown/slice.js';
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
    .flatMap((text) => text.split('\n'))
    .map((line) => line.trim().replace(BRACKETED, '$1$2').replace(ONLY_A_DASH, 'none'))
    .filter(Boolean);
  const parts = lines.flatMap((line) => readLine(stripEmphasis(line).replace(LINK, '$1'), isList));
  const files = [...new Set(parts.flatMap(({ paths }) => paths))];
  const [lead = ''] = lines[0]?.split(REMARK_START, 1) ?? [];
  const empty = lines.length === 1 && files.length <= 1 ? emptyValue(lead) : undefined;
  if (empty) return { files: empty === 'none' ? [] : null, hasNotes: lead !== lines[0] };
  return { files: files.length > 0 ? files : null, hasNotes: parts.some(({ isOnlyPaths }) => !isOnlyPaths) };
}

/** The text of each block, where a note that was wrapped stays on the line of its path. */
function joinWrapped(blocks: Block[]): string[] {
  const texts: string[] = [];
  let isInNote = false;
  for (const { text, continues, indent, marker } of blocks) {
    const isWrapped: boolean = isInNote && continues && indent > 0;
    texts.push(isWrapped ? `${texts.pop()} ${text}` : text);
    const masked = maskCode(text);
    isInNote = isWrapped || (marker !== '' && (NOTE_START.test(masked) || OPEN_REMARK.test(masked)));
  }
  return texts;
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
    parts.push(part);
    isStillList &&= part.isOnlyPaths;
    start = index + separator.length;
  }
  const hasRemark = (masked.match(REMARK) ?? []).some((remark) => !IDLE_REMARK.test(remark));
  const hasVerb = EDIT_VERB.test(masked);
  return [...parts, { paths: [], isOnlyPaths: noteStart < 0 && !hasRemark && !hasVerb }];
}
