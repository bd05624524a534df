import { needsWorkFacts } from '../../checks/judge/claims/work.js';
import { removeStaleBytecode } from '../../checks/process/stale-bytecode.js';
import type { EffectOf, Result } from '../../run/decide/decision.js';
import type { CheckRecord } from '../../run/events.js';
import { dueChecks, historyOf } from '../../run/owed/earlier-checks.js';
import { type DueCheck, hasStoppedSucceeding, isGreen, runsAfterFailure } from '../../run/progress/checks.js';
import { filesOf, hasFailure, nameOf, stageOf } from '../../run/progress/phase.js';
import { matchPlanPaths } from '../../run/progress/scope.js';
import type { FolderState } from '../../run/stored-values.js';
import { listPaths } from '../../text/paths/list-paths.js';
import type { Session } from '../session.js';
import { asBroken, asOwed, discountPass } from './discount-pass.js';
import { judgeAsOfStep } from './finished-work.js';
import { repeatEarlierSteps } from './repeat-earlier.js';
import { runOne } from './run-in-project.js';
import { readTestRun } from './test-runs.js';
import { gatherWorkFacts } from './work-facts.js';

/** Runs the checks of a step, or Final acceptance, and records what they found and what they wrote. */
export async function runStage(session: Session, effect: EffectOf<'run-checks'>): Promise<Result> {
  const { step, recheck, mayWrite = [] } = effect;
  const before = await session.observer.look();
  removeStaleBytecode(session.root, await session.observer.changedSince(session.run.round.start));
  const isWork = await matchWork(session);
  await session.record({ type: 'checks-started', step, recheck });
  const checks: CheckRecord[] = [];
  const startedAt = Date.now();
  try {
    checks.push(...(await runDue(session, effect, before)));
    if (step === null && !hasFailure(checks)) checks.push(...(await repeatEarlierSteps(session)));
  } catch (error) {
    if (session.options.signal?.aborted) {
      await session.record({ type: 'checks-interrupted', step, ...(await findWrites(session, before, startedAt)) });
    }
    throw error;
  }
  const ranAny = checks.some(({ command }) => command !== null);
  const writes = ranAny
    ? await findWrites(session, before, startedAt)
    : { after: before.tree, unseen: before.unseen, wrote: [] };
  const expected = new Set(mayWrite === 'any' ? writes.wrote : mayWrite);
  const disturbed = writes.wrote.filter((path) => isWork(path) && !expected.has(path));
  if (disturbed.length > 0) {
    const text = `${nameOf({ step })}: its checks ran once more, because these files changed while they ran: ${listPaths(disturbed)}`;
    await session.record({ type: 'checks-disturbed', step, ...writes }, { type: 'noted', source: 'observed', text });
    return { disturbed };
  }
  await session.record({ type: 'checks-ended', step, recheck, before: before.tree, ...writes });
  return { checks };
}

async function runDue(
  session: Session,
  { step, recheck, prove = false }: EffectOf<'run-checks'>,
  now: FolderState,
): Promise<CheckRecord[]> {
  const { run } = session;
  const stage = stageOf(run.round, step);
  const due = dueChecks(run, stage);
  const isLive = run.round.stepwise && !recheck;
  const results: CheckRecord[] = [];
  for (const [index, check] of due.entries()) {
    if (hasFailure(results) && !runsAfterFailure(stage, check)) break;
    const history = historyOf(run, check);
    const logName = `check-${index + 1}`;
    // Final acceptance describes the finished work, so a failure that it expects can always be observed.
    const redObservable =
      (check.step ?? step) === null || (step !== null && isLive && !due.slice(index + 1).some(isGreen));
    const work = needsWorkFacts(check)
      ? await gatherWorkFacts(session, { step, tree: now.tree, isLive, isEarlier: history !== undefined })
      : undefined;
    const isBroken = (result: CheckRecord) => history === 'held' && hasStoppedSucceeding(result);
    let inFolder: CheckRecord | undefined;
    const discount = async (found: CheckRecord) => {
      const result = run.round.stepwise ? found : await judgeAsOfStep(session, found, { index, prove });
      // Its log is of the run in the folder, whatever was tried in a copy.
      if (result !== found) inFolder = found;
      if (isBroken(result)) return asBroken(result, `in round ${check.round}`);
      return history === 'owed' && result.status === 'FAIL' ? asOwed(result) : discountPass(session, result, now);
    };
    const { result, masked } =
      check.waived === undefined
        ? await runOne(session, { step, check, logName, redObservable, work, discount })
        : { result: asWaived(step, check), masked: [] };
    await session.record({
      type: 'check-finished',
      step,
      index,
      result,
      masked,
      tests: await readTestRun(session, inFolder ?? result, await session.logPath(step, logName)),
      ...(isBroken(result) && { isBroken: true }),
    });
    results.push(result);
  }
  return results;
}

function asWaived(step: number | null, { waived: _waived, ...check }: DueCheck): CheckRecord {
  return {
    step,
    ...check,
    status: 'NOT RUN',
    exitCode: null,
    reason: 'waived by the person',
    output: '',
    durationMs: 0,
  };
}

/** The files that a result speaks of: the listed ones or, where Files are unspecified, those that the round has changed. */
async function matchWork({ run, observer }: Session): Promise<(path: string) => boolean> {
  const { plan, start } = run.round;
  const isListed = matchPlanPaths(
    run,
    plan.steps.flatMap(({ files }) => files ?? []),
  );
  if (filesOf(plan, { step: null }) !== null) return isListed;
  const edited = new Set(await observer.changedSince(start));
  for (const path of run.writtenByChecks) edited.delete(path);
  return (path) => isListed(path) || edited.has(path);
}

async function findWrites({ observer }: Session, before: FolderState, startedAt: number) {
  const period: [number, number] = [startedAt, Date.now()];
  observer.forget();
  const { tree, unseen } = await observer.look();
  return { after: tree, unseen, wrote: await observer.changedSince(before), period };
}
