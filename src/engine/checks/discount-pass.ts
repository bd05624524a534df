import { lacksProgramOrModule } from '../../checks/judge/missing-dependency.js';
import type { CheckRecord } from '../../run/events.js';
import { earlierFailuresOf } from '../../run/progress/checks.js';
import { allRounds, filesOf } from '../../run/progress/phase.js';
import { matchPlanPaths } from '../../run/progress/scope.js';
import { ranOn, unseenChanges } from '../../run/progress/unseen-changes.js';
import type { FolderState } from '../../run/stored-values.js';
import { printableLine } from '../../text/printable.js';
import { listGit } from '../../workspace/git/run-git.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import { inSnapshots } from '../../workspace/workspace.js';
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

/** The latest failure of the check on files that differ from these only in reports. */
async function findFailureOnSameFiles(
  session: Session,
  check: CheckRecord,
  now: FolderState,
): Promise<CheckRecord | undefined> {
  for (const { result, ran } of earlierFailuresOf(session.run, check)) {
    if (lacksProgramOrModule(result)) continue;
    if (ranOn({ ran }, now)) return result;
    if (unseenChanges(ran, now).length > 0) continue;
    if (await differOnlyInReports(session, ran, now.tree)) return result;
  }
  return undefined;
}

/**
 * A report is a file that checks write and no plan lists. One that was there before the run must also be written by the
 * check that failed: otherwise a formatter has rewritten it, which is a change.
 */
async function differOnlyInReports(
  session: Session,
  ran: { before: string; after: string },
  tree: string,
): Promise<boolean> {
  const { run } = session;
  const lists = allRounds(run).map(({ plan }) => filesOf(plan, { step: null }));
  const isPlanned = matchPlanPaths(
    run,
    lists.flatMap((files) => files ?? '**'),
  );
  const written = new Set(run.writtenByChecks.filter((path) => !isPlanned(path)));
  if (written.size === 0) return false;
  const changed = await changedPaths(session.snapshots(), ran.after, tree);
  if (!changed.every((path) => written.has(path))) return false;
  const byFailure = new Set(await changedPaths(session.snapshots(), ran.before, ran.after));
  const atStart = await listGit(inSnapshots(session.snapshots()), ['ls-tree', '-rz', '--name-only', run.base]);
  const byOthers = new Set(changed.filter((path) => !byFailure.has(path)));
  return !atStart.some((path) => byOthers.has(path));
}

/** A check that succeeded `when` and does not now. Only a reader can tell whether later work has superseded it. */
export function asBroken(result: CheckRecord, when: string): CheckRecord {
  return {
    ...result,
    status: 'UNJUDGED',
    reason: `it passed ${when}, and does not now, so it may be outdated: ${result.reason}`,
  };
}

/** An owed check that fails does not block, since this round's plan may not be about it. */
export function asOwed(result: CheckRecord): CheckRecord {
  return { ...result, status: 'UNJUDGED', reason: `it has not passed in any round, and still fails: ${result.reason}` };
}
