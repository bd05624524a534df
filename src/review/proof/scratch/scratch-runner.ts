import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { VARIABLE_NAME } from '../../../checks/process/check-environment.js';
import type { Settings } from '../../../run/events.js';
import { plainText } from '../../../text/plain-text.js';
import { grammarOf } from '../../../text/syntax/grammars.js';
import type { Confinement } from '../../../workspace/scratch/confinement/confinement.js';
import { mentions, relocate } from '../../../workspace/scratch/mentions.js';
import type { ScratchCopy, Variant } from '../../../workspace/scratch/scratch-copy.js';
import type { Attempt } from '../conclude.js';
import type { Trial } from '../trials.js';
import { kindOfCheck } from './commands.js';

interface Place {
  cwd: string;
  env: Record<string, string>;
  timeout: number;
  logFile: string;
  launcher: string[] | undefined;
}

/** Runs and judges a check, with its reason masked. `variant` says in words what the copy holds. */
export type RunCheck = (trial: Trial, place: Place, variant: string) => Promise<Attempt>;

/** These keep tools from writing outside the copy, from installing in it, and from using what they made of other code. */
const TOOL_SETTINGS = {
  CARGO_TARGET_DIR: 'target',
  PYTHONDONTWRITEBYTECODE: '1',
  UV_NO_SYNC: '1',
  pnpm_config_verify_deps_before_run: 'false',
  NX_DAEMON: 'false',
};

interface ScratchRunnerOptions {
  original: string;
  settings: Settings;
  confinement: Confinement | undefined;
  runCheck: RunCheck;
  /** By `performance.now()`. */
  deadline: number;
  logFile: string;
}

/** A scratch copy with the means to run checks in it, until the budget is spent. */
export class ScratchRunner {
  readonly copy: ScratchCopy;
  readonly #options: ScratchRunnerOptions;

  constructor(copy: ScratchCopy, options: ScratchRunnerOptions) {
    this.copy = copy;
    this.#options = options;
  }

  get leftMs(): number {
    return this.#options.deadline - performance.now();
  }

  /** The time for a run of old code, which may hang, and must then leave some of the budget to the others. */
  limitFor({ durationMs }: Trial): number {
    return Math.max(this.leftMs / 2, 2 * durationMs);
  }

  /** `undefined` when the budget, less `reservedMs`, does not suffice. Paths in the result are the original's. */
  async run(trial: Trial, variant: string, { reservedMs = 0, limitMs = Infinity } = {}): Promise<Attempt | undefined> {
    const { original, settings, confinement, runCheck, logFile } = this.#options;
    const { root, temporary } = this.copy;
    const leftMs = this.leftMs - reservedMs;
    if (leftMs <= trial.durationMs) return undefined;
    const place = {
      cwd: path.join(root, settings.workdir),
      env: this.#variables(),
      timeout: Math.min(leftMs / 1000, Math.ceil(limitMs / 1000), settings.timeout),
      launcher: confinement?.launcher({ original, copy: root, temporary }, settings.workdir),
      logFile,
    };
    const result = await runCheck(trial, place, variant);
    if (result.exitCode === null && this.leftMs <= reservedMs) return undefined;
    const asOriginal = (text: string) => text.replaceAll(root, () => original);
    return { ...result, reason: asOriginal(result.reason), output: asOriginal((await readCheckLog(logFile)) ?? '') };
  }

  /**
   * With no confinement a check may import the original's code, as through an editable install, whatever the copy holds.
   * So only those are kept whose result changes when the variant's source files are removed.
   */
  async keepUsingCopy<Each extends Trial>(
    trials: Each[],
    variant: Variant,
    isSame: (attempt: Attempt, trial: Each) => boolean = ({ status }) => status === 'PASS',
  ): Promise<Each[]> {
    const { confinement, settings } = this.#options;
    const sources = variant.paths.filter(grammarOf);
    const inDoubt = trials.filter(({ command }) => kindOfCheck(command, settings) !== 'reads');
    if (confinement || inDoubt.length === 0 || sources.length === 0) return trials;
    await this.copy.reset(variant);
    for (const file of sources) await this.copy.write(file, undefined);
    const detached: Each[] = [];
    for (const trial of inDoubt) {
      const attempt = await this.run(trial, 'with the changed files removed');
      if (!attempt || isSame(attempt, trial)) detached.push(trial);
    }
    return trials.filter((trial) => !detached.includes(trial));
  }

  /** `npx` and an activated environment put the original on PATH, and more. */
  #variables(): Record<string, string> {
    const { original, settings, confinement } = this.#options;
    const { root, temporary } = this.copy;
    const leadingBack = Object.entries(confinement?.mountsCopy ? {} : { ...process.env, ...settings.env })
      .filter(([name, value = '']) => VARIABLE_NAME.test(name) && name !== 'PWD' && mentions(value, original))
      .map(([name, value = '']) => [name, relocate(value, original, root)]);
    return {
      ...settings.env,
      ...Object.fromEntries(leadingBack),
      ...TOOL_SETTINGS,
      TMPDIR: temporary,
      GIT_CEILING_DIRECTORIES: [root, original].map((folder) => path.dirname(folder)).join(path.delimiter),
    };
  }
}

export function readCheckLog(file: string): Promise<string | undefined> {
  return readFile(file, 'utf8').then(plainText, () => undefined);
}
