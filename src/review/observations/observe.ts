import type { EventOf } from '../../run/events.js';
import type { Standing } from '../../run/notices/standing.js';
import { dropLineFor } from '../../run/notices/standing.js';
import { aboutPaths } from '../../run/notices/wordings.js';
import { appliedPaths, filesOf } from '../../run/progress/phase.js';
import { findUnchanged, matchForbidden, scopeIn } from '../../run/progress/scope.js';
import type { RunState, Stage } from '../../run/state.js';
import { asHalted, type RunView } from '../../run/view.js';
import type { Observation } from './wordings.js';

/** What git says about the tree under review. */
export interface ReviewFacts {
  /** Since the start of the round. */
  changed: string[];
  head: EventOf<'round-started'>['head'];
  /** Files that held the user's uncommitted work and are now as they are in the commit. */
  reverted: string[];
  /** Files that changed between the tree under review and the end of its Final acceptance. */
  rewritten: string[];
  /** Planned files that exist, but that no snapshot holds. */
  ignored: string[];
}

export function observe(state: RunState, view: RunView, facts: ReviewFacts): Observation[] {
  const { branch } = state.round;
  return [
    ...(branch?.hasPlan === false
      ? [{ kind: 'no-plan', revision: branch.revision, commit: branch.commit } as const]
      : []),
    ...observeScope(state, facts).filter(({ kind }) => !view.reasonsAgainst.some((reason) => reason.kind === kind)),
    ...observeFiles(state, facts),
    ...observeHead(state, facts),
    ...(view.halt ? [asHalted(view.halt)] : []),
    ...view.warnings,
    ...view.reasonsAgainst,
    ...observeDebts(view),
    ...state.round.stages.flatMap(observeEdits),
    ...state.round.commandResults.map(
      ({ step, command, exitCode }): Observation => ({
        kind: 'command-executed',
        step,
        command: command ?? '',
        exitCode,
      }),
    ),
  ];
}

function observeDebts({ owed, round }: RunView): Observation[] {
  if (owed.length === 0) return [];
  // A finished step's failing tests wait for the open steps, so only those are worth dropping.
  const open = owed.filter(({ state }) => state !== 'tests-red');
  const droppable = open.length > 0 ? open : owed;
  return [
    ...owed.map((debt): Observation => ({ kind: 'step-owed', ...debt })),
    { kind: 'how-to-drop', lines: droppable.map((debt) => dropLineFor(debt, round.number)) },
  ];
}

/** The observations that the person should also see before the review is sent. */
export function observeScope(state: RunState, { changed, ignored }: ReviewFacts): Standing[] {
  const scopeOf = scopeIn(state, { step: null });
  const unplanned = changed.filter((path) => scopeOf(path) === 'outside');
  return [
    ...aboutPaths('forbidden-changed', changed.filter(matchForbidden(state))),
    ...aboutPaths('unplanned-changed', unplanned),
    ...aboutPaths('planned-ignored', ignored),
  ];
}

function observeFiles(state: RunState, { changed, reverted, rewritten, ignored }: ReviewFacts): Observation[] {
  const { round, origin, writtenByChecks } = state;
  const scopeOf = scopeIn(state, { step: null });
  const [written, uncommitted, gone] = [new Set(writtenByChecks), new Set(origin?.uncommitted), new Set(reverted)];
  const explained = round.stages.flatMap((stage) => stage.explained).filter((path) => scopeOf(path) === 'planned');
  const generated = changed.filter((path) => scopeOf(path) === 'generated');
  const byChecks = changed.filter((path) => written.has(path));
  const ownWork = changed.filter((path) => uncommitted.has(path) && !gone.has(path));
  return [
    ...(changed.length + ignored.length === 0 ? [{ kind: 'nothing-changed' } as const] : []),
    ...aboutPaths('changed-in-other-step', explained),
    ...untouchedFiles(state, [...changed, ...ignored]),
    ...aboutPaths('generated-changed', generated),
    ...aboutPaths('written-by-check', byChecks),
    ...aboutPaths('changed-after-diff', rewritten),
    ...aboutPaths('own-work-gone', reverted),
    ...aboutPaths('own-work-edited', ownWork),
    ...aboutPaths('adopted', round.adopted),
  ];
}

/** A step that was never reached is expected to leave its files alone. */
function untouchedFiles(state: RunState, changed: string[]): Observation[] {
  const { plan, stages, stepwise } = state.round;
  const planned = plan.steps.flatMap(({ files }) => files ?? []);
  const unchanged = new Set(findUnchanged(state, planned, changed));
  return stages.flatMap(({ step, closed, results }) => {
    const isReached = !stepwise || closed !== null || results.length > 0;
    if (step === null || !isReached) return [];
    const paths = (filesOf(plan, { step }) ?? []).filter((file) => unchanged.has(file));
    return aboutPaths('planned-unchanged', paths).map((found) => ({ ...found, step }));
  });
}

function observeHead({ round, mixedPaths }: RunState, { head }: ReviewFacts): Observation[] {
  const { commits, paths } = round.incoming;
  const hasMoved = head.commit !== round.head.commit || head.branch !== round.head.branch;
  return [
    ...aboutPaths('git-brought-in', paths).map((found) => ({ ...found, commits })),
    ...aboutPaths('git-mixed-in', mixedPaths),
    ...(hasMoved ? [{ kind: 'head-moved', from: round.head, to: head, commits } as const] : []),
  ];
}

/** A sentence of a step that planrelay applied may ask for more than its code does. */
function observeEdits(stage: Stage): Observation[] {
  const { step, edits } = stage;
  if (step === null || edits?.after === null) return [];
  if (edits?.isComplete) return [{ kind: 'step-applied', step, sentences: edits.sentences }];
  return aboutPaths('step-partly-applied', appliedPaths(stage)).map((found) => ({ ...found, step }));
}
