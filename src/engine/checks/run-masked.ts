import path from 'node:path';
import type { WorkFacts } from '../../checks/judge/claims/work.js';
import type { Check } from '../../documents/plan/schema.js';
import type { Settings } from '../../run/events.js';
import { maskerForCheck } from '../../workspace/secrets/masker-for-check.js';
import type { Workspace } from '../../workspace/workspace.js';
import { relayOutput } from '../report/progress-events.js';
import { type CheckResult, type RunCheckOptions, runCheckOn } from './run-check.js';

interface CheckInOptions extends Pick<RunCheckOptions, 'signal' | 'logFile' | 'redObservable' | 'onOutput'> {
  work?: WorkFacts | undefined;
}

/** Runs one check in any workspace with a run's settings, and records nothing. All its output is masked. */
export async function checkIn(
  { repository }: Pick<Workspace, 'repository'>,
  { workdir, timeout, shell, env, runners }: Settings,
  check: Check,
  { work, onOutput, ...options }: CheckInOptions = {},
): Promise<{ result: CheckResult; masked: string[] }> {
  const { mask } = maskerForCheck(repository, env);
  const relay = onOutput && relayOutput(mask, onOutput);
  const cwd = path.join(repository.root, workdir);
  const { masked = [], ...result } = await runCheckOn(work, check, {
    ...options,
    ...{ cwd, timeout, shell, env, runners, mask },
    onOutput: relay?.onOutput,
  });
  await relay?.flush();
  return { result, masked };
}
