import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { systemCodeOf } from '../errors.js';
import { repositoryPath } from '../git/repository-path.js';
import { isPrivatePath } from '../machine/files.js';
import { matchPaths } from '../scope/path-patterns.js';
import { isSecretFile } from '../secrets/secret-files.js';
import type { Project } from './project.js';

/** A file that was asked for and is not sent. */
export interface Refusal {
  path: string;
  reason: string;
}

export const OVER_LIMIT = 'over the token limit';

/** The project's files that paths, folders and globs name, in the order asked. Patterns start from `base`. */
export function selectFiles(project: Project, patterns: string[], base: string) {
  const selected = new Set<string>();
  const refused: Refusal[] = [];
  for (const pattern of new Set(patterns)) {
    const fromRoot = repositoryPath(project.root, path.resolve(base, pattern));
    const matches = fromRoot === null || pattern === '' ? [] : filesMatching(project, fromRoot);
    for (const file of matches) selected.add(file);
    if (matches.length === 0) refused.push({ path: pattern, reason: whyNoMatch(project, fromRoot) });
  }
  return { selected: [...selected], refused };
}

function filesMatching({ files }: Project, pattern: string): string[] {
  return files.includes(pattern) ? [pattern] : files.filter(matchPaths([pattern || '.']));
}

function whyNoMatch(project: Project, fromRoot: string | null): string {
  if (fromRoot === null) return 'outside the repository';
  if (isPrivatePath(fromRoot)) return "part of git's or planrelay's own state";
  return fromRoot && existsSync(path.join(project.root, fromRoot)) ? 'ignored by git, or empty' : 'no file matches';
}

/** The masked text of a selected file, or why it is not sent. One over `maxBytes` is not even read. */
export async function readSelectedFile(
  project: Project,
  file: string,
  maxBytes: number,
): Promise<{ text: string } | { reason: string }> {
  try {
    const real = await realpath(path.join(project.root, file));
    const target = repositoryPath(project.root, real);
    if (target === null) return { reason: 'a symlink that leaves the repository' };
    if (target !== file && !project.files.includes(target)) return { reason: 'a symlink to no unignored file' };
    const stats = await stat(real);
    if (!stats.isFile()) return { reason: 'not a regular file' };
    if (stats.size > maxBytes) return { reason: OVER_LIMIT };
    const bytes = await readFile(real);
    if (bytes.includes(0) || !isUtf8(bytes)) return { reason: 'binary, or not UTF-8' };
    // Either name of a symlink can mark the file as one of secrets.
    return { text: await project.masker.text(new TextDecoder().decode(bytes), [file, target].find(isSecretFile)) };
  } catch (error) {
    const code = systemCodeOf(error);
    if (typeof code !== 'string') throw error;
    return { reason: `cannot be read (${code})` };
  }
}
