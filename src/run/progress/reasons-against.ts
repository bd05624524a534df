import type { ReasonAgainst } from '../notices/standing.js';
import { aboutPaths } from '../notices/wordings.js';
import type { Round, RunState, Stage } from '../state.js';
import { checksOf, isProven } from './phase.js';

/** Whether the checks prove the run's work: each passed, and nothing else speaks against that. */
export function isVerified(run: RunState): boolean {
  const { plan, stages } = run.round;
  return stages.every((stage) => isProven(plan, stage)) && reasonsAgainst(run).length === 0;
}

/** What keeps the run from being verified, though no check of its plan fails. */
export function reasonsAgainst({ round }: RunState): ReasonAgainst[] {
  const { plan, stages, unreadChecks, untouched, maskedOver, brokenRounds } = round;
  const reasons = stages.flatMap((stage) => amendmentsOf(round, stage));
  const hasCommand = stages.some((stage) => checksOf(plan, stage).some(({ command }) => command !== null));
  if (!hasCommand) reasons.push({ kind: 'no-command' });
  if (unreadChecks > 0) reasons.push({ kind: 'unread-checks', count: unreadChecks });
  for (const step of untouched) reasons.push({ kind: 'step-untouched', step });
  reasons.push(...aboutPaths('secret-overwritten', maskedOver));
  for (const { paths, tests } of round.failedOldTests) reasons.push({ kind: 'old-tests-broken', paths, tests });
  for (const { step, broken } of stages) if (broken.length > 0) reasons.push({ kind: 'step-broken', step });
  for (const earlier of new Set(brokenRounds)) reasons.push({ kind: 'round-broken', round: earlier });
  return reasons;
}

function amendmentsOf({ plan }: Round, stage: Stage): ReasonAgainst[] {
  return checksOf(plan, stage).flatMap(({ command, expected }, index) => {
    const amendment = stage.amendments[index];
    return amendment ? { kind: 'check-amended', step: stage.step, command, expected, ...amendment } : [];
  });
}
