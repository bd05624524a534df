import fs from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { findDefinitions } from '../../../checks/runners/test-definitions.js';
import { unseenChanges } from '../../../run/progress/unseen-changes.js';
import type { Round } from '../../../run/state.js';
import { parentsOf } from '../../../workspace/git/paths.js';
import type { Variant } from '../../../workspace/scratch/scratch-copy.js';
import { changedPaths } from '../../../workspace/snapshots/diff.js';
import { listTree, MODES, type TreeEntry } from '../../../workspace/snapshots/tree.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { withTestsOf } from '../inline-tests.js';
import { checkOutPaths, readText } from '../read-texts.js';
import type { ProofSource } from '../source.js';
import { matchTests } from '../test-paths.js';

const DOCUMENT = /\.(?:md|mdx|rst|adoc)$/;
/** A new test may run only because one of these lists it. */
const BUILD_FILE =
  /(?:[Mm]akefile|CMakeLists\.txt|meson\.build|package\.json|BUILD|\.(?:mk|am|in|cmake|toml|bazel|sh))$/;

/** The round's change, as the paths that differ and the trees on either side. */
export interface Change {
  before: string;
  now: Map<string, TreeEntry>;
  paths: string[];
  /** New files that no snapshot holds. */
  unseen: string[];
  /** Changes that cannot be taken back, as that of an ignored file or a submodule. */
  irreversible: string[];
  isTest(file: string): boolean;
  /** When the work began. */
  began: number;
}

/** The two sides of the experiment, and what is lost in taking the change back. */
export interface Variants {
  without: Variant;
  control: Variant;
  /** The files and folders that are not there without the change. */
  created: string[];
  /** Files that are taken back, though they define tests or name a new test file. */
  withTests: string[];
}

export async function describeChange(
  { run, workspace, now }: ProofSource,
  before: string,
  round: Round,
): Promise<Change> {
  const [tree, paths] = await Promise.all([listTree(workspace, now.tree), changedPaths(workspace, before, now.tree)]);
  // `run` has not seen the files before the work, so it knows neither when that began nor what was ignored then.
  const unseen = round.stepwise ? unseenChanges(round.start, now) : [];
  const isTest = matchTests(run, workspace.repository.root, { byStatus: true });
  const isNew = (file: string) => round.start.unseen?.[file] === undefined;
  const repositories = paths.filter((file) => tree.get(file)?.mode === MODES.repository);
  return {
    ...{ before, now: tree, paths, isTest, unseen: unseen.filter(isNew) },
    irreversible: [...unseen.filter((file) => !isNew(file)), ...repositories].filter((file) => !isTest(file)),
    began: round.stepwise ? round.startedAt : 0,
  };
}

/** Both sides come from snapshots, so what git does to line ends, it does to both. */
export async function prepareVariants(workspace: Workspace, change: Change): Promise<Variants> {
  const paths = change.paths.filter((file) => !change.isTest(file));
  const before = await listTree(workspace, change.before);
  const [old, current] = [
    await checkOutPaths(workspace, before, paths),
    await checkOutPaths(workspace, change.now, paths),
  ];
  const newTests = change.paths.filter((file) => change.isTest(file) && !before.has(file));
  const names = newTests.map((file) => path.parse(file).name);

  const withTests = paths.filter((file) => {
    const [was, is] = [readText(old, file), readText(current, file)];
    if (is === undefined || DOCUMENT.test(file)) return false;
    const grafted = was !== undefined && file.endsWith('.rs') ? withTestsOf(was, is) : undefined;
    if (grafted !== undefined) fs.writeFileSync(path.join(old, file), grafted);
    const definesTests = grafted === undefined && findDefinitions(is).length > 0;
    const listsTests = BUILD_FILE.test(file) && names.some((name) => is.includes(name) && !was?.includes(name));
    return definesTests || listsTests;
  });

  const unseen = change.unseen.filter((file) => !change.isTest(file));
  const remaining = new Set([...before.keys(), ...newTests].flatMap((file) => [file, ...parentsOf(file)]));
  const created = [...paths, ...unseen].flatMap((file) => [file, ...parentsOf(file)]);
  return {
    without: { paths: [...paths, ...unseen], folder: old, outputBefore: change.began },
    control: { paths, folder: current, outputBefore: change.began },
    created: [...new Set(created)].filter((file) => !remaining.has(file)),
    withTests,
  };
}

/** The files with all of the change taken back, tests too. */
export async function prepareStart(workspace: Workspace, { before, paths, unseen, began }: Change): Promise<Variant> {
  const folder = await checkOutPaths(workspace, await listTree(workspace, before), paths);
  return { paths: [...paths, ...unseen], folder, outputBefore: began };
}

export async function discard(...variants: Pick<Variant, 'folder'>[]): Promise<void> {
  for (const { folder } of variants) await rm(folder, { recursive: true, force: true });
}
