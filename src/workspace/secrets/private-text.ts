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
import type { SecretSpan } from './secret-spans.js';

type Project = { root: string; wasIgnored: WasIgnored };

const LONGEST_PREFIX = 200;
const MOST_SEARCHES = 200;
const MOST_ENTRIES = 2000;
const MOST_BYTES = 4 * 1024 * 1024;
/** Shorter lines, such as `},` or `done`, are anybody's. */
const MIN_LENGTH = 6;
const LINE = /[^\t\n\r ](?:[^\r\n]*[^\t\n\r ])?/g;
/** Where a quoted line may start: after the name, number or mark that `grep`, `cat -n` or `diff` put before it. */
const QUOTE_START = /(?<=^|[\t:|<>+-] *)[^\t ]/g;

/** The start of each text file in these ignored paths, the outermost first. What tools make is nobody's own. */
export function readPrivateFiles(root: string, ignored: string[]): SecretFile[] {
  const files: SecretFile[] = [];
  const isOwn = (file: string) => !isReplaceable(root, file, (each) => each === file);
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

/** The lines of ignored files, each with its file. A file of secrets has its own rule, and a newer file is output. */
export async function readPrivateLines(root: string, ignoredAtStart: string[], before: number) {
  const ignored = [...(await listIgnored({ cwd: root })), ...ignoredAtStart];
  const isOlder = (file: string) =>
    (fs.statSync(path.join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0) < before;
  const lines = new Map<string, string>();
  for (const file of readPrivateFiles(root, ignored)) {
    if (isSecretFile(file.path) || !isOlder(file.path)) continue;
    for (const [line] of file.text.matchAll(LINE)) if (line.length >= MIN_LENGTH) lines.set(line, file.path);
  }
  return lines;
}

/** Finds those lines in a command's output, but for any that the project's own files have too. */
export async function findPrivateLines(
  output: string,
  lines: Map<string, string>,
  project: Project,
): Promise<SecretSpan[]> {
  if (lines.size === 0) return [];
  const spans = [...output.matchAll(LINE)].flatMap(({ 0: line, index }) => {
    const start = Array.from(line.slice(0, LONGEST_PREFIX).matchAll(QUOTE_START), (match) => match.index).find((at) =>
      lines.has(line.slice(at)),
    );
    if (start === undefined) return [];
    return {
      start: index + start,
      end: index + line.length,
      label: `line of the ignored ${lines.get(line.slice(start))}`,
    };
  });
  const textOf = ({ start, end }: SecretSpan) => output.slice(start, end);
  const open = spans.length > 0 ? await findInProject(spans.map(textOf), project) : new Set();
  return spans.filter((span) => !open.has(textOf(span)));
}

async function findInProject(texts: string[], { root, wasIgnored }: Project): Promise<Set<string>> {
  const patterns = Buffer.from([...new Set(texts)].slice(0, MOST_SEARCHES).join('\n'), 'latin1');
  const { stdout } = await tryGit({ cwd: root }, ['grep', '--untracked', '-IFlz', '-f', '-'], patterns);
  const files = splitRecords(stdout.toString()).map((file) => ({ file, text: readStart(path.join(root, file)) }));
  return new Set(files.flatMap(({ file, text }) => (wasIgnored(file, text) ? [] : (text.match(LINE) ?? []))));
}
