import path from 'node:path';
import { isTestFile } from '../../../checks/runners/test-files.js';
import type { RunState } from '../../../run/state.js';
import { parentsOf } from '../../../workspace/git/paths.js';
import type { Workspace } from '../../../workspace/workspace.js';
import type { OldTests, ProofResults } from '../proof.js';
import { kindOfCheck, pathsNamedBy } from '../scratch/commands.js';
import type { ProofSource } from '../source.js';
import { filesRunBy } from '../test-paths.js';
import type { Trial } from '../trials.js';
import { type EarlierForm, listEarlierForms } from './earlier-forms.js';

/** Keeps of each form the files that a check can run in the copy, and says of the others why none can. */
export function splitByReach(
  source: ProofSource,
  forms: EarlierForm[],
  checks: Trial[],
  findObstacle: (check: Trial) => string | undefined,
): { due: EarlierForm[]; untried: OldTests[] } {
  const untried: OldTests[] = [];
  const reached = forms.map((form) => {
    const canRun = (file: string) => {
      const obstacles = checks.filter((check) => mayRun(check, file, form, source)).map(findObstacle);
      if (obstacles.includes(undefined)) return true;
      // Where no check runs tests, nothing selects any.
      const isWorthAWord = obstacles.length > 0 || form.tests.includes(file);
      if (isWorthAWord) untried.push(...unknownOf(form, [file], obstacles[0] ?? 'no passing check runs it'));
      return false;
    };
    return { ...form, tests: form.tests.filter(canRun), selectors: form.selectors.filter(canRun) };
  });
  return { due: reached.filter(({ tests, selectors }) => tests.length + selectors.length > 0), untried };
}

/** Whether a check may run the earlier form of a file. A check that names its test files runs no others. */
export function mayRun({ command }: Trial, file: string, form: EarlierForm, { run, workspace }: ProofSource): boolean {
  const { settings } = run;
  if (filesRunBy(command, workspace.repository.root, settings.workdir).includes(file)) return true;
  if (kindOfCheck(command, settings) !== 'tests') return false;
  const named = pathsNamedBy(command, settings.workdir);
  // A new test may need the new config, and it is not the config that has chosen it.
  if (form.selectors.includes(file)) return !named.some((name) => form.added.includes(name));
  const namesFiles = named.some((name) => isTestFile(name) && path.extname(name) !== '');
  if (!namesFiles || !form.defining.includes(file)) return true;
  return named.some((name) => name.includes('*') || [file, ...parentsOf(file)].includes(name));
}

/** What is known when nothing is tried in a copy: that the edited tests were not run. */
export async function listUntried(run: RunState, workspace: Workspace, tree: string): Promise<ProofResults> {
  const forms = (await listEarlierForms(run, workspace, tree)).map((form) => ({ ...form, selectors: [] }));
  return { proof: [], failedBefore: [], oldTests: notRun(forms, 'nothing was tried in a scratch copy') };
}

/** A result for each file of these forms that has none among `known`. */
export function notRun(forms: EarlierForm[], reason: string, known: OldTests[] = []): OldTests[] {
  return forms.flatMap((form) => {
    const done = known.flatMap(({ tree, paths }) => (tree === form.tree ? paths : []));
    const paths = [...form.tests, ...form.selectors].filter((file) => !done.includes(file));
    return unknownOf(form, paths, reason);
  });
}

/** A test that was only moved has no earlier form that could be stricter. */
function unknownOf({ tree, when, moved }: EarlierForm, files: string[], reason: string): OldTests[] {
  const paths = files.filter((file) => !moved.includes(file));
  return paths.length > 0 ? [{ tree, when, paths, result: 'unknown', reason, tests: [], unlisted: [] }] : [];
}
