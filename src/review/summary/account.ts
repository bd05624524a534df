import type { Ending } from '../../run/decide/decision.js';
import { wordNotice } from '../../run/notices/notice.js';
import { asHalted, type RoundView, type RunView } from '../../run/view.js';

/** What a summary says of a run. */
export interface Account {
  /** Their checks have no output. */
  rounds: RoundView[];
  verified: boolean;
  /** What speaks against the work. A sentence for each. */
  caveats: string[];
}

/** `status` is where the run stands against the files as they are now. */
export function accountOf(view: RunView, status: Pick<Ending, 'verified' | 'notices'>): Account {
  return {
    rounds: [...view.earlierRounds, view.round].map((round) => ({
      ...round,
      checks: round.checks.map((check) => ({ ...check, output: '' })),
    })),
    verified: status.verified && !view.ended?.forced,
    caveats: [
      ...describeEnding(view),
      ...[...status.notices, ...view.warnings, ...view.reasonsAgainst].map(wordNotice),
    ],
  };
}

function describeEnding({ ended, halt }: RunView): string[] {
  if (!ended) return [...(halt ? [wordNotice(asHalted(halt))] : []), 'The reviewer has not accepted this work yet.'];
  if (ended.how !== 'accepted') return ['The run was aborted.'];
  return ended.forced ? ['The ACCEPT was taken with --force: after later edits, or over a failed check.'] : [];
}
