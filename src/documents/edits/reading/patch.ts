import { tidyPath } from '../paths.js';
import { type FilePatch, readHunks } from './hunks.js';

const GIT_HEADER = /^diff --git a\/(.+) b\/(.+)$/;
const HEADER =
  /^(?:diff |index |--- |\+\+\+ |(?:new|deleted) file mode |(?:dis)?similarity index |rename (?:from|to) )/;
const NOT_ONLY_TEXT = /^(?:old mode |new mode |new file mode (?!100644)|copy from |Binary files |GIT binary patch)/;

const NOT_TEXT = 'The diff changes a mode, a link or binary data, or copies a file. Only text can be edited.';

/** The parts of a unified diff, one a file. A part with no header is for `target`. */
export function splitPatch(lines: string[], target: string | undefined): FilePatch[] {
  const parts: string[][] = [];
  let isInGitHeader = false;
  lines.forEach((line, index) => {
    const namesFiles = line.startsWith('--- ') && lines[index + 1]?.startsWith('+++ ');
    if (line.startsWith('diff -') || (namesFiles && !isInGitHeader) || (parts.length === 0 && line !== ''))
      parts.push([]);
    if (line.startsWith('diff -') || namesFiles) isInGitHeader = !namesFiles;
    parts.at(-1)?.push(line);
  });
  return parts.map((part) => readPart(part, target));
}

function readPart(lines: string[], target: string | undefined): FilePatch {
  const isHeaded = lines[0]?.startsWith('diff -') || lines[1]?.startsWith('+++ ');
  const isBody = (line: string, index: number) =>
    lines[index - 1]?.startsWith('+++ ') || !(HEADER.test(line) || NOT_ONLY_TEXT.test(line));
  const bodyStart = isHeaded ? lines.findIndex(isBody) : 0;
  const header = lines.slice(0, bodyStart < 0 ? undefined : bodyStart);
  const names = isHeaded ? readNames(header) : { from: target, to: target };
  const patch = { ...names, ...readHunks(lines.slice(header.length), names), block: lines.join('\n') };
  return header.some((line) => NOT_ONLY_TEXT.test(line)) ? { ...patch, flaw: NOT_TEXT } : patch;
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
