import { findCodeBlocks, isFenceLine } from '../../markdown/fence.js';
import { CITATIONS } from '../../markdown/paste/clean-line.js';
import { isBlank } from '../placing/text-file.js';
import { type FileType, isProgram, isShellFile, typeOfFile } from '../reading/languages.js';
import { blankQuotes } from './quotes.js';

/** Something that a chat, its page or another tool's edit format puts around or into code. */
interface Mark {
  name: string;
  pattern: RegExp;
  /** The types of file in which it is ordinary text. */
  belongsIn?: FileType[];
  /** The chat's page adds it to any line, so a string or a comment around it is no sign that it is meant. */
  isStrewn?: boolean;
}

const MARKS: Mark[] = [
  { name: 'a citation mark', pattern: new RegExp(CITATIONS.map(({ source }) => source).join('|')), isStrewn: true },
  { name: 'indentation with no-break spaces (U+00A0)', pattern: /^[ \t]*\u00A0(?=\s*\S)/, isStrewn: true },
  { name: "the label of a chat's code block", pattern: /^(?:[a-z]{0,12}Copy(?: code|Edit)|Use code with caution\.?)$/ },
  { name: "a model's end token", pattern: /<(?:[|｜][\w▁]+[|｜]|end_of_turn)>$/ },
  {
    name: 'a marker of a SEARCH/REPLACE block',
    pattern: /^\s*(?:[<>]{4,}|[-+=]{5,}) ?(?:SEARCH|REPLACE|ORIGINAL|UPDATED)[<>]*$|^[<>]{7} (?:SEARCH|REPLACE)\b/,
    belongsIn: ['patch'],
  },
  { name: 'a conflict marker', pattern: /^(?:<{7}|>{7})(?: \S+)?$/, belongsIn: ['patch'] },
  { name: 'the divider of a SEARCH/REPLACE block', pattern: /^={7}$/, belongsIn: ['document', 'patch'] },
  {
    name: 'a line of the `*** Begin Patch` form',
    pattern: /^\+?\*{3} (?:(?:Begin|End) Patch|(?:Add|Update|Delete) File:|Move to:|End of File)/,
    belongsIn: ['patch'],
  },
  {
    name: 'a line of a diff',
    pattern: /^(?:diff --git |\+{3} b\/|@@(?: |$)|\\ No newline at end of file)/,
    belongsIn: ['patch'],
  },
  {
    name: "a tag of a chat's tool",
    pattern:
      /^\s*<file (?:path|name)=.*>$|^\s*<\/?(?:write_to_file|replace_in_file|boltAction|[a-z]+Artifact|think)\b|<\/(?:tool_call|function_calls|invoke|parameter|new_str(?:ing)?|file_text)>$/,
    belongsIn: ['markup', 'patch'],
  },
  {
    name: 'a tag that wraps the text',
    pattern: /^(?:<\/?(?:file|(?:file_)?contents?|(?:updated_)?code)>|<!\[CDATA\[|\]\]>)$/,
    belongsIn: ['markup', 'patch'],
  },
  { name: 'a note that the message goes on', pattern: /^[*_]*[[(](?:to be )?continue[ds]\b[\w .…-]{0,40}[\])][*_]*$/i },
  { name: 'a code fence', pattern: /^`{3,}[^`]*$|^~~~\w*$/, belongsIn: ['document', 'patch'] },
];

/** In any file, these show only in the text as a whole. */
const WRAPPINGS: { name: string; isIn: (lines: string[], path: string) => boolean }[] = [
  { name: 'a second wrapping around the whole file', isIn: opensWithWrapper },
  { name: 'a tag in the first or last line of a program', isIn: hasTagAtEdge },
  { name: 'the shell command that would write the file', isIn: opensWithHeredoc },
  { name: 'line numbers', isIn: isAllNumbered },
  { name: 'a fence with no partner, as at the seam between two messages', isIn: hasUnpairedFence },
  { name: 'the plus signs of a diff', isIn: isAllPlusSigns },
];

const FILE_WRAPPER = /^(?:`{3,}(?:markdown|md)|<file (?:path|name)=.*>)$/;
const OPENING_TAG = /^<[a-z][\w:-]*(?: .*)?>$/i;
const CLOSING_TAG = /^<\/([\w:-]+)>$/;

/** An edit's new lines, and all of its file before and after it. `after` is empty where that is not known. */
interface NewText {
  path: string;
  lines: string[];
  before: string[];
  after: string[];
}

/** Names the first mark that the new lines would bring, unquoted, into a file that lacks it. */
export function findTransportMark({ path, lines, before, after }: NewText): string | undefined {
  const type = typeOfFile(path);
  for (const { name, pattern, belongsIn, isStrewn = false } of MARKS) {
    const isMarked = (line: string) => pattern.test(line.trimEnd());
    if (belongsIn?.includes(type) || !lines.some(isMarked) || before.some(isMarked)) continue;
    const unquoted = blankQuotes(lines, path, isStrewn);
    const index = unquoted.findIndex(isMarked);
    const mark = pattern.exec(unquoted[index]?.trimEnd() ?? '')?.[0].trim();
    if (index >= 0) return `${name}, in its line ${index + 1}${mark ? ` (${mark.slice(0, 40)})` : ''}`;
  }
  if (type === 'patch') return undefined;
  return WRAPPINGS.find(({ isIn }) => isIn(after, path) && !isIn(before, path))?.name;
}

function opensWithWrapper(lines: string[], path: string): boolean {
  const first = lines.find(isWritten)?.trim() ?? '';
  return FILE_WRAPPER.test(first) || (typeOfFile(path) !== 'document' && first.startsWith('```') && isFenceLine(first));
}

/** No program starts with a tag, or ends with a closing tag that nothing opened. */
function hasTagAtEdge(lines: string[], path: string): boolean {
  const [first = '', last = ''] = [lines.find(isWritten), lines.findLast(isWritten)];
  const closed = CLOSING_TAG.exec(last.trimEnd())?.[1];
  const isStray = closed !== undefined && !lines.some((line) => line.includes(`<${closed}`));
  return isProgram(path) && (isStray || OPENING_TAG.test(first.trimEnd()));
}

function opensWithHeredoc([first = '']: string[], path: string): boolean {
  return isProgram(path) && !isShellFile(path) && /^cat .*<</.test(first);
}

function isAllNumbered(lines: string[], path: string): boolean {
  return isProgram(path) && lines.length > 1 && lines.every((line) => /^ *\d+(?: ?[|│→]|\t)/.test(line));
}

function hasUnpairedFence(lines: string[]): boolean {
  if (!lines.some((line) => line.trimStart().startsWith('```'))) return false;
  // reStructuredText may underline a heading with backticks.
  const isUnderline = (index: number, run: string) => run.length > 4 && lines[index - 1]?.length === run.length;
  const fenced = findCodeBlocks(lines).filter(
    ({ opener: { index, run, lead } }) => run.startsWith('`') && lead !== 'label' && !isUnderline(index, run),
  );
  return fenced.some(({ opener, closer, isAmbiguous }) => !closer || (isAmbiguous && opener.info === ''));
}

function isAllPlusSigns(lines: string[], path: string): boolean {
  const isAllAdded = lines.every((line) => isBlank(line) || /^\+(?!\d)/.test(line));
  return typeOfFile(path) === 'source' && isAllAdded && lines.filter(isWritten).length > 1;
}

function isWritten(line: string): boolean {
  return !isBlank(line);
}
