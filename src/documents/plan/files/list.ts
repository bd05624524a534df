import { type Block, isInItem } from '../../markdown/block.js';
import { type Inline, joinInline, replaceInline, sliceInline } from '../../markdown/inline.js';
import { dropBold, readLabel } from '../../markdown/label.js';
import { readVerbatim } from '../../markdown/slice.js';
import { type PlanLine, valueAfter } from '../lines.js';
import { pattern, phrase, wordOf } from '../words.js';
import { type ListLine, readListLine, resolveFolders } from './folder-tree.js';
import { looksLikePath, type Paths, readBarePaths, readQuotedPaths } from './paths.js';

/** The paths in a list of files. `hasNotes`: the list says more than its paths do. */
interface FileList {
  files: string[] | null;
  hasNotes: boolean;
  /** An entry stands for files that it does not name, such as "and their tests". `files` is then `null`. */
  isPartial?: boolean;
}

/** Parentheses after a path, but not those in `app/(shop)/page.tsx`. */
const REMARK = /(?<=^|[\s\0])\([^()]*\)(?![\w/])|（[^（）]*）/g;
const IDLE_REMARK = pattern`^.${phrase('editVerb')}.$`;
const REMARK_START = /[(（—;,]| - |\. /;
const NOTE_START = pattern`\s[-–—#]{1,2}\s|—|(?<=\0)[:：]\s|(?<!\S)${phrase('except')}\s`;
const OPEN_REMARK = /\([^()]*$/;
const BRACKETED = /^\[[^[\]]*\]$|^\([^()]*\)$/;
const ONLY_A_DASH = /^[-–—]$/;
const EDIT_VERB = pattern`^\s*${phrase('editVerb')} (?=\0)`;
/** A comma inside `{a,b}` separates nothing. */
const SEPARATOR = new RegExp(
  String.raw`,(?![^{}]{0,80}\})|[;、，；]|\s(?:${phrase('and', 'nounAnd')}|&|\+|→|->)\s|$`,
  'g',
);
const LINK_MARKS = /\[(?=[^[\]]{1,200}\]\()|\]\([^()\s]{1,300}\)/g;
const DRIVE_OR_FOLDER = /^[a-z]$|\/|\0/i;
const PLACEHOLDER = /^(?:<[^<>]+>|\{\{[^{}]+\}\})$/;
const POINTS_ELSEWHERE = pattern`^${phrase('sameAs')}`;
/** A remark or a note that says no more than this. "(no changes to its exports)" is about a file that does change. */
const SAYS_READ_ONLY = pattern`(?:[(（]|\s[-–]\s|—|[:：])\s*${phrase('leftAlone')}\s*(?:[)）,;]|\.?$)|${phrase('notChanged')}`;
const SOME_WORDS = /\p{L}/u;
const NAMES_FILES = pattern`${phrase('editVerb')}|\b(?:files?|paths?|tests?|modules?|location|also|touch(?:es)?)\b`;
const EDITS_A_FILE = pattern`^[\d.\s]*${phrase('editVerb')}:? \x60([^\x60]+)\x60`;
const SAYS_TO_READ = pattern`${phrase('excluded')}`;
const CAPTION_OR_ROW = /[:：]\**$|^\*\*.*\*\*$|\|/;
const FULL_STOP = /(?<=[\w\0])[.。]$/;
const NOTE: Paths = { paths: [], isOnlyPaths: false };

/** The value of a Files label: `none` is `[]`, and `unspecified` or text without a path is `null`. */
export function readFiles(blocks: Block[]): string[] | null {
  return readFileList(blocks, true).files;
}

/** How many lines after a Files label list files. The label's own line always does. */
export function countFileLines(head: PlanLine, value: PlanLine[]): number {
  const isBelow = value[0]?.text === '';
  const end = value.findIndex((line, at) => {
    if (at === 0 || head.opens === 'field') return false;
    if (line.kind === 'rule' || line.kind === 'heading' || line.step?.separated) return true;
    if (isInItem(line, head) || (line.continues && line.depth > head.depth && !line.lazy)) return false;
    if (line.kind === 'code') return !isBelow || at > 1;
    if (line.cells) return !isBelow;
    // Tasks that follow a plain list of files are another list.
    if (line.checkbox && at > 1 && !value[1]?.checkbox && value[1]?.marker) return true;
    const isOwnPart = line.marker === '' || line.depth <= head.depth;
    if (isOwnPart && (line.label || (!line.marker && line.text.startsWith('**')))) return true;
    if (line.continues && value[at - 1]?.text.endsWith(',')) return false;
    if (!isBelow) return true;
    if (at === 1 && (!line.marker || !isOwnPart)) return false;
    const { files, hasNotes } = readFileList([line], false);
    if (line.marker) return files === null && (isOwnPart || line.gap > 0);
    return files === null || (hasNotes && !line.continues);
  });
  return end < 0 ? value.length : end;
}

/** Whether "Create `a.ts`" above code or as a heading, or an unknown label such as "New modules:", names a path that is not in `files`. */
export function listsOtherFiles(lines: PlanLine[], files: string[]): boolean {
  return lines.some((line, at) => {
    const introduces = line.kind === 'heading' || lines[at + 1]?.kind === 'code';
    const [, named] = (introduces && EDITS_A_FILE.exec(line.text)) || [];
    if (named && looksLikePath(named)) return !files.some((path) => path.endsWith(named));
    if (line.label || !NAMES_FILES.test(line.name) || SAYS_TO_READ.test(line.name)) return false;
    const value = line.valueAt < line.text.length ? valueAfter(line) : lines[at + 1];
    if (value?.kind !== 'text' || !value.text.startsWith('`')) return false;
    return (
      readFileList([value], false)
        .files?.slice(0, 1)
        .some((path) => !files.includes(path)) === true
    );
  });
}

/** With `isList`, whatever stands alone between commas is a path; in prose, it must look like one. */
export function readFileList(blocks: Block[], isList: boolean): FileList {
  const exact = readVerbatim(blocks);
  if (exact) return { files: exact.split('\n').filter(Boolean), hasNotes: false };
  const lines = toListLines(blocks).map((line) => {
    const inside = BRACKETED.test(line.blanked) ? sliceInline(line, 1, -1) : line;
    const parts = readLine(replaceInline(dropBold(inside), LINK_MARKS), isList);
    return { ...inside, indent: line.indent, parts, paths: parts.flatMap(({ paths }) => paths) };
  });
  const files = [...new Set(resolveFolders(lines))];
  const first = lines[0]?.text.replace(ONLY_A_DASH, 'none') ?? '';
  const [lead = ''] = first.split(REMARK_START, 1);
  const word = lines.length === 1 && files.length <= 1 ? wordOf(lead) : undefined;
  if (word === 'none' || word === 'unspecified')
    return { files: word === 'none' ? [] : null, hasNotes: lead !== first };
  if (lines.some((line) => leavesOut(line, lines[0]?.indent ?? 0, files)))
    return { files: null, hasNotes: true, isPartial: true };
  const hasNotes = lines.some(({ parts }) => parts.some(({ isOnlyPaths }) => !isOnlyPaths));
  return { files: files.length > 0 ? files : null, hasNotes };
}

/** Whether a line points to another list, or has an entry that is no path beside some that are. */
function leavesOut({ text, indent, parts }: ListLine & { parts: Paths[] }, margin: number, files: string[]): boolean {
  return (
    POINTS_ELSEWHERE.test(text) ||
    (files.length > 0 && indent <= margin && !CAPTION_OR_ROW.test(text) && parts.some(({ isVague }) => isVague))
  );
}

/** Each line of the list, where a note that was wrapped stays on the line of its path. */
function toListLines(blocks: Block[]): ListLine[] {
  const lines: ListLine[] = [];
  let isInNote = false;
  for (const block of blocks) {
    const { kind, text, blanked, continues, indent, marker } = block;
    const wrapped: ListLine | undefined = isInNote && continues && indent > 0 ? lines.at(-1) : undefined;
    if (wrapped) Object.assign(wrapped, joinInline(wrapped, ' ', block));
    else if (kind === 'code') lines.push(...text.split('\n').map((line) => readListLine(joinInline(line), indent)));
    else lines.push(readListLine(block, indent));
    isInNote = wrapped !== undefined || (marker !== '' && (NOTE_START.test(blanked) || OPEN_REMARK.test(blanked)));
  }
  return lines.filter(({ text }) => text !== '');
}

/** A line may start with a verb, as in `Modify: a.ts`. What is only to be read is no file to change. */
function readLine(line: Inline, isList: boolean): Paths[] {
  if (PLACEHOLDER.test(line.text)) return [{ paths: [line.text], isOnlyPaths: true }];
  const verb = readLabel(line.blanked);
  if (!verb || looksLikePath(verb.name) || DRIVE_OR_FOLDER.test(verb.name)) return readParts(line, isList);
  return wordOf(verb.name) === 'readOnly' ? [NOTE] : [NOTE, ...readParts(sliceInline(line, verb.length), false)];
}

function readParts({ text, blanked }: Inline, isList: boolean): Paths[] {
  const blank = (words: string) => ' '.repeat(words.length);
  const withoutRemarks = blanked.replace(REMARK, blank);
  const noteStart = withoutRemarks.search(NOTE_START);
  const listed = withoutRemarks.slice(0, noteStart < 0 ? undefined : noteStart).replace(FULL_STOP, '');
  const parts: Paths[] = [];
  let start = 0;
  let isStillList = isList;
  for (const { index, 0: separator } of listed.matchAll(SEPARATOR)) {
    const shape = listed.slice(start, index).replace(EDIT_VERB, blank);
    const part: Paths = shape.includes('\0')
      ? readQuotedPaths({ text: text.slice(start, index), blanked: shape }, isStillList)
      : readBarePaths(shape.trim(), isStillList);
    const isVague = isStillList && part.paths.length === 0 && SOME_WORDS.test(shape) && !wordOf(shape);
    parts.push(
      SAYS_READ_ONLY.test(blanked.slice(start, separator === '' ? undefined : index)) ? NOTE : { ...part, isVague },
    );
    isStillList &&= part.isOnlyPaths;
    start = index + separator.length;
  }
  const hasRemark = (blanked.match(REMARK) ?? []).some((remark) => !IDLE_REMARK.test(remark));
  return noteStart >= 0 || hasRemark || EDIT_VERB.test(blanked) ? [...parts, NOTE] : parts;
}
