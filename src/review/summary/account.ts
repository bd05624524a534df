import type { Ending } from '../../run/decide/decision.js';
import type { Notice } from '../../run/notices/notice.js';
import { wordNotice } from '../../run/notices/notice.js';
import type { StepName } from '../../run/stored-values.js';
import { asHalted, type RoundView, type RunView } from '../../run/view.js';

/** What a summary says of a run. */
export interface Account {
  rounds: RoundView[];
  /** Of earlier rounds than the latest. */
  owed: StepName[];
  dropped: StepName[];
  verified: boolean;
  /** What speaks against the work. A sentence for each. */
  caveats: string[];
}

/** `status` is where the run stands against the files as they are now. */
export function accountOf(view: RunView, status: Pick<Ending, 'verified' | 'notices'>): Account {
  const owed = view.owed.map((debt): Notice => ({ kind: 'step-owed', ...debt }));
  return {
    rounds: [...view.earlierRounds, view.round],
    owed: view.owed.filter(({ round }) => round < view.round.number),
    dropped: view.dropped,
    verified: status.verified && !view.ended?.forced,
    caveats: [
      ...describeEnding(view),
      ...[...status.notices, ...view.warnings, ...view.reasonsAgainst, ...owed].map(wordNotice),
      ...view.concerns.map(({ text }) => text),
    ],
  };
}

function describeEnding({ ended, halt }: RunView): string[] {
  if (!ended) return [...(halt ? [wordNotice(asHalted(halt))] : []), 'The reviewer has not accepted this work yet.'];
  if (ended.how !== 'accepted') return ['The run was aborted.'];
  return ended.forced ? ['The ACCEPT was taken with --force: after later edits, or over a failed check.'] : [];
}
