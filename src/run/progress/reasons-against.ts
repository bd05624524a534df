import { listPaths } from '../../text/paths/list-paths.js';
import { printableLine } from '../../text/printable.js';
import type { Round, Stage } from '../state.js';
import { checksOf, isProven, nameOf } from './phase.js';

/** Whether the checks prove the round's work: each passed, and nothing else speaks against that. */
export function isVerified(round: Round): boolean {
  return round.stages.every((stage) => isProven(round.plan, stage)) && describeReasonsAgainst(round).length === 0;
}

/** What keeps the round from being verified, though no check of its plan fails. A sentence for each. */
export function describeReasonsAgainst(round: Round): string[] {
  const { plan, stages, unreadChecks, untouched, maskedOver, brokenRounds } = round;
  const reasons = stages.flatMap((stage) => describeAmendments(round, stage));
  if (stages.every((stage) => checksOf(plan, stage).every(({ command }) => command === null))) {
    reasons.push('The plan has no command, so nothing can verify it.');
  }
  if (unreadChecks > 0) reasons.push(`The plan marks checks that could not be read, and never run: ${unreadChecks}.`);
  for (const step of untouched) reasons.push(`Step ${step}: none of its files changed in this round.`);
  if (maskedOver.length > 0) reasons.push(`[MASKED] was written in the place of a secret: ${listPaths(maskedOver)}`);
  for (const { step } of stages.filter(({ broken }) => broken.length > 0)) {
    reasons.push(
      `${nameOf({ step })}: a check that succeeded then no longer does. Later edits may have superseded it.`,
    );
  }
  for (const earlier of new Set(brokenRounds)) {
    reasons.push(`The Final acceptance of round ${earlier} no longer succeeds. This round may have superseded it.`);
  }
  return reasons;
}

function describeAmendments({ plan }: Round, stage: Stage): string[] {
  return checksOf(plan, stage).flatMap(({ command, expected }, index) => {
    const amendment = stage.amendments[index];
    if (!amendment) return [];
    const { change, failure } = amendment;
    const decision = 'waived' in change ? `waived it: ${change.waived}` : `corrected the result to: ${change.expected}`;
    const original = `\`${command}\` → ${expected || 'exit 0'}`;
    return printableLine(`${nameOf(stage)}: ${original} failed (${failure}). The person ${decision}`);
  });
}
