import fs from 'node:fs';
import path from 'node:path';
import { type Repository, readBranch, readHead } from './repository.js';

const OBJECT_ID = /^[\da-f]{40,64}$/;

/** HEAD, and whether a merge waits for its commit. Every call on a run asks, so a loose ref is read with no process. */
export async function peekHead(repository: Repository) {
  const { gitDirectory } = repository;
  const branch = await readBranch(repository);
  const file = path.join(gitDirectory, ...(branch === null ? ['HEAD'] : ['refs', 'heads', branch]));
  const loose = fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8').trim() : '';
  const head = OBJECT_ID.test(loose) ? { commit: loose, branch } : await readHead(repository);
  return { ...head, isMerging: fs.existsSync(path.join(gitDirectory, 'MERGE_HEAD')) };
}
