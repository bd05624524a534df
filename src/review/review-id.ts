import { createHash } from 'node:crypto';
import { roundNumber } from '../run/progress/phase.js';
import { stepResultsOf, verificationOf } from '../run/progress/results.js';
import type { RunState } from '../run/state.js';
import type { FolderState } from '../run/stored-values.js';

const DIGITS = 6;

/**
 * Names what a verdict is given on: this round of this run, its files and its results. Notes and output are left out,
 * so the reply to a review still counts when that review is built again.
 */
export function reviewIdOf(run: RunState, { tree, unseen }: FolderState): string {
  const { round } = run;
  const steps = stepResultsOf(round).map(({ status }) => status);
  const checks = verificationOf(run).map(({ expected, status, exitCode }) => [expected, status, exitCode]);
  const subject = [run.id, roundNumber(run), round.plan, round.start.tree, tree, unseen, steps, checks];
  return `r-${createHash('sha256').update(JSON.stringify(subject)).digest('hex').slice(0, DIGITS)}`;
}
