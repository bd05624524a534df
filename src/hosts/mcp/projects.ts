import { homedir } from 'node:os';
import path from 'node:path';
import * as z from 'zod';
import { findRepository } from '../../workspace/git/repository.js';

/** A host starts the server without a shell, so nothing has expanded this. */
const HOME = /^~(?=$|[\\/])/;

/** The repositories that the person named. A model chooses among them, and can name no other. */
export class Projects {
  readonly folders: string[];
  #search: Promise<unknown> = Promise.resolve();

  constructor(given: string[]) {
    const folders = given.map((folder) => path.resolve(folder.replace(HOME, () => homedir())));
    this.folders = folders.length > 0 ? [...new Set(folders)] : [process.cwd()];
  }

  /** The argument that every tool takes when there is a choice. */
  get argument(): z.ZodRawShape {
    return this.folders.length > 1 ? { project: z.enum(this.folders).describe('The repository to work in.') } : {};
  }

  /** One search waits for the last, so that calls keep their order. */
  rootOf(project: unknown): Promise<string> {
    const [first = ''] = this.folders;
    const folder = this.folders.find((each) => each === project) ?? first;
    const search = this.#search.then(async () => (await findRepository(folder)).root);
    this.#search = search.catch(() => {});
    return search;
  }
}
