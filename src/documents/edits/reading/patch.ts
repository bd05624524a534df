import { tidyPath } from '../paths.js';

export interface Hunk {
  old: string[];
  fresh: string[];
  /** Known only where the hunk says "No newline at end of file" of one side. */
  endsWithNewline?: boolean;
  block: string;
}

export interface FilePatch {
  /** `null` for `/dev/null`, and `undefined` where nothing names the file. */
  from: string | null | undefined;
  to: string | null | undefined;
  hunks: Hunk[];
  flaw?: string;
  block: string;
}

const GIT_HEADER = /^diff --git a\/(.+) b\/(.+)$/;
const HEADER =
  /^(?:diff |index |--- |\+\+\+ |(?:new|deleted) file mode |(?:dis)?similarity index |rename (?:from|to) )/;
const NOT_ONLY_TEXT = /^(?:old mode |new mode |new file mode (?!100644)|copy from |Binary files |GIT binary patch)/;
const HUNK_LINE = /^(?:[ +\\-]|$)/;

const NOT_TEXT = 'The diff changes a mode, a link or binary data, or copies a file. Only text can be edited.';
const BAD_LINE = 'A line of the diff starts with none of space, `+` and `-`.';
const NO_CHANGE = 'The diff has a part that changes nothing. It may be cut off.';

/** The parts of a unified diff, one a file. A part with no header is for `target`. */
export function splitPatch(lines: string[], target: string | undefined): FilePatch[] {
  const parts: string[][] = [];
  let isInGitHeader = false;
  lines.forEach((line, index) => {
    const namesFiles = line.startsWith('--- ') && lines[index + 1]?.startsWith('+++ ');
    if (line.startsWith('diff ') || (namesFiles && !isInGitHeader) || (parts.length === 0 && line !== ''))
      parts.push([]);
    if (line.startsWith('diff ') || namesFiles) isInGitHeader = !namesFiles;
    parts.at(-1)?.push(line);
  });
  return parts.map((part) => readPart(part, target));
}

function readPart(lines: string[], target: string | undefined): FilePatch {
  const bodyStart = lines.findIndex((line) => !HEADER.test(line) && !NOT_ONLY_TEXT.test(line));
  const isHeaded = lines[0]?.startsWith('diff ') || lines[1]?.startsWith('+++ ');
  const header = isHeaded ? lines.slice(0, bodyStart < 0 ? undefined : bodyStart) : [];
  const groups = splitHunks(lines.slice(header.length));
  const names = isHeaded ? readNames(header) : { from: target, to: target };
  const patch = { ...names, hunks: groups.map(readHunk), block: lines.join('\n') };
  if (header.some((line) => NOT_ONLY_TEXT.test(line))) return { ...patch, flaw: NOT_TEXT };
  if (groups.flat().some((line) => !HUNK_LINE.test(line))) return { ...patch, flaw: BAD_LINE };
  const changes = (group: string[]) => group.some((line) => line.startsWith('+') || line.startsWith('-'));
  const isIdle = groups.length === 0 ? names.from === names.to : !groups.every(changes);
  return isIdle ? { ...patch, flaw: NO_CHANGE } : patch;
}

function readNames(header: string[]): Pick<FilePatch, 'from' | 'to'> {
  const after = (prefix: string) =>
    header
      .find((line) => line.startsWith(prefix))
      ?.slice(prefix.length)
      .split('\t')[0]
      ?.trim();
  const [, gitFrom, gitTo] = GIT_HEADER.exec(header[0]?.slice(0, 2000) ?? '') ?? [];
  const [old, fresh] = [after('--- '), after('+++ ')];
  const isAbsent = (name: string | undefined) => name === '/dev/null';
  // A folder may be called `a` or `b`. They are git's prefixes only when both sides have theirs.
  const hasPrefixes = (isAbsent(old) || old?.startsWith('a/')) && (isAbsent(fresh) || fresh?.startsWith('b/'));
  const pathOf = (name: string | undefined, inGit: string | undefined) =>
    name === undefined ? inGit && tidyPath(inGit) : tidyPath(hasPrefixes ? name.slice(2) : name);
  const to = isAbsent(fresh) || after('deleted file mode ') ? null : pathOf(fresh, gitTo);
  const from = isAbsent(old) || after('new file mode ') ? null : pathOf(old, gitFrom);
  // Without git's word for it, two names are a file and its backup, as in `diff -u a.c.orig a.c`.
  const isBackup = from && to && !after('rename from ') && from.startsWith(`${to}.`);
  return { from: isBackup ? to : from, to };
}

/** Without the `@@` lines, and without the empty lines that only set hunks apart. */
function splitHunks(lines: string[]): string[][] {
  const groups: string[][] = [];
  for (const line of lines) {
    if (line.startsWith('@@')) groups.push([]);
    else if (groups.length > 0) groups.at(-1)?.push(line);
    else if (line !== '') groups.push([line]);
  }
  return groups.map((group) => group.slice(0, group.findLastIndex((line) => line !== '') + 1));
}

function readHunk(lines: string[]): Hunk {
  const side = (other: string) =>
    lines.filter((line) => line[0] !== other && line[0] !== '\\').map((line) => line.slice(1));
  const unended = lines.filter((_, index) => lines[index + 1]?.startsWith('\\')).map((line) => line[0]);
  const hunk = { old: side('+'), fresh: side('-'), block: ['@@', ...lines].join('\n') };
  return unended.length === 0 ? hunk : { ...hunk, endsWithNewline: unended.every((sign) => sign === '-') };
}
