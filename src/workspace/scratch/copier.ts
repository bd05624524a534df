import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { PlanrelayError, systemCodeOf } from '../../errors.js';
import { CACHES_IN_DEPENDENCIES, type FileKind, isCacheFolder } from './file-kinds.js';
import { isInside, namesOf, relocate } from './mentions.js';

/** A larger file is not searched for the original's path. */
const MOST_BYTES_READ = 32 * 2 ** 20;
const MOST_GIGABYTES = 4;
/** Synchronous calls are several times quicker, but signals and the lock's heartbeat need their turn. */
const TURN_MS = 25;
/** What has vanished or is closed to the user is left out. */
const PASSED_OVER = ['ENOENT', 'EACCES', 'EPERM', 'ELOOP', 'ENOTDIR'];

/** One thing to copy. `home` is where it belongs in the original, if it is read from elsewhere. */
export type Entry = { from: string; to: string; kind: FileKind; home?: string };

/** Copies files so that nothing in the copy leads back: no file is shared, and links and absolute paths are moved. */
export class Copier {
  /** The dependencies' files, by their original paths. */
  readonly dependencies: string[] = [];
  readonly #root: string;
  readonly #names: string[];
  readonly #copy: string;
  readonly #signal: AbortSignal;
  /** Each folder that is copied, and its copy. */
  readonly #places = new Map<string, string>();
  #outputBefore = 0;
  #now = new Date();
  #bytes = 0;
  #turnEnds = 0;

  constructor(root: string, copy: string, signal: AbortSignal) {
    this.#root = root;
    this.#names = namesOf(root);
    this.#copy = copy;
    this.#signal = signal;
  }

  /** Starts a pass. Output written since `outputBefore` may hold the work, so it is left out. */
  begin(outputBefore: number): void {
    for (const [folder, copy] of this.#places) if (!fs.existsSync(copy)) this.#places.delete(folder);
    this.#places.set(this.#root, this.#copy);
    this.#outputBefore = outputBefore;
    this.#now = new Date();
    this.#bytes = 0;
  }

  async copy(entry: Entry): Promise<void> {
    if (performance.now() > this.#turnEnds) await this.#pause();
    try {
      const stats = fs.lstatSync(entry.from);
      if (stats.isSymbolicLink()) await this.#copyLink(entry);
      else if (stats.isDirectory()) await this.#copyFolder(entry);
      else if (stats.isFile()) this.#copyFile(entry, stats);
    } catch (error) {
      if (!PASSED_OVER.includes(String(systemCodeOf(error)))) throw error;
    }
  }

  async #pause(): Promise<void> {
    await letOthersRun();
    this.#signal.throwIfAborted();
    this.#turnEnds = performance.now() + TURN_MS;
  }

  async #copyFolder({ from, to, kind }: Entry): Promise<void> {
    if (kind === 'output' && isCacheFolder(from)) return;
    const leftOut = ['.git', ...(path.basename(to) === 'node_modules' ? CACHES_IN_DEPENDENCIES : [])];
    fs.mkdirSync(to);
    for (const name of fs.readdirSync(from)) {
      if (!leftOut.includes(name)) await this.copy({ from: path.join(from, name), to: path.join(to, name), kind });
    }
  }

  #copyFile({ from, to, kind }: Entry, stats: fs.Stats): void {
    if (kind === 'output' && Math.max(stats.mtimeMs, stats.ctimeMs) >= this.#outputBefore) return;
    this.#bytes += stats.size;
    if (this.#bytes > MOST_GIGABYTES * 2 ** 30) throw tooLarge();
    const bytes = stats.size <= MOST_BYTES_READ ? fs.readFileSync(from) : undefined;
    const namesOriginal = this.#names.some((name) => bytes?.includes(name));
    const isText = namesOriginal && !bytes?.includes(0);
    // A program that was built here may load the original's libraries, and cannot be mended.
    if (namesOriginal && !isText && kind === 'output') return;

    if (bytes) fs.writeFileSync(to, isText ? this.#relocate(bytes) : bytes, { mode: stats.mode, flag: 'wx' });
    else fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE);
    // Every source is newer than all output, so a build tool makes that again, whatever its rules overlook.
    const time = kind === 'source' ? this.#now : stats.mtimeMs / 1000;
    fs.utimesSync(to, time, time);
    if (kind === 'dependency') this.dependencies.push(from);
  }

  /** Latin-1 keeps every byte as it is. */
  #relocate(bytes: Buffer): Buffer {
    const asBytes = (text: string) => Buffer.from(text).toString('latin1');
    return Buffer.from(relocate(bytes.toString('latin1'), this.#names.map(asBytes), asBytes(this.#copy)), 'latin1');
  }

  async #copyLink({ from, to, kind, home = from }: Entry): Promise<void> {
    const named = path.resolve(path.dirname(home), fs.readlinkSync(from));
    const inCopy = this.#placeOf(named) ?? this.#placeOf(fs.realpathSync(named));
    if (inCopy !== undefined) return fs.symlinkSync(path.relative(path.dirname(to), inCopy) || '.', to);

    const real = fs.realpathSync(named);
    const stats = fs.statSync(real);
    // An interpreter finds its library from where it really is.
    const isInstalledProgram = stats.isFile() && kind !== 'output' && (stats.mode & 0o111) !== 0;
    if (isInstalledProgram) return fs.symlinkSync(named, to);
    if (isInside(this.#root, real) || isInside(this.#copy, real)) return;
    if (stats.isDirectory()) this.#places.set(real, to);
    await this.copy({ from: real, to, kind });
  }

  #placeOf(file: string): string | undefined {
    for (const [folder, copy] of this.#places) {
      if (isInside(file, folder)) return path.join(copy, path.relative(folder, file));
    }
    return undefined;
  }
}

function tooLarge(): PlanrelayError {
  return new PlanrelayError('IO', `the folder holds more than ${MOST_GIGABYTES} GB`, { hint: 'move large files out' });
}
