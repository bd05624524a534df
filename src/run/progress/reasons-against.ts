import type { ReasonAgainst } from '../notices/standing.js';
import { aboutPaths } from '../notices/wordings.js';
import { owedChecks, unwrittenDebts } from '../owed/debts.js';
import { findRedTests } from '../owed/red-tests.js';
import type { Round, RunState } from '../state.js';
import { checksOf, firstRound, hasPlan, isProven } from './phase.js';

/** Whether the checks prove the run's work: each passed, and nothing else speaks against that. */
export function isVerified(run: RunState): boolean {
  return run.round.stages.every((stage) => isProven(run.round, stage)) && reasonsAgainst(run).length === 0;
}

/** What keeps the run from being verified, though no check of its plan fails. */
export function reasonsAgainst(run: RunState): ReasonAgainst[] {
  const { round } = run;
  const { plan, stages, unreadChecks, untouched, maskedOver, brokenRounds } = round;
  const reasons = amendmentsOf(round);
  const hasCommand = stages.some((stage) => checksOf(plan, stage).some(({ command }) => command !== null));
  const { editedPlan, editedConfig = [], offeredChecks = [] } = firstRound(run).branch ?? {};
  if (!hasCommand) reasons.push(hasPlan(round) ? { kind: 'no-command' } : { kind: 'no-check', offered: offeredChecks });
  if (editedPlan !== undefined) reasons.push({ kind: 'plan-edited', paths: [editedPlan] });
  if (editedConfig.length > 0) reasons.push({ kind: 'config-edited', keys: editedConfig });
  if (unreadChecks > 0) reasons.push({ kind: 'unread-checks', count: unreadChecks });
  for (const step of untouched) reasons.push({ kind: 'step-untouched', step });
  reasons.push(...aboutPaths('secret-overwritten', maskedOver));
  for (const { paths, tests } of round.failedOldTests) reasons.push({ kind: 'old-tests-broken', paths, tests });
  for (const { step, broken } of stages) if (broken.length > 0) reasons.push({ kind: 'step-broken', step });
  for (const earlier of new Set(brokenRounds)) reasons.push({ kind: 'round-broken', round: earlier });
  reasons.push(...aboutPaths('forbidden-changed', round.forbidden));
  reasons.push(...aboutPaths('dependencies-edited', round.editedDependencies));
  // Until Final acceptance has had its say, these are only work still to come.
  return stages.at(-1)?.ran ? [...reasons, ...stillOwed(run)] : reasons;
}

function stillOwed(run: RunState): ReasonAgainst[] {
  const ended = run.ended && ({ hasEnded: true } as const);
  return [
    ...owedChecks(run).map(
      ({ round, step, command }): ReasonAgainst => ({ kind: 'check-owed', round, step, command, ...ended }),
    ),
    ...unwrittenDebts(run).map(({ round, step }): ReasonAgainst => ({ kind: 'step-unwritten', round, step })),
    ...findRedTests(run).map(({ round, step, names }): ReasonAgainst => ({ kind: 'tests-red', round, step, names })),
  ];
}

/** The checks that the person corrected or waived in a round. */
export function amendmentsOf({ stages }: Round): ReasonAgainst[] {
  return stages.flatMap(({ step, amendments }) =>
    Object.values(amendments).map(({ check, ...amendment }): ReasonAgainst => {
      return { kind: 'check-amended', step, ...check, ...amendment };
    }),
  );
}
