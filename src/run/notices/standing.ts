import { codeSpan } from '../../documents/markdown/write.js';
import { writeDrop } from '../../documents/review-reply/write-drop.js';
import { listPaths } from '../../text/paths/list-paths.js';
import { printableLine } from '../../text/printable.js';
import { nameInRound, nameOf } from '../progress/phase.js';
import type { Amendment, StepName } from '../stored-values.js';
import type { DataOf, Paths, ValueOf } from './wordings.js';

type Stage = { step: number | null };
type Earlier = Stage & { round: number };
type Amended = Stage & { round?: number; command: string | null; expected: string; failure: string; change: Amendment };

/** What keeps a run from being verified, though no check of its plan fails. */
const REASONS_AGAINST = {
  'check-amended': ({ step, round, command, expected, failure, change }: Amended) => {
    const decision = 'waived' in change ? `waived it: ${change.waived}` : `corrected the result to: ${change.expected}`;
    const original = `\`${command}\` → ${expected || 'exit 0'}`;
    return printableLine(`${nameInRound({ step, round })}: ${original} failed (${failure}). The person ${decision}`);
  },
  'no-command': () => 'The plan has no command, so nothing can verify it.',
  'no-check': ({ offered }: { offered: string[] }) =>
    `No check was given, so nothing can verify the work. Give one with --check, or in the config's \`checks\`.${offered.length > 0 ? ` The project has: ${listPaths(offered, codeSpan)}` : ''}`,
  'plan-edited': ({ paths }: Paths) =>
    `The branch edits ${listPaths(paths, codeSpan)}, the plan that it is judged by. Merge a change to the plan by itself first.`,
  'config-edited': ({ keys }: { keys: string[] }) =>
    `The branch changes how it is judged, with ${listPaths(keys, codeSpan)} in \`planrelay.config.json\`. Merge that change by itself first.`,
  'unread-checks': ({ count }: { count: number }) =>
    `The plan marks checks that could not be read, and so do not run: ${count}.`,
  'step-untouched': ({ step }: { step: number }) => `Step ${step}: none of its files changed in this round.`,
  'secret-overwritten': ({ paths }: Paths) => `[MASKED] was written in the place of a secret: ${listPaths(paths)}`,
  'old-tests-broken': ({ paths, tests }: Paths & { tests: string[] }) =>
    printableLine(
      `No step lists ${listPaths(paths)}, but it was edited, and its old version fails on the new code` +
        (tests.length > 0 ? `: ${listPaths(tests)}` : '.'),
    ),
  'step-broken': (stage: Stage) =>
    `${nameOf(stage)}: a check passed at that step, and fails now. Later steps may have made it outdated.`,
  'round-broken': ({ round }: { round: number }) =>
    `A check passed in round ${round}, and fails now. This round may have made it outdated.`,
  'check-owed': ({ command, hasEnded, ...stage }: Earlier & { command: string | null; hasEnded?: true }) => {
    const check = command === null ? 'a manual check' : codeSpan(printableLine(command));
    if (hasEnded) return `${nameInRound(stage)}: ${check} had not passed when the run ended.`;
    const wayOut =
      stage.step === null
        ? 'Only the person can waive it, with `planrelay next --waive "<why>"`.'
        : 'The architect can drop that step.';
    return `${nameInRound(stage)} is still owed: ${check} has not passed. ${wayOut}`;
  },
  'step-unwritten': (stage: Earlier) =>
    `${nameInRound(stage)} is still owed: none of the files that it had yet to write has changed. The architect can drop that step.`,
  'tests-red': ({ names, ...stage }: Earlier & { names: string[] }) =>
    `${nameInRound(stage)} showed failing tests, and no later check has shown them to pass${names.length > 0 ? `: ${listPaths(names, codeSpan)}` : '.'}`,
  'forbidden-changed': ({ paths }: Paths) => `Changed, though "Do not" forbids it: ${listPaths(paths, codeSpan)}`,
  'dependencies-edited': ({ paths }: Paths) =>
    `Installed dependencies were edited, which a commit would leave out. Install them again: ${listPaths(paths, codeSpan)}`,
};

export type ReasonAgainst = ValueOf<DataOf<typeof REASONS_AGAINST>>;

const DEBTS = {
  'not-begun': 'never began',
  unfinished: 'is not finished',
  'tests-red': 'has tests that were not seen to pass',
};

/** Where the run stands, which both the person and the reviewer are told. */
export const STANDING = {
  ...REASONS_AGAINST,
  halted: ({ step, message }: Stage & { message: string }) => `HALTED at ${nameOf({ step })}: ${message}`,
  'round-fails': (stage: Earlier) =>
    `${stage.step === null ? 'The' : 'A check of'} ${nameInRound(stage)} FAILS now. It does not block.`,
  'step-dropped': (name: StepName) => `The architect dropped ${titled(name)}, with its checks.`,
  'step-owed': (debt: StepName & { state: keyof typeof DEBTS }) => `Still owed: ${titled(debt)} ${DEBTS[debt.state]}.`,
  'how-to-drop': ({ lines }: { lines: string[] }) =>
    `Steps that never began will run after your fix plan, unless it repeats them. The checks of unfinished steps will run again. To give up a step with its checks, put its line above the verdict: ${listPaths(lines, codeSpan)}. REJECT drops them all.`,
  'unplanned-changed': ({ paths }: Paths) => `Changed, but in no step's Files: ${listPaths(paths, codeSpan)}`,
  'planned-ignored': ({ paths }: Paths) =>
    `Planned, but git ignores it, so the Diff cannot show it and a commit would leave it out: ${listPaths(paths, codeSpan)}`,
};

export type Standing = ValueOf<DataOf<typeof STANDING>>;

export function titled({ title, ...stage }: StepName): string {
  return `${nameInRound(stage)}${title && ` (${printableLine(title)})`}`;
}

/** The line that drops a step in the reply to a review of the round `latest`. */
export function dropLineFor({ step, round }: Omit<StepName, 'title'>, latest: number): string {
  return writeDrop(round === latest ? { step } : { step, round });
}
