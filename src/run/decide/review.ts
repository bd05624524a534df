import { activeStage, hasFailure } from '../progress/phase.js';
import { isVerified } from '../progress/reasons-against.js';
import { obstacleOf } from '../progress/stage-work.js';
import type { RunState } from '../state.js';
import { close } from './closing.js';
import { type Decision, record } from './decision.js';
import { end } from './ending.js';
import { hasPerformed, hasRecorded, performedOf, type SeenFacts } from './facts.js';
import type { BuildReviewRequest } from './request.js';

/** Brings the checks up to date with the working folder, and writes the review. */
export function decideReview(run: RunState, facts: SeenFacts, request: BuildReviewRequest): Decision {
  if (hasPerformed(facts, 'write-review')) return endReview(run, facts, request);
  const checkSteps = run.round.stepwise ? recheckSteps : checkFinishedWork;
  return (
    checkSteps(run, facts, request) ??
    takeNote(facts, request) ??
    refreshFinalAcceptance(run, facts, request) ??
    tryWithoutChange(run, facts, request) ?? {
      type: 'write-review',
      tree: treeToShow(run, facts),
      withPlan: request.withPlan ?? false,
    }
  );
}

function recheckSteps({ round }: RunState, facts: SeenFacts, { recheck }: BuildReviewRequest): Decision | undefined {
  if (!recheck) return undefined;
  const due = round.stages.find(({ step, closed }) => step !== null && closed === 'done' && !wasChecked(facts, step));
  return due && { type: 'run-checks', step: due.step, recheck: true };
}

/**
 * Under `run` all checks speak of one tree, so any edit repeats them. Once a step has failed, one that never ran runs
 * only with `keepGoing`.
 */
function checkFinishedWork(run: RunState, facts: SeenFacts, request: BuildReviewRequest): Decision | undefined {
  const steps = run.round.stages.slice(0, -1);
  const checked = steps.filter(({ step }) => wasChecked(facts, step));
  const open = steps.find(({ closed }) => closed === null);
  const isUnfinished = open !== undefined && (open.ran === null || !hasFailure(open.results));
  const isDue = request.recheck || isUnfinished || facts.files.sinceChecks.length > 0;
  if (checked.length === 0 && !isDue) return undefined;

  const last = facts.performed.at(-1);
  if (last?.type === 'run-checks' && last.step !== null) {
    const hasFailed = hasFailure(last.checks ?? []);
    if (!hasFailed || request.keepGoing) return close(run, facts.files, last, hasFailed ? 'skipped' : 'done');
  }
  const due = steps[checked.length];
  const hasStopped = !request.keepGoing && checked.some(({ results }) => hasFailure(results));
  if (!due || (hasStopped && due.results.length === 0)) return undefined;
  return { type: 'run-checks', step: due.step, recheck: false, prove: request.prove };
}

function takeNote(facts: SeenFacts, { note }: BuildReviewRequest): Decision | undefined {
  return note && !hasRecorded(facts, 'noted') ? record({ type: 'noted', source: 'claimed', text: note }) : undefined;
}

function refreshFinalAcceptance(run: RunState, facts: SeenFacts, request: BuildReviewRequest): Decision | undefined {
  const final = activeStage(run.round);
  if (final.step !== null) return undefined;
  const wasJustRun = wasChecked(facts, null);
  if (!wasJustRun && (request.recheck || !facts.files.isFresh))
    return { type: 'run-checks', step: null, recheck: true };
  // A call may have been killed between the checks and the closing.
  const isWaiting = !wasJustRun && obstacleOf(run, final) !== null;
  const hasPassed = final.closed === null && !hasFailure(final.results) && !isWaiting;
  return hasPassed ? close(run, facts.files, final, 'done') : undefined;
}

function tryWithoutChange(run: RunState, facts: SeenFacts, { prove }: BuildReviewRequest): Decision | undefined {
  return prove && !hasPerformed(facts, 'prove') ? { type: 'prove', tree: treeToShow(run, facts) } : undefined;
}

/** The tree that Final acceptance ran on, not the one that it left. */
function treeToShow({ round }: RunState, { files }: SeenFacts): string {
  const { step, ran } = activeStage(round);
  return step === null && ran ? ran.before : files.now.tree;
}

function endReview(run: RunState, facts: SeenFacts, { strict }: BuildReviewRequest): Decision {
  const ok = !hasFailure(facts.performed.flatMap(({ checks = [] }) => checks));
  if (!ok || !strict || isVerified(run)) return end(run, facts, { ok });
  return end(run, facts, { ok: false, notices: [{ kind: 'not-all-judged' }] });
}

function wasChecked(facts: SeenFacts, step: number | null): boolean {
  return performedOf(facts, 'run-checks').some((effect) => effect.step === step);
}
