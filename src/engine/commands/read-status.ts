import { viewOf } from '../../run/view.js';
import type { RunOptions } from '../options.js';
import { withReadOnlySession } from '../read-only-session.js';
import { addNotices } from '../report/notices.js';
import { type RunReport, reportOf } from '../report/report.js';
import { serve } from '../serve.js';
import { checkOptions } from './check-options.js';

/** A report, with what a person who comes back needs. With no run, it has none of these. */
export interface StatusReport extends RunReport {
  /** Of the current round's plan. */
  goal?: string;
  /** From round 2 on: the goal of round 1. */
  firstGoal?: string;
  /** When the run last recorded anything, in ISO 8601. */
  lastMovedAt?: string;
}

/** Says where the run stands. It runs no check, needs no lock and writes nothing in the repository. */
export async function readStatus(options: RunOptions = {}): Promise<StatusReport> {
  checkOptions(options);
  return withReadOnlySession(options, async (session) => {
    const ending = await serve(session, { type: 'status' });
    const report = addNotices(await reportOf(session, ending), session.isBusy ? [{ kind: 'busy' }] : []);
    const { state, lastMovedAt } = session;
    if (!state || report.phase === 'idle') return report;
    const { goal, round } = viewOf(state);
    return {
      ...report,
      goal: round.goal,
      ...(round.number > 1 && { firstGoal: goal }),
      ...(lastMovedAt && { lastMovedAt }),
    };
  });
}
