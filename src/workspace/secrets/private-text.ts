// What the person keeps in ignored files, by which it is known when a command prints or copies it.
import fs from 'node:fs';
import path from 'node:path';
import { splitRecords, tryGit } from '../git/run-git.js';
import { listEntries } from '../git/working-files.js';
import { isReplaceable } from '../replaceable.js';
import { listIgnored } from '../snapshots/ignore-rules.js';
import type { WasIgnored } from './private-files.js';
import { readStart, type SecretFile } from './read-secret-files.js';
import { isSecretFile } from './secret-files.js';
import { mergeSpans, type SecretSpan } from './secret-spans.js';

type Project = { root: string; wasIgnored: WasIgnored };

const MOST_SEARCHES = 200;
const MOST_ENTRIES = 2000;
const MOST_BYTES = 4 * 1024 * 1024;
/** Shorter lines, such as `},` or `done`, are anybody's. */
const MIN_LENGTH = 8;
const LINE = /[^\t\n\r ](?:[^\r\n]*[^\t\n\r ])?/g;
const IGNORES_ALL = /^\*$/m;
const SAYS_SOMETHING = /[\dA-Za-z\x80-\xff]/;

/** The start of each text file in these ignored paths, the outermost first. What tools make is nobody's own. */
export function readPrivateFiles(root: string, ignored: string[]): SecretFile[] {
  const files: SecretFile[] = [];
  // git lists the entries of a folder that ignores itself, as `.ai-review` and many caches do.
  const ignoresItself = (folder: string) => IGNORES_ALL.test(readStart(path.join(root, folder, '.gitignore')));
  const isOwn = (file: string) => !isReplaceable(root, file, (each) => each === file || ignoresItself(each));
  const queue = [...new Set(ignored)].filter(isOwn);
  let bytes = 0;
  for (const [seen, file] of queue.entries()) {
    if (seen > MOST_ENTRIES || bytes > MOST_BYTES) break;
    const names = listEntries(root, file)?.map(({ name }) => `${file}/${name}`) ?? [];
    // Another checkout holds the project's own code.
    if (queue.length < MOST_ENTRIES && !names.includes(`${file}/.git`))
      queue.push(...names.slice(0, MOST_ENTRIES).filter(isOwn));
    const text = readStart(path.join(root, file));
    bytes += text.length;
    if (text.trim() !== '' && !text.includes('\0')) files.push({ path: file, text });
  }
  return files;
}

/** The lines of ignored files, each with its file, and the lengths of those that start alike. */
type PrivateLines = { files: Map<string, string>; lengths: Map<string, Set<number>> };

/** A file of secrets has its own rule, and a file that is newer than `before` is the command's output. */
export async function readPrivateLines(root: string, ignoredAtStart: string[], before: number): Promise<PrivateLines> {
  const lines: PrivateLines = { files: new Map(), lengths: new Map() };
  for (const file of readPrivateFiles(root, [...(await listIgnored({ cwd: root })), ...ignoredAtStart])) {
    const written = fs.statSync(path.join(root, file.path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (isSecretFile(file.path) || Math.floor(written) > before) continue;
    for (const [line] of file.text.matchAll(LINE)) {
      if (line.length < MIN_LENGTH || !SAYS_SOMETHING.test(line)) continue;
      const start = line.slice(0, MIN_LENGTH);
      lines.files.set(line, file.path);
      lines.lengths.set(start, (lines.lengths.get(start) ?? new Set<number>()).add(line.length));
    }
  }
  return lines;
}

/** Finds those lines in a command's output, but for any that the project's own files have too. */
export async function findPrivateLines(
  output: string,
  { files, lengths }: PrivateLines,
  project: Project,
): Promise<SecretSpan[]> {
  if (files.size === 0) return [];
  const found: (SecretSpan & { line: string })[] = [];
  for (let start = 0; start < output.length; start += 1) {
    for (const length of lengths.get(output.slice(start, start + MIN_LENGTH)) ?? []) {
      const line = output.slice(start, start + length);
      const file = files.get(line);
      if (file) found.push({ start, end: start + line.length, label: `line of the ignored ${file}`, line });
    }
  }
  const open = new Set(
    await findInProject([...new Set(found.map(({ line }) => line))].slice(0, MOST_SEARCHES), project),
  );
  return mergeSpans(found.filter(({ line }) => !open.has(line)));
}

async function findInProject(lines: string[], { root, wasIgnored }: Project): Promise<string[]> {
  if (lines.length === 0) return [];
  const patterns = Buffer.from(lines.join('\n'), 'latin1');
  const { stdout } = await tryGit({ cwd: root }, ['grep', '--untracked', '-IFlz', '-f', '-'], patterns);
  return splitRecords(stdout.toString()).flatMap((file) => {
    const text = readStart(path.join(root, file));
    return wasIgnored(file, text) ? [] : lines.filter((line) => text.includes(line));
  });
}
