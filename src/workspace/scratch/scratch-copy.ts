import fs from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { PlanrelayError } from '../../errors.js';
import { parentsOf, within } from '../git/paths.js';
import { canHoldFile } from '../git/working-files.js';
import { MODES, type TreeEntry } from '../snapshots/tree.js';
import type { Workspace } from '../workspace.js';
import { Copier } from './copier.js';
import { CACHES_IN_DEPENDENCIES, type FileKind, kindOfIgnored } from './file-kinds.js';
import { isInside } from './mentions.js';

interface CopyOptions {
  /** The snapshot of the working folder, and the planned files that it does not hold. */
  tree: Map<string, TreeEntry>;
  unseen: string[];
  withDependencies: boolean;
  /** Whether commands see the copy at the original's path. If not, that path is replaced in links and text files. */
  isMounted: boolean;
  signal: AbortSignal;
}

/** How a copy differs from the working folder. */
export interface Variant {
  /** These are as they are in `folder`, and absent if it lacks them. */
  paths: string[];
  folder: string;
  /** Ignored files that were written since this time are left out, unless they are dependencies. */
  outputBefore: number;
}

/** A copy of the working folder, in which checks can run without touching the original. */
export class ScratchCopy {
  readonly root: string;
  /** For the temporary files of the checks. */
  readonly temporary: string;
  readonly copier: Copier;
  readonly #original: string;
  readonly #options: CopyOptions;
  readonly #sources: Set<string>;
  readonly #sourceFolders: Set<string>;
  readonly #exclude: string[];
  /** Dependencies are most of the bytes, so they are copied once. */
  readonly #kept = new Set<string>();

  constructor({ repository, exclude }: Workspace, parent: string, options: CopyOptions) {
    // Tools look for packages and settings in the folders above.
    if (isInside(parent, repository.root)) {
      throw new PlanrelayError('IO', 'the temporary folder is inside the project', { hint: 'set TMPDIR to another' });
    }
    this.root = path.join(parent, 'copy', path.basename(repository.root));
    this.temporary = path.join(parent, 'tmp');
    this.copier = new Copier(options.isMounted ? undefined : { from: repository.root, to: this.root }, options.signal);
    this.#original = repository.root;
    this.#options = options;
    this.#sources = new Set([...options.tree.keys(), ...options.unseen]);
    this.#sourceFolders = new Set([...this.#sources].flatMap(parentsOf));
    this.#exclude = exclude;
  }

  /** Makes the copy anew, so that nothing which a check wrote in it is left. */
  async reset({ paths, folder, outputBefore }: Variant): Promise<void> {
    await this.#clear('', new Set([...this.#kept].flatMap(parentsOf)));
    await rm(this.temporary, { recursive: true, force: true });
    fs.mkdirSync(this.temporary);
    // An empty `.git` marks the project's root, and git itself says that it is no repository.
    fs.mkdirSync(path.join(this.root, '.git'), { recursive: true });
    this.copier.begin(outputBefore);
    await this.#fill('', within([...this.#exclude, ...paths]));
    for (const file of paths) await this.#put(file, folder);
  }

  /** Replaces the text of one file in the copy, or removes it. A check may have put a link in its way. */
  async write(file: string, text: string | undefined): Promise<void> {
    if (!canHoldFile(this.root, file)) return;
    const target = path.join(this.root, file);
    const mode = fs.lstatSync(target, { throwIfNoEntry: false })?.mode;
    await this.#remove(file);
    if (text !== undefined) fs.writeFileSync(target, text, { mode, flag: 'wx' });
  }

  /** Whether a path lies in something of the original's that git ignores. */
  isIgnored(file: string): boolean {
    const outermost = [...parentsOf(file), file].find((each) => !this.#sourceFolders.has(each));
    if (outermost === undefined || outermost === '.' || this.#sources.has(outermost)) return false;
    return fs.existsSync(path.join(this.#original, outermost));
  }

  async #clear(folder: string, holders: Set<string>): Promise<void> {
    if (!fs.existsSync(path.join(this.root, folder))) return;
    for (const entry of fs.readdirSync(path.join(this.root, folder), { withFileTypes: true })) {
      const file = path.posix.join(folder, entry.name);
      if (holders.has(file) && entry.isDirectory()) await this.#clear(file, holders);
      else if (!this.#kept.has(file)) await this.#remove(file);
      else if (entry.name === 'node_modules') {
        for (const cache of CACHES_IN_DEPENDENCIES) await this.#remove(`${file}/${cache}`);
      }
    }
  }

  #remove(file: string): Promise<void> {
    return rm(path.join(this.root, file), { recursive: true, force: true });
  }

  async #fill(folder: string, isLeftOut: (file: string) => boolean): Promise<void> {
    for (const entry of fs.readdirSync(path.join(this.#original, folder), { withFileTypes: true })) {
      const file = path.posix.join(folder, entry.name);
      const [from, to] = [path.join(this.#original, file), path.join(this.root, file)];
      if (entry.name === '.git' || isLeftOut(file) || (this.#kept.has(file) && fs.existsSync(to))) continue;
      if (entry.isDirectory() && this.#sourceFolders.has(file)) {
        await this.#fill(file, isLeftOut);
        continue;
      }
      const kind = this.#kindOf(file);
      if (kind === 'dependency' && !this.#options.withDependencies) continue;
      fs.mkdirSync(path.dirname(to), { recursive: true });
      await this.copier.copy({ from, to, kind });
      if (kind === 'dependency' && fs.lstatSync(to, { throwIfNoEntry: false })?.isDirectory()) this.#kept.add(file);
    }
  }

  #kindOf(file: string): FileKind {
    if (this.#options.tree.get(file)?.mode === MODES.repository) return 'dependency';
    return this.#sources.has(file) ? 'source' : kindOfIgnored(this.#original, file);
  }

  async #put(file: string, folder: string): Promise<void> {
    const [from, to] = [path.join(folder, file), path.join(this.root, file)];
    // One of the two sides may have a folder or a link where the other has a file.
    const isThere = canHoldFile(folder, file) && fs.lstatSync(from, { throwIfNoEntry: false })?.isDirectory() === false;
    if (!isThere || !canHoldFile(this.root, file)) return;
    await this.#remove(file);
    fs.mkdirSync(path.dirname(to), { recursive: true });
    await this.copier.copy({ from, to, kind: 'source' });
  }
}
