import path from 'node:path';
import type { Check } from '../../documents/plan/schema.js';
import { expectsFailure, readExpectation } from '../../expectations/expectation.js';
import { needsWorkFacts, type WorkFacts } from '../../judge/claims/work.js';
import type { EffectOf } from '../../machine/decide/decision.js';
import type { CheckRecord } from '../../machine/events.js';
import { FILES } from '../../machine/files.js';
import { checksOf, hasFailure, inheritedChecks, roundNumber } from '../../machine/progress.js';
import { maskerForCheck } from '../../secrets/masker-for-check.js';
import { makeStateFolder } from '../../store/state-directory.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import { takeSnapshot } from '../../workspace/snapshots/snapshot.js';
import { runCheckOn } from '../run-check.js';
import type { Session } from '../session.js';
import { gatherWorkFacts } from '../work-facts.js';

/** Runs the checks of a step, or Final acceptance, on `tree`, up to the first failure. Returns the tree that they leave. */
export async function runChecks(
  session: Session,
  { step, recheck }: EffectOf<'run-checks'>,
  tree: string,
): Promise<{ after: string; checks: CheckRecord[] }> {
  const { round } = session.run;
  const checks = [...checksOf(round.plan, { step }), ...(step === null ? inheritedChecks(session.run) : [])];
  const testFirst = round.stepwise && !recheck;
  const results: CheckRecord[] = [];
  await session.record({ type: 'checks-started', step, recheck });
  try {
    for (const [index, check] of checks.entries()) {
      // Final acceptance describes the finished work, so a failure that it expects can always be observed.
      const redObservable = step === null || (testFirst && !checks.slice(index + 1).some(isGreen));
      const asksOfWork = needsWorkFacts(check);
      const work = asksOfWork ? await gatherWorkFacts(session, { step, tree, isLive: testFirst }) : undefined;
      results.push(await runOne(session, { step, index, check, redObservable, work }));
      if (hasFailure(results)) break;
    }
  } catch (error) {
    if (session.options.signal?.aborted) {
      await session.record({ type: 'checks-interrupted', step, ...(await findWrites(session, tree)) });
    }
    throw error;
  }
  const ranAny = results.some(({ command }) => command !== null);
  const { after, wrote } = ranAny ? await findWrites(session, tree) : { after: tree, wrote: [] };
  await session.record({ type: 'checks-ended', step, recheck, before: tree, after, wrote });
  return { after, checks: results };
}

/** The absolute path of a log in the current round. */
export async function logPath(session: Session, step: number | null, name: string): Promise<string> {
  const folder = await makeStateFolder(session.root, FILES.logs);
  return path.join(folder, `round-${roundNumber(session.run)}-${step === null ? 'final' : `step-${step}`}-${name}.log`);
}

function isGreen({ command, expected }: Check): boolean {
  return command !== null && !expectsFailure(readExpectation(expected));
}

async function runOne(
  session: Session,
  request: {
    step: number | null;
    index: number;
    check: Check & { round?: number };
    redObservable: boolean;
    work: WorkFacts | undefined;
  },
): Promise<CheckRecord> {
  const { step, index, redObservable, work } = request;
  const { round, ...check } = request.check;
  const { signal, onEvent } = session.options;
  const { timeout, workdir } = session.run.settings;
  const logFile = await logPath(session, step, `check-${index + 1}`);
  if (check.command !== null) onEvent?.({ type: 'check-started', step, command: check.command });
  const cwd = path.join(session.root, workdir);
  const { mask } = maskerForCheck(session.repository);
  const outcome = await runCheckOn(work, check, { cwd, timeout, signal, logFile, redObservable });
  const output = await mask(outcome.output);
  // A reason quotes the output, so without any it has nothing to mask.
  const reason = outcome.output === '' ? { text: outcome.reason, labels: [] } : await mask(outcome.reason);
  const result: CheckRecord = {
    step,
    ...(round === undefined ? {} : { round }),
    ...outcome,
    output: output.text,
    reason: reason.text,
  };
  const masked = [...new Set([...output.labels, ...reason.labels])];
  await session.record({ type: 'check-finished', step, index, result, masked });
  session.checks.push(result);
  // What the command printed is not fully masked yet, so it stays out of the event.
  const { output: _output, reason: _reason, ...summary } = result;
  if (check.command !== null) onEvent?.({ type: 'check-finished', step, check: summary });
  return result;
}

async function findWrites(session: Session, before: string): Promise<{ after: string; wrote: string[] }> {
  const after = await takeSnapshot(session.snapshots());
  return { after, wrote: await changedPaths(session.snapshots(), before, after) };
}
