import type { Verdict } from '../documents/review-reply/schema.js';
import type { StepResult, Verification } from '../documents/review-request/schema.js';
import type { ReasonAgainst, Standing } from './notices/standing.js';
import { type Debt, debtsOf } from './owed/debts.js';
import type { Halt } from './progress/halt.js';
import { allRounds, asOfRound, failingEarlier, firstRound, haltIn, type Phase, phaseOf } from './progress/phase.js';
import { amendmentsOf, reasonsAgainst } from './progress/reasons-against.js';
import { countResults, stepResultsOf, verificationOf } from './progress/results.js';
import type { RunState } from './state.js';
import type { Concern, StepName } from './stored-values.js';

export interface RoundView {
  /** From 1. */
  number: number;
  goal: string;
  steps: StepResult[];
  /** Every check in order, NOT RUN where there is no result. */
  checks: Verification[];
  /** `null` while the round has none, and when a fix plan alone answered it. */
  verdict: Verdict | null;
}

/** A run as plain data, which the report, the review and the summary only draw. Its texts are not masked. */
export interface RunView {
  phase: Phase;
  ended: RunState['ended'];
  /** The goal of round 1. */
  goal: string;
  earlierRounds: RoundView[];
  round: RoundView;
  /** Of the latest round's checks. */
  counts: { failed: number; needReview: number };
  halt: Halt | null;
  reasonsAgainst: ReasonAgainst[];
  /** What speaks against the work, and does not keep it from being verified. */
  warnings: Standing[];
  owed: Debt[];
  dropped: StepName[];
  /** Of the latest round's review, if it has one. */
  reviewId: string | undefined;
  /** What else that review said against the work, while the run has not moved on. These are masked. */
  concerns: Concern[];
}

export function viewOf(run: RunState): RunView {
  const { ended, earlierRounds, round } = run;
  const rounds = allRounds(run);
  const dropped = [...run.replaced, ...run.dropped];
  const lastVerdict = ended?.how === 'accepted' ? 'ACCEPT' : null;
  const viewRound = (own: RunState['round'], index: number): RoundView => ({
    number: index + 1,
    goal: own.plan.goal,
    steps: stepResultsOf(own),
    checks: verificationOf(asOfRound(run, own)),
    verdict: own === round ? lastVerdict : (rounds[index + 1]?.verdictBefore ?? null),
  });
  return {
    phase: phaseOf(run),
    ended,
    goal: firstRound(run).plan.goal,
    earlierRounds: earlierRounds.map(viewRound),
    round: viewRound(round, earlierRounds.length),
    counts: countResults(run),
    halt: ended ? null : haltIn(round),
    reasonsAgainst: reasonsAgainst(run),
    warnings: [
      ...failingEarlier(round).map((stage): Standing => ({ kind: 'round-fails', ...stage })),
      ...dropped.map((name): Standing => ({ kind: 'step-dropped', ...name })),
      ...earlierRounds.flatMap((earlier, index) =>
        amendmentsOf(earlier).map((each) => ({ ...each, round: index + 1 })),
      ),
    ],
    owed: debtsOf(run),
    dropped,
    reviewId: round.review ? run.latestReview?.id : undefined,
    concerns: round.review?.current ? (run.latestReview?.concerns ?? []) : [],
  };
}

export function asHalted({ step, message }: Halt): Standing {
  return { kind: 'halted', step, message };
}
