import { existsSync, readdirSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import type { Views } from '../run/shown/view.js';
import { withoutSlash } from '../workspace/git/paths.js';
import { findRepository, isOffLimits, type Repository } from '../workspace/git/repository.js';
import { listGit } from '../workspace/git/run-git.js';
import { inspectFiles } from '../workspace/git/working-files.js';
import { createMasker, type Masker } from '../workspace/secrets/masker.js';
import { isPrivatePath } from '../workspace/state-files.js';

/** A repository, as far as the architect may see it. */
export interface Project {
  repository: Repository;
  /** The repository's root, with symlinks resolved. */
  root: string;
  /** The only files that may be named or sent, sorted, from the root. Those of submodules are among them. */
  files: string[];
  /** Submodules that are not checked out. */
  absentSubmodules: string[];
  masker: Masker;
  /** What the message that is being built holds of each file. */
  sent: Views;
}

type Listing = Pick<Project, 'files' | 'absentSubmodules'>;

export async function openProject(cwd: string, onlyIn?: string): Promise<Project> {
  const repository = { ...(await findRepository(cwd)), onlyIn };
  const root = await realpath(repository.root);
  const listing: Listing = { files: [], absentSubmodules: [] };
  await listRepository(root, '', listing);
  const masker = createMasker(repository, { files: listing.files });
  const files = listing.files
    .filter((file) => !isPrivatePath(file) && !isOffLimits(repository, file) && !masker.wasIgnored(file))
    .sort();
  return { ...listing, repository, root, files, masker, sent: new Map() };
}

/** Adds what exists and is tracked or not ignored. git lists a repository inside this one only as a folder. */
async function listRepository(root: string, prefix: string, listing: Listing): Promise<void> {
  const cwd = path.join(root, prefix);
  const paths = await listGit({ cwd }, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const { path: name, kind } of inspectFiles(cwd, new Set(paths.map(withoutSlash)))) {
    if (kind === 'absent') continue;
    if (kind !== 'folder') listing.files.push(prefix + name);
    // A broken submodule must not keep the rest of the project from being sent.
    else if (existsSync(path.join(cwd, name, '.git')))
      await listRepository(root, `${prefix}${name}/`, listing).catch(() =>
        listing.absentSubmodules.push(prefix + name),
      );
    else if (readdirSync(path.join(cwd, name)).length === 0) listing.absentSubmodules.push(prefix + name);
  }
}
