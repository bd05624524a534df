import { lacksProgramOrModule } from '../../checks/judge/missing-dependency.js';
import type { CheckRecord } from '../../run/events.js';
import { earlierFailuresOf } from '../../run/progress/checks.js';
import { filesOf } from '../../run/progress/phase.js';
import { matchPlanPaths } from '../../run/progress/scope.js';
import { ranOn, unseenChanges } from '../../run/progress/unseen-changes.js';
import type { FolderState } from '../../run/stored-values.js';
import { printableLine } from '../../text/printable.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import type { Session } from '../session.js';
import { findOtherCheckout } from './other-checkout.js';

/** A pass proves nothing of these files if the check looked at others, or has failed on these very ones. */
export async function discountPass(session: Session, result: CheckRecord, now: FolderState): Promise<CheckRecord> {
  if (result.command === null || result.status === 'FAIL') return result;
  const failure = await findFailureOnSameFiles(session, result, now);
  if (failure) {
    const reason = `${result.reason}, but it failed earlier with no file changed since: ${failure.reason}`;
    const output = `The earlier failure:\n${failure.output.trimEnd()}\n\nThis run:\n${result.output}`;
    return { ...result, status: 'UNJUDGED', reason, output };
  }
  const checkout = await findOtherCheckout(session.repository, result.command);
  if (checkout === undefined) return result;
  return {
    ...result,
    status: 'UNJUDGED',
    reason: `${result.reason}, but it names another checkout: ${printableLine(checkout)}`,
  };
}

/** A report that checks write anew each time is no change to the work. */
async function findFailureOnSameFiles(
  session: Session,
  check: CheckRecord,
  now: FolderState,
): Promise<CheckRecord | undefined> {
  const { run } = session;
  const listed = filesOf(run.round.plan, { step: null });
  const isPlanned = listed ? matchPlanPaths(run, listed) : () => true;
  const reports = new Set(run.writtenByChecks.filter((path) => !isPlanned(path)));
  for (const { result, ran } of earlierFailuresOf(run, check)) {
    if (lacksProgramOrModule(result)) continue;
    if (ranOn({ ran }, now)) return result;
    if (reports.size === 0 || unseenChanges(ran, now).length > 0) continue;
    const changed = await changedPaths(session.snapshots(), ran.after, now.tree);
    if (changed.every((path) => reports.has(path))) return result;
  }
  return undefined;
}

/** A check that succeeded `when` and does not now. Only a reader can tell whether later work has superseded it. */
export function asBroken(result: CheckRecord, when: string): CheckRecord {
  return {
    ...result,
    status: 'UNJUDGED',
    reason: `it succeeded ${when}, and may be superseded; now: ${result.reason}`,
  };
}
