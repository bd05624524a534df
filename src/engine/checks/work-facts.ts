import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { WorkFacts } from '../../checks/judge/claims/work.js';
import { findNewTests } from '../../checks/runners/new-tests.js';
import { DEFINITION_CUE } from '../../checks/runners/test-definitions.js';
import { type KnownTest, listTests } from '../../checks/runners/test-inventory.js';
import { filesOf } from '../../run/progress/phase.js';
import { fromWorkdir, matchPlanPaths, scopeIn } from '../../run/progress/scope.js';
import { statePath } from '../../run/store/state-directory.js';
import { readPatch } from '../../workspace/git/read-patch.js';
import { emptyTree } from '../../workspace/git/repository.js';
import { listGit, splitRecords, tryGit } from '../../workspace/git/run-git.js';
import { changedPaths, writePatch } from '../../workspace/snapshots/diff.js';
import { inSnapshots, onWorkingFiles } from '../../workspace/workspace.js';
import type { Session } from '../session.js';

/** More do not fit on a command line. */
const MOST_PATHS = 200;

/** What the judge may know of the work up to `tree`. `isLive`: the step is being done now, and not checked afterwards. */
export async function gatherWorkFacts(
  session: Session,
  { step, tree, isLive, isEarlier }: { step: number | null; tree: string; isLive: boolean; isEarlier: boolean },
): Promise<WorkFacts> {
  const { run } = session;
  const { plan, stages } = run.round;
  // A check of an earlier round speaks of the work of all rounds.
  const start = isEarlier ? { tree: run.base } : run.round.start;
  const changed = await changedPaths(session.snapshots(), start.tree, tree);
  const scopeOf = scopeIn(run, { step: null });

  // A step must not get credit for another's tests. Afterwards, only a file that it alone lists tells them apart.
  const listers = (path: string) =>
    plan.steps.flatMap(({ files }, index) => (!files || matchPlanPaths(run, files)(path) ? index + 1 : []));
  const own = step === null || isLive ? undefined : changed.filter((path) => String(listers(path)) === String(step));
  const from = step !== null && isLive ? (stages[step - 1]?.start ?? start) : start;
  const newTests = findNewTests(await patchBetween(session, from.tree, tree, own));
  const untracked = new Set(await listGit({ cwd: session.root }, ['ls-files', '-z', '--others', '--exclude-standard']));
  const newFiles = changed.filter((path) => untracked.has(path));
  return {
    untracked: newFiles,
    flaws: await findFlaws(session, tree, newFiles),
    newTests: newTests.map(({ file, name }) => ({ file: fromWorkdir(run, file), name })),
    allTests: newTests.length > 0 ? await readAllTests(session, tree) : [],
    changed: changed.length > 0 || run.round.stepwise ? changed : null,
    isInScope: isEarlier ? null : filesOf(plan, { step: null }) && ((path) => scopeOf(path) === 'planned'),
  };
}

/** What `git diff --check` says of whole files, by the user's own settings and attributes. */
async function findFlaws(session: Session, tree: string, files: string[]): Promise<WorkFacts['flaws']> {
  if (files.length === 0) return [];
  const { repository } = session;
  const only = files.length > MOST_PATHS ? [] : files.map((file) => `:(literal)${file}`);
  const args = ['-c', 'core.quotePath=false', 'diff-tree', '-r', '--check', emptyTree(repository), tree, '--', ...only];
  const { stdout } = await tryGit(onWorkingFiles(session.snapshots(), repository.indexFile), args);
  const messages = stdout.split('\n');
  return files.flatMap((path) => {
    const message = messages.find((line) => line.startsWith(`${path}:`));
    return message === undefined ? [] : { path, message };
  });
}

/** `tree` is the working directory as it is now. What cannot be read holds no tests, which confirms nothing. */
export async function readAllTests(session: Session, tree: string): Promise<KnownTest[]> {
  const found = await tryGit(inSnapshots(session.snapshots()), ['grep', '-IlzE', DEFINITION_CUE, tree]);
  const tests: KnownTest[][] = [];
  for (const record of splitRecords(found.stdout)) {
    const path = record.slice(`${tree}:`.length);
    const source = await readFile(join(session.root, path), 'utf8').catch(() => '');
    tests.push(listTests(fromWorkdir(session.run, path), source));
  }
  return tests.flat();
}

/** A patch that is too large to search is read as empty, which confirms nothing. */
async function patchBetween(session: Session, from: string, to: string, only: string[] | undefined) {
  const file = statePath(session.root, 'new-tests.tmp');
  try {
    await writePatch(session.snapshots(), from, to, file, { only });
    return (await readPatch(file)) ?? [];
  } finally {
    await rm(file, { force: true });
  }
}
