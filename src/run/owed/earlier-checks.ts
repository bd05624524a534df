import type { Check } from '../../documents/plan/schema.js';
import { type DueCheck, hasSucceeded, isSameAs, ownChecks } from '../progress/checks.js';
import type { Round, RunState, Stage } from '../state.js';
import type { CheckRecord } from '../stored-values.js';

/** A check that an earlier round left. `step` is its step in that round, or `null` for Final acceptance. */
export interface EarlierCheck extends DueCheck {
  round: number;
  step: number | null;
}

/**
 * `owed`: it has yet to pass. `held`: it has succeeded, and later work may outgrow it. `void`: the work that it was for
 * was rejected.
 */
type History = 'owed' | 'held' | 'void';

/** The stage's own checks and, for Final acceptance, those that earlier rounds left. */
export function dueChecks(run: RunState, stage: Stage): DueCheck[] {
  return [...ownChecks(run.round, stage), ...(stage.step === null ? earlierChecks(run) : [])];
}

/** What runs after the round's own Final acceptance: that of earlier rounds, and the checks of their unfinished steps. */
export function earlierChecks(run: RunState): EarlierCheck[] {
  const { earlierRounds, round } = run;
  const ofFinals = earlierRounds
    .flatMap(({ plan }, index) => plan.finalAcceptance.map((check) => ({ ...check, round: index + 1, step: null })))
    .filter(({ command }) => command !== null);
  const ofSteps = round.owed.flatMap(({ checks, ...name }) =>
    checks.map((check) => ({ ...check, round: name.round, step: name.step })),
  );
  const distinct = ofFinals
    .flatMap((check) => withAmendments(run, check))
    .filter((check, index, all) => all.findIndex(isSameAs(check)) === index);
  return [...distinct, ...ofSteps.flatMap((check) => withAmendments(run, check))].filter(
    (check) => check.command === null || !round.plan.finalAcceptance.some(isSameAs(check)),
  );
}

/** The check as the person has corrected it since. One that they waived in an earlier round is gone. */
function withAmendments({ earlierRounds, round }: RunState, original: EarlierCheck): EarlierCheck[] {
  const amend = (check: EarlierCheck, { stages }: Round): EarlierCheck => {
    const amendments = Object.values(stages.at(-1)?.amendments ?? {});
    return { ...check, ...amendments.find((amendment) => isSameAs(check)(amendment.check))?.change };
  };
  const check = earlierRounds.slice(original.round - 1).reduce(amend, original);
  return check.waived === undefined ? [amend(check, round)] : [];
}

/** `undefined` for a check of the latest round's own. */
export function historyOf({ earlierRounds, round: latest }: RunState, check: DueCheck): History | undefined {
  if (check.round === undefined) return undefined;
  let history: History | 'untried' = check.step === null ? 'untried' : 'owed';
  for (const [index, round] of earlierRounds.entries()) {
    if (index + 1 < check.round) continue;
    const result = round.stages.at(-1)?.results.find(isSameAs(check));
    if (result && holds(result)) history = history === 'void' ? 'void' : 'held';
    else if (hasFailedIn(round, check)) history = 'owed';
    const isRejected = (earlierRounds[index + 1] ?? latest).verdictBefore === 'REJECT';
    if (isRejected && history !== 'owed') history = 'void';
  }
  return history === 'untried' ? 'owed' : history;
}

/** An owed check that fails is recorded as UNJUDGED, so in a later round than its own only PASS counts. */
function holds(result: CheckRecord): boolean {
  return result.status === 'PASS' || (result.round === undefined && hasSucceeded(result));
}

function hasFailedIn({ failures }: Round, check: Check): boolean {
  return failures.some(({ result }) => result.step === null && isSameAs(check)(result));
}
