import { PlanrelayError } from '../errors.js';
import { type Repository, readBranch } from '../git/repository.js';
import { failedSteps } from '../machine/progress.js';
import type { RunState } from '../machine/state.js';
import type { Outcome } from './report.js';
import type { Session } from './session.js';

/** Another branch's files are not the executor's work: they must be neither judged nor overwritten. */
export async function assertSameBranch({ repository, run }: Session): Promise<void> {
  const error = await findWrongBranch(repository, run);
  if (error) throw error;
}

export async function findWrongBranch(repository: Repository, { origin }: RunState): Promise<PlanrelayError | null> {
  if (!origin) return null;
  const branch = await readBranch(repository);
  if (branch === origin.head.branch) return null;
  const [then, now] = [origin.head.branch, branch].map((name) =>
    name === null ? 'a detached HEAD' : `branch ${name}`,
  );
  return new PlanrelayError('WRONG_BRANCH', `this run started on ${then}, but ${now} is checked out`, {
    hint: `stop and ask the person to go back to ${then}`,
  });
}

/** The answer to a call that wants a step, when `run` opened the run. */
export function noSteps({ run }: Session): Outcome {
  const notice = '`run` opened this run, so it has no step to hand out. To do the plan step by step, `load` it.';
  return { ok: failedSteps(run.round).length === 0, notices: [notice] };
}

/** The refusal to start a run over a stepwise one. */
export function runIsOpen(): PlanrelayError {
  return new PlanrelayError('RUN_OPEN', 'a step-by-step run is still open, and a new plan never replaces one', {
    hint: 'stop and ask the person to finish that run (`planrelay status`) or to end it (`planrelay abort`)',
  });
}
