import { listPaths } from '../../text/paths/list-paths.js';
import { printableLine } from '../../text/printable.js';
import { nameOf } from '../progress/phase.js';
import type { Paths } from './wordings.js';

export const MERGE_UNDERWAY =
  'a merge, rebase or cherry-pick is under way, and its changes cannot be separated from this work';

/** What happened while steps were written, handed out and checked. */
export const WORK = {
  'edits-written': ({ step, wrote, removed }: { step: number; wrote: string[]; removed: string[] }) => {
    const lists = Object.entries({ wrote, removed }).filter(([, paths]) => paths.length > 0);
    return `Step ${step}: ${lists.map(([verb, paths]) => `${verb} ${listPaths(paths)}`).join('; ')}`;
  },
  'command-executed': ({ step, command }: { step: number; command: string }) =>
    printableLine(`Step ${step}: executed ${command}`),
  'edits-refused': ({ count }: { count: number }) =>
    `${count === 1 ? '1 edit does' : `${count} edits do`} not fit, so nothing more was written.`,
  'edit-mismatch': ({ step, path, message }: { step: number; path: string; message: string }) =>
    printableLine(`Step ${step}, ${path || 'no file'}: ${message}`),
  'not-previewed': ({ paths }: Paths) => `The diff leaves out edits to files that git ignores: ${listPaths(paths)}`,
  'needs-executor': ({ step }: { step: number }) => `Step ${step} is not all code: you or an agent must do the rest.`,
  'step-skipped': (stage: { step: number | null }) => `${nameOf(stage)} was skipped.`,
  adopted: ({ paths }: Paths) => `Adopted as your own edits: ${listPaths(paths)}`,
  'checks-stale': () => 'Files have changed since the checks ran.',
  'not-all-judged': () => 'Strict: the work is not verified.',
  'no-steps': () => '`run` opened this run, so it has no step to hand out. To do the plan step by step, `load` it.',
  busy: () => 'Another planrelay is working in this repository right now.',

  'from-executor': ({ message }: { message: string }) => message,
  'not-parallel': () =>
    'No two steps ran at once. For that, a step needs a line such as "- Depends on: none" or "- Depends on: Step 1", with no other words, and Files that do not overlap or hold a lockfile or a generated file.',

  'git-brought-in': ({ paths }: Paths) => `git brought in changes that are not part of this work: ${listPaths(paths)}`,
  'git-mixed-in': ({ paths }: Paths) =>
    `What git brought in could not be separated from this work in: ${listPaths(paths)}`,
  'merge-underway': () => MERGE_UNDERWAY,
  'wrong-branch': ({ message }: { message: string }) => message,
};
