import path from 'node:path';
import { findDefinitions } from '../../../checks/runners/test-definitions.js';
import { nameOf } from '../../../run/progress/phase.js';
import type { RunState } from '../../../run/state.js';
import { changedPaths } from '../../../workspace/snapshots/diff.js';
import { listTree } from '../../../workspace/snapshots/tree.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { withTestsOf } from '../inline-tests.js';
import { readTexts } from '../read-texts.js';
import { matchTests } from '../test-paths.js';
import { configuresRunner, selectsTests, withEarlierScripts } from './selectors.js';

const CLASS = /\bclass (\w+)/g;

/** The tests as they were at one time, as far as the work has edited or deleted them since. */
export interface EarlierForm {
  tree: string;
  /** In words, such as "after Step 1". */
  when: string;
  tests: string[];
  /** The scripts and config files that say which tests run. */
  selectors: string[];
  /** Those of `tests` that define tests themselves. The others are helpers, data and scripts. */
  defining: string[];
  /** Of a file that also holds code or dependencies, the text with only its tests or scripts as they were. */
  mixed: Texts;
  /** The files of tests that came later. */
  added: string[];
  /** Those of `tests` that are now among `added`, unchanged. */
  moved: string[];
  /** The names of tests and their classes that `defining` has gained since. */
  newNames: string[];
}

type Texts = Map<string, string>;
type Moment = Pick<EarlierForm, 'tree' | 'when'> & { covers: (file: string) => boolean };

/** Each distinct form that the tests have had in this round, oldest first. `now` is the tree under review. */
export async function listEarlierForms(run: RunState, workspace: Workspace, now: string): Promise<EarlierForm[]> {
  const isTest = matchTests(run, workspace.repository.root);
  const mayHoldTests = (file: string) => isTest(file) || selectsTests(file) || file.endsWith('.rs');
  const forms: EarlierForm[] = [];
  const seen = new Set<string>();
  for (const { tree, when, covers } of listMoments(run)) {
    const changed = (await changedPaths(workspace, tree, now)).filter(mayHoldTests);
    if (changed.length === 0) continue;
    const entries = await listTree(workspace, tree);
    const isNewConfig = (file: string) => configuresRunner(file) && [...entries.keys()].some(isTest);
    const edited = changed.filter((file) => covers(file) && (entries.has(file) || isNewConfig(file)));
    const versions = edited.map((file) => `${entries.get(file)?.id} ${file}`);
    if (versions.every((version) => seen.has(version))) continue;
    for (const version of versions) seen.add(version);

    const [before, current] = [await readTexts(workspace, tree, edited), await readTexts(workspace, now, changed)];
    const added = definingTests(
      changed.filter((file) => isTest(file) && !entries.has(file)),
      current,
    );
    const { tests, selectors, mixed } = sortFiles(edited, (file) => isTest(file) && entries.has(file), {
      before,
      current,
    });
    if (tests.length + selectors.length === 0) continue;
    const defining = definingTests(tests, before);
    const namesIn = (texts: Texts) => new Set(defining.flatMap((file) => testNamesIn(texts.get(file) ?? '')));
    const oldNames = namesIn(before);
    const newNames = [...namesIn(current)].filter((name) => !oldNames.has(name));
    const addedTexts = new Set(added.map((file) => current.get(file)));
    const moved = defining.filter((file) => addedTexts.has(before.get(file)) && !current.has(file));
    forms.push({ tree, when, tests, selectors, mixed, added, moved, defining, newNames });
  }
  return forms;
}

/** What failed in the last round is still owed. What the person has adopted as their own edit is not the work's. */
function listMoments({ round, earlierRounds }: RunState): Moment[] {
  const covers = (file: string) => !round.adopted.includes(file);
  const owed = (earlierRounds.at(-1)?.failedOldTests ?? []).map(({ tree, paths }) => ({
    ...{ tree, when: 'in an earlier round' },
    covers: (file: string) => paths.includes(file),
  }));
  const inSteps = (round.stepwise ? round.stages.slice(0, -1) : []).flatMap((stage) => [
    ...(stage.firstFailedOn ? [{ tree: stage.firstFailedOn, when: `when ${nameOf(stage)} first failed`, covers }] : []),
    ...(stage.end ? [{ tree: stage.end, when: `after ${nameOf(stage)}`, covers }] : []),
  ]);
  return [...owed, { tree: round.start.tree, when: 'before the change', covers: () => true }, ...inSteps];
}

function sortFiles(edited: string[], isTest: (file: string) => boolean, texts: Record<'before' | 'current', Texts>) {
  const tests = edited.filter(isTest);
  const selectors: string[] = [];
  const mixed: Texts = new Map();
  for (const file of edited.filter((each) => !isTest(each))) {
    const now = texts.current.get(file);
    const text = mixTexts(file, texts.before.get(file), now);
    if (text !== undefined && text === now) continue;
    if (text !== undefined) mixed.set(file, text);
    if (selectsTests(file)) selectors.push(file);
    else if (text !== undefined) tests.push(file);
  }
  return { tests, selectors, mixed };
}

function mixTexts(file: string, before: string | undefined, now: string | undefined): string | undefined {
  if (before === undefined || now === undefined) return undefined;
  if (file.endsWith('.rs')) return withTestsOf(now, before);
  return path.posix.basename(file) === 'package.json' ? withEarlierScripts(before, now) : undefined;
}

function testNamesIn(source: string): string[] {
  const classes = Array.from(source.matchAll(CLASS), ([, name = '']) => name);
  return [...classes, ...findDefinitions(source).map(({ name }) => name)];
}

function definingTests(paths: string[], texts: Texts): string[] {
  return paths.filter((file) => findDefinitions(texts.get(file) ?? '').length > 0);
}
