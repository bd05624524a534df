import type { StepResult, Verification } from '../../documents/review-request/schema.js';
import type { Ending } from '../../run/decide/decision.js';
import { describeHalt, describeRegressions } from '../../run/progress/phase.js';
import { describeReasonsAgainst } from '../../run/progress/reasons-against.js';
import { stepResultsOf, verificationOf } from '../../run/progress/results.js';
import type { RunState } from '../../run/state.js';

export interface RoundAccount {
  goal: string;
  steps: StepResult[];
  /** Without their output. */
  checks: Verification[];
  verdict: string | null;
}

/** What a run set out to do, and what its checks and its reviewer said. */
export interface Account {
  rounds: RoundAccount[];
  verified: boolean;
  /** What speaks against the work. A sentence for each. */
  caveats: string[];
}

/** `status` is where the run stands against the files as they are now. */
export function accountOf(run: RunState, status: Pick<Ending, 'verified' | 'notices'>): Account {
  const rounds = [...run.earlierRounds, run.round];
  const lastVerdict = run.ended?.how === 'accepted' ? 'ACCEPT' : null;
  return {
    rounds: rounds.map((round, index) => ({
      goal: round.plan.goal,
      steps: stepResultsOf(round),
      checks: verificationOf({ ...run, earlierRounds: rounds.slice(0, index), round }).map((check) => ({
        ...check,
        output: '',
      })),
      verdict: round === run.round ? lastVerdict : (rounds[index + 1]?.verdictBefore ?? 'a fix plan'),
    })),
    verified: status.verified && !run.ended?.forced,
    caveats: [
      ...describeEnding(run),
      ...status.notices,
      ...describeRegressions(run.round),
      ...describeReasonsAgainst(run.round),
    ],
  };
}

function describeEnding({ ended, round }: RunState): string[] {
  if (!ended) return [describeHalt(round) ?? [], 'The reviewer has not accepted this work yet.'].flat();
  if (ended.how !== 'accepted') return ['The run was aborted.'];
  return ended.forced ? ['The ACCEPT was taken with --force: after later edits, or over a failed check.'] : [];
}
