import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { PlanrelayError, systemCodeOf } from '../../errors.js';
import { CACHES_IN_DEPENDENCIES, type FileKind, isCacheFolder } from './file-kinds.js';
import { relocate } from './mentions.js';

/** A larger file is not searched for the original's path. */
const MOST_BYTES_READ = 32 * 2 ** 20;
const MOST_GIGABYTES = 4;
/** Synchronous calls are several times quicker, but signals and the lock's heartbeat need their turn. */
const TURN_MS = 25;
/** What has vanished or is closed to the user is left out. */
const PASSED_OVER = ['ENOENT', 'EACCES', 'EPERM', 'ELOOP', 'ENOTDIR'];

type Entry = { from: string; to: string; kind: FileKind };

/** Absolute paths into the folder `from` are to lead into `to`. */
type Relocation = { from: string; to: string };

/** Copies files and links. No file is shared with the original. */
export class Copier {
  /** The dependencies' files, by their original paths. */
  readonly dependencies: string[] = [];
  readonly #relocation: Relocation | undefined;
  readonly #signal: AbortSignal;
  #outputBefore = 0;
  #now = new Date();
  #bytes = 0;
  #turnEnds = 0;

  constructor(relocation: Relocation | undefined, signal: AbortSignal) {
    this.#relocation = relocation;
    this.#signal = signal;
  }

  /** Starts a pass. Output written since `outputBefore` may hold the work, so it is left out. */
  begin(outputBefore: number): void {
    this.#outputBefore = outputBefore;
    this.#now = new Date();
    this.#bytes = 0;
  }

  async copy(entry: Entry): Promise<void> {
    if (performance.now() > this.#turnEnds) await this.#pause();
    try {
      const stats = fs.lstatSync(entry.from);
      if (stats.isSymbolicLink()) this.#copyLink(entry);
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
    const relocated = stats.size <= MOST_BYTES_READ ? this.#readRelocated(from) : undefined;
    if (relocated) fs.writeFileSync(to, relocated, { mode: stats.mode, flag: 'wx' });
    else fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE);
    // Every source is newer than all output, so a build tool makes that again, whatever its rules overlook.
    const time = kind === 'source' ? this.#now : stats.mtimeMs / 1000;
    fs.utimesSync(to, time, time);
    if (kind === 'dependency') this.dependencies.push(from);
  }

  /** The bytes of a text file that names the original, as a virtual environment's do. Latin-1 keeps all others. */
  #readRelocated(file: string): Buffer | undefined {
    if (!this.#relocation) return undefined;
    const { from, to } = this.#relocation;
    const bytes = fs.readFileSync(file);
    if (!bytes.includes(from) || bytes.includes(0)) return undefined;
    const asBytes = (text: string) => Buffer.from(text).toString('latin1');
    return Buffer.from(relocate(bytes.toString('latin1'), asBytes(from), asBytes(to)), 'latin1');
  }

  #copyLink({ from, to }: Entry): void {
    const target = fs.readlinkSync(from);
    fs.symlinkSync(this.#relocation ? relocate(target, this.#relocation.from, this.#relocation.to) : target, to);
  }
}

function tooLarge(): PlanrelayError {
  return new PlanrelayError('IO', `the folder holds more than ${MOST_GIGABYTES} GB`, { hint: 'move large files out' });
}
