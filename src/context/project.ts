import { realpath } from 'node:fs/promises';
import { findRepository, listFiles, type Repository } from '../git/repository.js';
import { isPrivatePath } from '../machine/files.js';
import { createMasker, type Masker } from '../secrets/masker.js';

/** A repository, as far as the architect may see it. */
export interface Project {
  repository: Repository;
  /** The repository's root, with symlinks resolved. */
  root: string;
  /** The only files that may be named or sent, sorted, from the root. */
  files: string[];
  masker: Masker;
}

export async function openProject(cwd: string): Promise<Project> {
  const repository = await findRepository(cwd);
  const files = (await listFiles(repository)).filter((file) => !isPrivatePath(file));
  return { repository, root: await realpath(repository.root), files, masker: await createMasker(repository, files) };
}
