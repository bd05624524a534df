import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import * as z from 'zod';
import { findRepository } from '../../workspace/git/repository.js';
import { repositoryPath } from '../../workspace/git/repository-path.js';

/** A host starts the server without a shell, so nothing has expanded this. */
const HOME = /^~(?=$|[\\/])/;

/** The root of a repository, and the folder in it that the person named. */
type Place = { cwd: string; onlyIn?: string };

/** The folders that the person named. A model chooses among them, and can name no other. */
export class Projects {
  readonly folders: string[];
  readonly #wereNamed: boolean;
  #search: Promise<unknown> = Promise.resolve();

  constructor(given: string[]) {
    const folders = given.map((folder) => path.resolve(folder.replace(HOME, () => homedir())));
    this.folders = folders.length > 0 ? [...new Set(folders)] : [process.cwd()];
    this.#wereNamed = folders.length > 0;
  }

  /** The argument that every tool takes when there is a choice. */
  get argument(): z.ZodRawShape {
    return this.folders.length > 1 ? { project: z.enum(this.folders).describe('The repository to work in.') } : {};
  }

  /** One search waits for the last, so that calls keep their order. */
  placeOf(project: unknown): Promise<Place> {
    const [first = ''] = this.folders;
    const folder = this.folders.find((each) => each === project) ?? first;
    const search = this.#search.then(() => this.#find(folder));
    this.#search = search.catch(() => {});
    return search;
  }

  async #find(folder: string): Promise<Place> {
    const { root } = await findRepository(folder);
    if (!this.#wereNamed) return { cwd: root };
    const onlyIn = repositoryPath(await realpath(root), await realpath(folder));
    return onlyIn ? { cwd: root, onlyIn } : { cwd: root };
  }
}
