import path from 'node:path';
import { callExecutor } from '../agents/call-executor.js';
import type { Executor } from '../agents/executor.js';
import { secondsSchema } from '../config/config.js';
import type { Plan } from '../documents/plan/schema.js';
import { claimOf, findDiscrepancies } from '../engine/drive/claims.js';
import { packetOf } from '../engine/drive/packet.js';
import { assertSameBranch, noSteps } from '../engine/guards.js';
import { type Outcome, report, reportState } from '../engine/report.js';
import { logPath } from '../engine/run-checks.js';
import { type Session, withSession } from '../engine/session.js';
import { PlanrelayError } from '../errors.js';
import { activeStage, currentStage, hasFailure, MAX_ATTEMPTS, nameOf } from '../machine/progress.js';
import type { Work } from '../machine/work.js';
import { listPaths } from '../text/list-paths.js';
import { changedPaths } from '../workspace/snapshots/diff.js';
import { takeSnapshot } from '../workspace/snapshots/snapshot.js';
import { finishReview, type MaybeReviewReport } from './build-review.js';
import { type LoadOptions, receive } from './load-message.js';
import { advance } from './next-step.js';

export interface DriveOptions extends LoadOptions {
  executor: Executor;
  /** Seconds that the executor may take for one packet. Default: the config's, or 900. */
  agentTimeout?: number | undefined;
  /** A person's answer to an agent that needed a decision. Every later packet carries it. */
  decision?: string | undefined;
}

/** What a call of `drivePlan` observed. An agent's use of tokens cannot be observed, and is not estimated. */
export interface Tally {
  steps: number;
  stepsDone: number;
  /** Packets handed to the executor. */
  attempts: number;
  durationMs: number;
  tokens: 'unavailable';
}

export type DriveReport = MaybeReviewReport & { tally?: Tally };

/** A step that stays blocked costs no attempts, so the packets are counted too. */
const MAX_PACKETS = MAX_ATTEMPTS + 2;

/**
 * Loads the architect's message, hands each step to the executor, verifies it, and writes the review.
 * With `null`, or the same message again, it carries on with the open run, even a halted one.
 */
export function drivePlan(message: string | Plan | null, options: DriveOptions): Promise<DriveReport> {
  return withSession(options, async (session) => {
    const began = performance.now();
    if (options.agentTimeout !== undefined && !secondsSchema.safeParse(options.agentTimeout).success) {
      throw new PlanrelayError('USAGE', 'the time budget must be a positive number of seconds', {
        hint: 'give one such as 900',
      });
    }
    const loaded = message === null ? {} : await receive(session, message, options);
    const isOver = message !== null && session.state?.ended !== null;
    if (loaded.action || isOver) return report(session, loaded);
    if (!session.run.round.stepwise) return report(session, noSteps(session));
    await assertSameBranch(session);
    if (options.decision) await session.record({ type: 'decided', text: options.decision });
    const resumed = currentStage(session.run.round);
    if (resumed) await session.record({ type: 'retried', step: resumed.step });

    const handed: (number | null)[] = [];
    let outcome: Outcome = {};
    for (let work = await pendingWork(session); work; work = await pendingWork(session)) {
      const { step } = work;
      if (step === null && work.obstacle === null) await advance(session, {});
      else if (handed.filter((each) => each === step).length === MAX_PACKETS) {
        const strays = work.obstacle?.kind === 'scope' ? [...work.obstacle.forbidden, ...work.obstacle.outside] : [];
        const cause = strays.length > 0 ? `; changes to these files block it: ${listPaths(strays)}` : '';
        await session.record({ type: 'halted', step, reason: `${MAX_PACKETS} work packets did not finish it${cause}` });
      } else outcome = await handOver(session, work, options, handed.push(step));
    }

    const result = await finishReview(session, await takeSnapshot(session.snapshots()), {}, loaded);
    const tally: Tally = {
      steps: result.steps.length,
      stepsDone: result.steps.filter(({ status }) => status === 'DONE').length,
      attempts: handed.length,
      durationMs: Math.round(performance.now() - began),
      tokens: 'unavailable',
    };
    // A failure that the agent then repaired is no shortfall.
    const notices = [...result.notices, ...(outcome.notices ?? [])];
    return { ...result, ...outcome, notices, ok: !currentStage(session.run.round), tally };
  });
}

/** The current step with its failure masked, as a packet goes to a model; `null` once finished or halted. */
async function pendingWork(session: Session): Promise<Work | null> {
  const { work } = await reportState(session.root, session.run, session.options);
  return work?.halted === null ? work : null;
}

/** Returns what the person must be told if the agent halted the run. */
async function handOver(session: Session, work: Work, options: DriveOptions, serial: number): Promise<Outcome> {
  const { step, title } = work;
  const { executor, signal, onEvent, agentTimeout = session.run.settings.agentTimeout } = options;
  const context = {
    cwd: path.join(session.root, work.workdir),
    logFile: await logPath(session, step, `agent-${serial}`),
    signal,
  };
  onEvent?.({ type: 'agent-started', step, title });
  const began = performance.now();
  const answer = await callExecutor(executor, packetOf(session.run, work, agentTimeout), context);
  onEvent?.({ type: 'agent-finished', step, durationMs: Math.round(performance.now() - began) });
  if ('breakdown' in answer) {
    await session.record({ type: 'halted', step, reason: answer.breakdown });
    const instruction = 'get the agent working, then run `drive` again: it goes on at this step';
    return { action: { type: 'report_error', actor: 'person', step, command: null, instruction } };
  }

  const { result } = answer;
  const claim = claimOf(result, work);
  if (result && claim && result.status !== 'complete') {
    const reason = `the agent ${result.status === 'blocked' ? 'is blocked' : 'needs a decision'}: ${result.decisionRequested || result.summary}`;
    await session.record(
      { type: 'noted', source: 'claimed', text: `${nameOf(work)}: ${claim.text}` },
      { type: 'halted', step, reason },
    );
    return { notices: ['To answer the agent yourself, run `drive` again with --decision "<your answer>".'] };
  }
  const store = session.snapshots();
  const since = activeStage(session.run.round).start.tree;
  const changed = result ? await changedPaths(store, since, await takeSnapshot(store)) : [];
  const own = changed.filter((each) => !session.run.writtenByChecks.includes(each));
  const checksBefore = session.checks.length;
  await advance(session, {}, claim);
  if (!result) return {};
  const failed = hasFailure(session.checks.slice(checksBefore).filter((check) => check.step === step));
  // A repair's result need not list what an earlier attempt changed.
  const reported = work.obstacle ? { ...result, filesChanged: null } : result;
  for (const text of findDiscrepancies(session.run, work, reported, { changed: own, failed })) {
    await session.record({ type: 'noted', source: 'observed', text });
  }
  return {};
}
