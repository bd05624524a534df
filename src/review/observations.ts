import { codeSpan } from '../documents/markdown/write.js';
import type { EventOf } from '../run/events.js';
import { describeHalt, describeRegressions, filesOf, nameOf } from '../run/progress/phase.js';
import { describeReasonsAgainst } from '../run/progress/reasons-against.js';
import { findUnchanged, matchForbidden, standingIn } from '../run/progress/scope.js';
import type { RunState, Stage } from '../run/state.js';
import { listPaths } from '../text/paths/list-paths.js';
import { printableLine } from '../text/printable.js';

/** What git says about the tree under review. */
export interface Facts {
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

/** What the reviewer should know and the executor may not have said. */
export function observe(state: RunState, facts: Facts): string[] {
  const halt = describeHalt(state.round);
  return [
    ...observeScope(state, facts),
    ...observeFiles(state, facts),
    ...observeHead(state, facts),
    ...(halt ? [halt] : []),
    ...describeRegressions(state.round),
    ...describeReasonsAgainst(state.round),
    ...state.round.stages.flatMap(observeEdits),
  ];
}

/** The observations that the person should also see before the review is sent. */
export function observeScope(state: RunState, { changed, ignored }: Facts): string[] {
  const standingOf = standingIn(state, { step: null });
  return describeLists([
    ['Changed, though Do not forbids it', changed.filter(matchForbidden(state))],
    ["Changed, but in no step's Files", changed.filter((path) => standingOf(path) === 'outside')],
    ['Planned, but git ignores it, so the Diff cannot show it and a commit would leave it out', ignored],
  ]);
}

function observeFiles(state: RunState, { changed, reverted, rewritten, ignored }: Facts): string[] {
  const { round, origin, writtenByChecks } = state;
  const standingOf = standingIn(state, { step: null });
  const [written, uncommitted, gone] = [new Set(writtenByChecks), new Set(origin?.uncommitted), new Set(reverted)];
  const explained = round.stages.flatMap((stage) => stage.explained);
  const lists: [string, string[]][] = [
    ['Changed during a step that does not list it', explained.filter((path) => standingOf(path) === 'planned')],
    ...untouchedFiles(state, [...changed, ...ignored]),
    ['Generated files that changed', changed.filter((path) => standingOf(path) === 'generated')],
    ['Written by a check', changed.filter((path) => written.has(path))],
    ['Changed by the checks after the Diff was taken', rewritten],
    ["The person's uncommitted work in these files is gone (`planrelay undo --all` restores it)", reverted],
    [
      "Edited, and held the person's own uncommitted work before the run",
      changed.filter((path) => uncommitted.has(path) && !gone.has(path)),
    ],
    [
      'Adopted by the person as their own edits, which the Diff leaves out unless the executor changed the file too',
      round.adopted,
    ],
  ];
  return [...(changed.length + ignored.length === 0 ? ['No file changed.'] : []), ...describeLists(lists)];
}

function describeLists(lists: [string, string[]][]): string[] {
  return lists
    .filter(([, paths]) => paths.length > 0)
    .map(([what, paths]) => `${what}: ${listPaths([...new Set(paths)], codeSpan)}`);
}

/** A step that was never reached is expected to leave its files alone. */
function untouchedFiles(state: RunState, changed: string[]): [string, string[]][] {
  const { plan, stages, stepwise } = state.round;
  const reached = stages.filter(
    (stage) => stage.step !== null && (!stepwise || stage.closed || stage.results.length > 0),
  );
  const planned = plan.steps.flatMap(({ files }) => files ?? []);
  const unchanged = new Set(findUnchanged(state, planned, changed));
  return reached.map((stage) => [
    `Planned, but not changed, in ${nameOf(stage)}`,
    (filesOf(plan, stage) ?? []).filter((file) => unchanged.has(file)),
  ]);
}

function observeHead({ round, mixedPaths }: RunState, { head }: Facts): string[] {
  const { commits, paths } = round.incoming;
  const lists = describeLists([
    [
      `A pull, merge or rebase brought in ${commits === 1 ? '1 commit' : `${commits} commits`}, whose changes the Diff leaves out`,
      paths,
    ],
    ['What git brought in cannot be told from this work, so the Diff may hold both', mixedPaths],
  ]);
  if (head.commit === round.head.commit && head.branch === round.head.branch) return lists;
  const [from, to] = [round.head, head].map(
    ({ commit, branch }) =>
      `${commit?.slice(0, 10) ?? 'no commit'} (${branch === null ? 'detached' : codeSpan(branch)})`,
  );
  const held = commits > 0 ? 'all else' : 'all';
  return [
    ...lists,
    `HEAD moved during the run, from ${from} to ${to}. The Diff still holds ${held} that changed since the plan was loaded.`,
  ];
}

/** A sentence of a step that planrelay applied may ask for more than its code does. */
function observeEdits({ step, edits }: Stage): string[] {
  if (!edits?.after || (edits.paths.length === 0 && !edits.isComplete)) return [];
  if (!edits.isComplete)
    return [
      `Step ${step}: planrelay applied its code to ${listPaths(edits.paths, codeSpan)}. The rest was left to the executor.`,
    ];
  const sentences = edits.sentences.map((sentence) => `\n> ${printableLine(sentence)}`).join('');
  return [`Step ${step} was applied by planrelay.${sentences && ` Nobody acted on its sentences:\n${sentences}`}`];
}
