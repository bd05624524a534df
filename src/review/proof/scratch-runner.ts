import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { VARIABLE_NAME } from '../../checks/process/check-environment.js';
import type { Settings } from '../../run/events.js';
import { plainText } from '../../text/plain-text.js';
import { mentions, namesOf, relocate } from '../../workspace/scratch/mentions.js';
import type { ScratchCopy } from '../../workspace/scratch/scratch-copy.js';
import { kindOfCommand } from './commands.js';
import type { Attempt } from './conclude.js';
import { hasEditableInstall, mayStartPython } from './installs.js';
import type { Trial } from './trials.js';

/** Runs and judges a check, with its reason masked. */
export type RunCheck = (
  trial: Trial,
  place: { cwd: string; env: Record<string, string>; timeout: number; logFile: string },
) => Promise<Attempt>;

/** These keep tools from writing outside the copy, and from installing in it. */
const CONFINEMENT = {
  CARGO_TARGET_DIR: 'target',
  PYTHONDONTWRITEBYTECODE: '1',
  UV_NO_SYNC: '1',
  pnpm_config_verify_deps_before_run: 'false',
  NX_DAEMON: 'false',
};

export interface BenchOptions {
  original: string;
  settings: Settings;
  runCheck: RunCheck;
  /** By `performance.now()`. */
  deadline: number;
  logFile: string;
  signal: AbortSignal;
}

/** A scratch copy with the means to run checks in it, until the budget is spent. */
export class Bench {
  readonly copy: ScratchCopy;
  readonly #options: BenchOptions;

  constructor(copy: ScratchCopy, options: BenchOptions) {
    this.copy = copy;
    this.#options = options;
  }

  /** Those that would import the original's code, wherever they run. */
  async findLeadingBack(trials: Trial[]): Promise<Trial[]> {
    const { original, settings, signal } = this.#options;
    const suspects = trials.filter(
      ({ command }) => kindOfCommand(command, settings) !== 'reads' && mayStartPython(command),
    );
    const place = { cwd: path.join(original, settings.workdir), env: settings.env ?? {}, signal };
    return suspects.length > 0 && (await hasEditableInstall(original, place)) ? suspects : [];
  }

  /** `undefined` when the budget, less `reservedMs`, does not suffice. Paths in the result are the original's. */
  async run(trial: Trial, reservedMs = 0): Promise<Attempt | undefined> {
    const { original, settings, runCheck, deadline, logFile } = this.#options;
    const leftMs = deadline - performance.now() - reservedMs;
    if (leftMs <= trial.durationMs) return undefined;
    const cwd = path.join(this.copy.root, settings.workdir);
    const timeout = Math.min(leftMs / 1000, settings.timeout);
    const result = await runCheck(trial, { cwd, env: this.#variables(), timeout, logFile });
    if (result.exitCode === null && performance.now() + reservedMs >= deadline) return undefined;
    const asOriginal = (text: string) => text.replaceAll(this.copy.root, () => original);
    return { ...result, reason: asOriginal(result.reason), output: asOriginal((await readLog(logFile)) ?? '') };
  }

  /** `npx` and an activated environment put the original on PATH, and more. */
  #variables(): Record<string, string> {
    const { original, settings } = this.#options;
    const names = namesOf(original);
    const inherited = Object.entries(process.env)
      .filter(([name, value = '']) => VARIABLE_NAME.test(name) && name !== 'PWD' && mentions(value, names))
      .map(([name, value = '']) => [name, relocate(value, names, this.copy.root)]);
    const ceiling = path.dirname(this.copy.root);
    return { ...Object.fromEntries(inherited), ...settings.env, ...CONFINEMENT, GIT_CEILING_DIRECTORIES: ceiling };
  }
}

export function readLog(file: string): Promise<string | undefined> {
  return readFile(file, 'utf8').then(plainText, () => undefined);
}
