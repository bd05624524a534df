import { findRisk } from '../../checks/guard/risk.js';
import type { CheckRecord } from '../../run/events.js';
import { hasStoppedSucceeding, hasSucceeded } from '../../run/progress/checks.js';
import { filesOf } from '../../run/progress/phase.js';
import { matchPlanPaths } from '../../run/progress/scope.js';
import type { Stage } from '../../run/state.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import type { Session } from '../session.js';
import { asBroken } from './discount-pass.js';
import { runOne } from './run-in-project.js';

/** Runs again the checks of each step whose files were edited after them. Returns those that no longer succeed. */
export async function repeatEarlierSteps(session: Session): Promise<CheckRecord[]> {
  const { stepwise, stages } = session.run.round;
  if (!stepwise) return [];
  const holding = new Set(
    stages
      .at(-1)
      ?.results.filter(hasSucceeded)
      .map(({ command }) => command),
  );
  const broken: CheckRecord[] = [];
  // From the last step back, since a later result of the same command may already speak of these files.
  for (const stage of stages.slice(0, -1).toReversed()) {
    const { step, results } = stage;
    const { isEdited, isCurrent } = await compareWithNow(session, stage);
    for (const [index, earlier] of results.entries()) {
      if (!hasSucceeded(earlier) || holding.has(earlier.command)) continue;
      if (isCurrent) holding.add(earlier.command);
      if (!isEdited) continue;
      const { result, masked } = await repeat(session, earlier, `check-${index + 1}-again`);
      if (hasStoppedSucceeding(result)) {
        await session.record({ type: 'check-broken', step, index, result, masked });
        broken.unshift(result);
      } else holding.add(earlier.command);
    }
  }
  return broken;
}

/** An irreversible command was approved to run once. */
async function repeat(session: Session, earlier: CheckRecord, logName: string) {
  const discount = (result: CheckRecord) => (hasStoppedSucceeding(result) ? asBroken(result, 'at its step') : result);
  if (findRisk(earlier.command ?? '') === null)
    return runOne(session, { step: earlier.step, check: earlier, logName, discount });
  return {
    result: discount({ ...earlier, status: 'UNJUDGED', exitCode: null, reason: 'too risky to run again' }),
    masked: [],
  };
}

/** A step whose Files are unspecified owns what it changed. */
async function compareWithNow(session: Session, stage: Stage): Promise<{ isEdited: boolean; isCurrent: boolean }> {
  const { run, observer } = session;
  if (stage.closed !== 'done' || !stage.ran) return { isEdited: false, isCurrent: false };
  const later = await observer.changedSince({ tree: stage.ran.after, unseen: stage.ran.unseen });
  if (later.length === 0) return { isEdited: false, isCurrent: true };
  const listed = filesOf(run.round.plan, stage);
  if (listed) return { isEdited: later.some(matchPlanPaths(run, listed)), isCurrent: false };
  const own = new Set(await changedPaths(session.snapshots(), stage.start.tree, stage.ran.before));
  return { isEdited: later.some((path) => own.has(path)), isCurrent: false };
}
