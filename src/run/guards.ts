import { PlanrelayError } from '../errors.js';
import { readHead } from '../git/repository.js';
import type { Session } from './store/session.js';

/** Another branch's files are not the executor's work: they must be neither judged nor overwritten. */
export async function assertSameBranch(session: Session): Promise<void> {
  const { origin } = session.run;
  if (!origin) return;
  const { branch } = await readHead(session.repository);
  if (branch === origin.head.branch) return;
  const [then, now] = [origin.head.branch, branch].map((name) =>
    name === null ? 'a detached HEAD' : `branch ${name}`,
  );
  throw new PlanrelayError('WRONG_BRANCH', `this run started on ${then}, but ${now} is checked out`, {
    hint: `stop and ask the person to go back to ${then}`,
  });
}

/** The refusal to start a run over a stepwise one. */
export function runIsOpen(): PlanrelayError {
  return new PlanrelayError('RUN_OPEN', 'a step-by-step run is still open, and a new plan never replaces one', {
    hint: 'stop and ask the person to finish that run (`planrelay status`) or to end it (`planrelay abort`)',
  });
}
