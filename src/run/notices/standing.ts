import { codeSpan } from '../../documents/markdown/write.js';
import { listPaths } from '../../text/paths/list-paths.js';
import { printableLine } from '../../text/printable.js';
import { nameOf } from '../progress/phase.js';
import type { Amendment } from '../stored-values.js';
import type { DataOf, Paths, ValueOf } from './wordings.js';

type Stage = { step: number | null };
type Amended = Stage & { command: string | null; expected: string; failure: string; change: Amendment };

/** What keeps a run from being verified, though no check of its plan fails. */
const REASONS_AGAINST = {
  'check-amended': ({ step, command, expected, failure, change }: Amended) => {
    const decision = 'waived' in change ? `waived it: ${change.waived}` : `corrected the result to: ${change.expected}`;
    const original = `\`${command}\` → ${expected || 'exit 0'}`;
    return printableLine(`${nameOf({ step })}: ${original} failed (${failure}). The person ${decision}`);
  },
  'no-command': () => 'The plan has no command, so nothing can verify it.',
  'unread-checks': ({ count }: { count: number }) =>
    `The plan marks checks that could not be read, and never run: ${count}.`,
  'step-untouched': ({ step }: { step: number }) => `Step ${step}: none of its files changed in this round.`,
  'secret-overwritten': ({ paths }: Paths) => `[MASKED] was written in the place of a secret: ${listPaths(paths)}`,
  'old-tests-broken': ({ paths, tests }: Paths & { tests: string[] }) =>
    printableLine(
      `Tests in ${listPaths(paths)}, which no step lists, were changed or removed, and fail on the new code as they were` +
        (tests.length > 0 ? `: ${listPaths(tests)}` : '.'),
    ),
  'step-broken': (stage: Stage) =>
    `${nameOf(stage)}: a check that succeeded then no longer does. Later edits may have superseded it.`,
  'round-broken': ({ round }: { round: number }) =>
    `The Final acceptance of round ${round} no longer succeeds. This round may have superseded it.`,
};

export type ReasonAgainst = ValueOf<DataOf<typeof REASONS_AGAINST>>;

/** Where the run stands, which both the person and the reviewer are told. */
export const STANDING = {
  ...REASONS_AGAINST,
  halted: ({ step, message }: Stage & { message: string }) => `HALTED at ${nameOf({ step })}: ${message}`,
  'round-fails': ({ round }: { round: number }) =>
    `The Final acceptance of round ${round} FAILS now. It does not block.`,
  'forbidden-changed': ({ paths }: Paths) => `Changed, though Do not forbids it: ${listPaths(paths, codeSpan)}`,
  'unplanned-changed': ({ paths }: Paths) => `Changed, but in no step's Files: ${listPaths(paths, codeSpan)}`,
  'planned-ignored': ({ paths }: Paths) =>
    `Planned, but git ignores it, so the Diff cannot show it and a commit would leave it out: ${listPaths(paths, codeSpan)}`,
};

export type Standing = ValueOf<DataOf<typeof STANDING>>;
