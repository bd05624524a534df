import fs from 'node:fs';
import path from 'node:path';
import { type Repository, readBranch, readHead } from './repository.js';

const OBJECT_ID = /^[\da-f]{40,64}$/;

/** What git leaves in its folder while a merge, a squash merge, a cherry-pick or a rebase is unfinished. */
const UNFINISHED = ['MERGE_HEAD', 'SQUASH_MSG', 'CHERRY_PICK_HEAD', 'rebase-merge', 'rebase-apply'];

/** HEAD, and whether a merge or its kin is unfinished. Every call on a run asks, so a loose ref is read with no process. */
export async function peekHead(repository: Repository) {
  const { gitDirectory } = repository;
  const branch = await readBranch(repository);
  const file = path.join(gitDirectory, ...(branch === null ? ['HEAD'] : ['refs', 'heads', branch]));
  const loose = fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8').trim() : '';
  const head = OBJECT_ID.test(loose) ? { commit: loose, branch } : await readHead(repository);
  return { ...head, isMerging: UNFINISHED.some((name) => fs.existsSync(path.join(gitDirectory, name))) };
}
