import fs from 'node:fs';
import path from 'node:path';
import { within } from '../git/paths.js';
import { repositoryPath } from '../git/repository-path.js';
import { tryGit } from '../git/run-git.js';
import { digestOf } from './known-values.js';
import type { Memory } from './memory.js';
import { MAX_FILE_BYTES } from './read-secret-files.js';

/** Whether a file was ignored when the run began. With its `bytes`, it is also known after a move, and so is a copy. */
export type WasIgnored = (file: string, bytes?: string) => boolean;

export function wasIgnoredIn({ ignored, contents }: Memory): WasIgnored {
  const isListed = within(ignored);
  const digests = new Set(contents.map(({ digest }) => digest));
  return (file, bytes) =>
    isListed(file) || (digests.size > 0 && bytes !== undefined && digests.has(digestOfContent(bytes)));
}

/** The path of what a link leads to; `null` outside the repository. A file that does not exist is itself. */
export function realPathOf(root: string, file: string): string | null {
  const absolute = path.join(root, file);
  return fs.existsSync(absolute) ? repositoryPath(fs.realpathSync(root), fs.realpathSync(absolute)) : file;
}

/** Whether git ignores an existing file now. It is asked in the file's folder, which may be a submodule's. */
export async function isIgnoredNow(root: string, file: string): Promise<boolean> {
  const absolute = path.join(root, file);
  if (!fs.existsSync(absolute)) return false;
  const args = ['check-ignore', '--quiet', '--', `./${path.basename(absolute)}`];
  const NOT_IGNORED = 1;
  return (await tryGit({ cwd: path.dirname(absolute) }, args)).exitCode !== NOT_IGNORED;
}

/** git may have changed the line ends, and a reader dropped the byte order mark. */
export function digestOfContent(bytes: string): string {
  return digestOf(bytes.slice(0, MAX_FILE_BYTES).replace('\xEF\xBB\xBF', '').replaceAll('\r', '').trimEnd());
}
