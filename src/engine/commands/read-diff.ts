import { readFile, stat } from 'node:fs/promises';
import { PlanrelayError } from '../../errors.js';
import { type FileCounts, writePatch } from '../../workspace/snapshots/diff.js';
import { scratchPath } from '../../workspace/workspace.js';
import type { RunOptions } from '../options.js';
import { withReadOnlySession } from '../read-only-session.js';
import { findChange } from '../run-change.js';
import { checkOptions } from './check-options.js';

const MAX_MEGABYTES = 50;

export interface RunDiff {
  /** In git's format. It is for the person, so secrets are not masked. */
  patch: string;
  files: FileCounts[];
}

/** The whole change of the open or the latest run, new files too. It writes nothing in the repository. */
export async function readDiff(options: RunOptions = {}): Promise<RunDiff> {
  checkOptions(options);
  return withReadOnlySession(options, async (session) => {
    const { workspace, span } = await findChange(session);
    const file = scratchPath(workspace);
    const files = await writePatch(workspace, span.from, span.to, file);
    if ((await stat(file)).size > MAX_MEGABYTES * 2 ** 20) {
      throw new PlanrelayError('USAGE', `the diff is larger than ${MAX_MEGABYTES} MB`, {
        hint: 'run `git status`, and `git diff` on single files',
      });
    }
    return { patch: await readFile(file, 'utf8'), files };
  });
}
