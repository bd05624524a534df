import { readExpectation } from '../../expectations/expectation.js';
import type { NewTest } from '../../runners/new-tests.js';
import type { KnownTest } from '../../runners/test-inventory.js';
import { readCommandLine } from '../../shell/command-line.js';
import { findListedChanges } from '../commands/listed-changes.js';
import type { Evidence } from '../evidence.js';
import { doubt, type Objection, quote } from '../objection.js';
import { type NewFiles, skipsNewFiles } from '../overlooked-files.js';

/** What the snapshots say of the work under check. It can confirm a claim, but is too rough to refute one. */
export type WorkFacts = NewFiles & {
  /** With paths from the folder that the command runs in. */
  newTests: NewTest[];
  /** Old and new, with the same paths. Left empty when none is new. */
  allTests: KnownTest[];
  /** From the repository root. `null` when the work was done before the run began, and no change is left to see. */
  changed: string[] | null;
  /** For a path from the repository root; `null` when the plan lists no files. */
  isInScope: ((path: string) => boolean) | null;
};

export const NO_SNAPSHOTS = 'the command alone does not show';

export function needsWorkFacts({ command, expected }: { command: string | null; expected: string }): boolean {
  const asksOfWork = readExpectation(expected).some(({ kind }) => kind === 'new-tests' || kind === 'in-scope');
  return asksOfWork || readCommandLine(command ?? '').some(skipsNewFiles);
}

export function judgeScope(evidence: Evidence, work: WorkFacts | undefined): Objection[] {
  if (!work) return doubt(`${NO_SNAPSHOTS} which files are in scope`);
  const { changed, isInScope } = work;
  if (!isInScope) return doubt('the plan does not say which files are in scope');
  // The command may look further back than the snapshots do.
  const listed = findListedChanges(evidence);
  const stray = [...(changed ?? []), ...listed].find((path) => !isInScope(path));
  if (stray !== undefined) return doubt(`${quote(stray)} changed, and is in no step's Files`);
  return changed || listed.length > 0 ? [] : doubt('the run sees no change, so the work may be in earlier commits');
}
