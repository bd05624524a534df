import { lstatSync } from 'node:fs';
import path from 'node:path';
import { runTraced, type TracedOutcome } from '../../checks/process/run-traced.js';
import { PlanrelayError } from '../../errors.js';
import type { Config } from '../../run/config/config.js';
import { plainText } from '../../text/plain-text.js';
import { maskerForCheck } from '../../workspace/secrets/masker-for-check.js';
import { openProject } from '../project.js';

/** A command that was run for the architect. All its text is masked. */
export interface CommandResult {
  command: string;
  /** `null` when it did not exit by itself. */
  exitCode: number | null;
  /** How it ended, as the end of a sentence: `exited with 1`. */
  ending: string;
  output: string;
  /** The files that it wrote, made or deleted, from the root. Ignored ones are not watched. */
  changed: string[];
  /** What was masked. */
  masked: string[];
}

type RunOptions = Pick<Config, 'timeout' | 'shell' | 'env'> & { cwd: string; signal?: AbortSignal | undefined };

/** Runs the commands in turn, as checks are run. One that fails does not stop the others. */
export async function runCommands(commands: string[], options: RunOptions): Promise<CommandResult[]> {
  const { cwd, timeout, shell, env = {}, signal } = options;
  const results: CommandResult[] = [];
  let before = await stampFiles(cwd);
  for (const command of commands) {
    const { mask } = maskerForCheck(before.project, env);
    const outcome = await runTraced(command, { cwd, shell, env, timeoutSeconds: timeout, signal });
    if (outcome.aborted) throw new PlanrelayError('ABORTED', 'The command was interrupted.', { hint: 'Run it again.' });
    const after = await stampFiles(cwd);
    const files = new Set([...before.stamps.keys(), ...after.stamps.keys()]);
    const changed = [...files].filter((file) => before.stamps.get(file) !== after.stamps.get(file));
    const output = await mask(plainText(outcome.output));
    results.push({
      command: (await mask(command)).text,
      exitCode: outcome.exitCode,
      ending: (await mask(describeEnding(outcome, timeout))).text,
      output: output.text,
      changed: await Promise.all(changed.map(after.project.masker.names)),
      masked: output.labels,
    });
    before = after;
  }
  return results;
}

/** A stamp for each file, which any write changes. A snapshot would need a run to be kept in. */
async function stampFiles(cwd: string) {
  const project = await openProject(cwd);
  const stampOf = (file: string) => {
    const stats = lstatSync(path.join(project.root, file), { throwIfNoEntry: false });
    return `${stats?.ctimeMs} ${stats?.size} ${stats?.ino}`;
  };
  return { project, stamps: new Map(project.files.map((file) => [file, stampOf(file)])) };
}

function describeEnding(
  { startError, shellFault, timedOut, signal, exitCode }: TracedOutcome,
  timeout: number,
): string {
  if (timedOut) return `was stopped after ${timeout} s`;
  const fault = startError ?? shellFault;
  if (fault !== null) return `could not be run: ${fault}`;
  return exitCode === null ? `was ended by ${signal}` : `exited with ${exitCode}`;
}
