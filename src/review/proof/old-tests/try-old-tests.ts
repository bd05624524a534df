import fs from 'node:fs';
import path from 'node:path';
import { readTestResults } from '../../../checks/runners/test-results.js';
import { filesOf } from '../../../run/progress/phase.js';
import { matchPlanPaths } from '../../../run/progress/scope.js';
import type { RunState } from '../../../run/state.js';
import { listTree } from '../../../workspace/snapshots/tree.js';
import { type Attempt, conclude, doesNotLoad } from '../conclude.js';
import type { OldTests } from '../proof.js';
import { checkOutPaths } from '../read-texts.js';
import { kindOfCheck, pathsNamedBy } from '../scratch/commands.js';
import type { ScratchRunner } from '../scratch/scratch-runner.js';
import { type Change, discard } from '../scratch/variants.js';
import type { ProofSource } from '../source.js';
import type { Trial } from '../trials.js';
import type { EarlierForm } from './earlier-forms.js';
import { mayRun } from './reach.js';

type Context = ProofSource & { scratch: ScratchRunner; change: Change };
type Outcome = Pick<OldTests, 'result' | 'reason' | 'tests'> & { loads?: boolean };

/**
 * Runs the checks on the new code with the tests as they were, and then with the earlier choice of tests too. That is
 * apart, because an earlier Makefile may not build the new code. It stops when the budget has run out.
 */
export async function tryOldTests(context: Context, form: EarlierForm, checks: Trial[]): Promise<OldTests[]> {
  const results: OldTests[] = [];
  const restored: string[] = [];
  for (const paths of [form.tests, form.selectors].filter((group) => group.length > 0)) {
    const outcome = await tryRestored(context, form, checks, [...restored, ...paths]);
    if (!outcome) break;
    const { result, reason, tests } = paths === form.tests ? outcome : judgeSelectors(outcome, results[0]);
    const unlisted = result === 'fail' ? listUnlisted(context.run, paths) : [];
    // A test that the plan moves along with its code cannot load from its old place.
    const isPlannedMove = unlisted.length === 0 && paths.every((file) => form.moved.includes(file));
    if (isPlannedMove && result !== 'pass' && !outcome.loads) continue;
    // Where some files are listed and others are not, the others must fail by themselves.
    const isShared = unlisted.length > 0 && unlisted.length < paths.length;
    const isTheirs =
      !isShared || (await tryRestored(context, form, checks, [...restored, ...unlisted]))?.result === 'fail';
    results.push({
      tree: form.tree,
      when: form.when,
      paths,
      result,
      reason,
      tests,
      unlisted: isTheirs ? unlisted : [],
    });
    restored.push(...paths);
  }
  return results;
}

/** Only what fails beyond the old tests' own failures is the selection's. */
function judgeSelectors(outcome: Outcome, own: OldTests | undefined): Outcome {
  if (outcome.result !== 'fail') return outcome;
  const tests = outcome.tests.filter((name) => !own?.tests.includes(name));
  if (own?.result === 'fail' && tests.length === 0) return { result: 'pass', reason: '', tests };
  return outcome.loads
    ? { ...outcome, tests }
    : { result: 'unknown', reason: 'the new code does not load or compile with it', tests: [] };
}

function listUnlisted(run: RunState, paths: string[]): string[] {
  const files = filesOf(run.round.plan, { step: null });
  const isListed = matchPlanPaths(run, files ?? ['**']);
  return paths.filter((file) => !isListed(file));
}

/** A failure counts only if the check passes in the same copy with today's form of these files. */
async function tryRestored(
  context: Context,
  form: EarlierForm,
  checks: Trial[],
  paths: string[],
): Promise<Outcome | undefined> {
  const { settings } = context.run;
  const judges = checks.filter((check) => paths.some((file) => mayRun(check, file, form, context)));
  const prepares = (check: Trial) => ['builds', 'runs'].includes(kindOfCheck(check.command, settings));
  const due = checks.filter((check) => judges.includes(check) || prepares(check));
  const earlier = await runAll(context, form, due, paths);
  if (!earlier) return undefined;
  const failed = judges.filter((check) => earlier.get(check)?.status === 'FAIL');
  const controls = failed.length > 0 ? await runAll(context, form, due, []) : new Map<Trial, Attempt>();
  if (!controls) return undefined;

  const failures = [...earlier].flatMap(([check, attempt]) => {
    const subject = { kind: 'tests', command: check.command, runners: settings.runners, recorded: check } as const;
    const hasFailed = failed.includes(check) && conclude(subject, attempt, controls.get(check))?.without === 'fails';
    return (hasFailed && describeFailure(check, attempt, form)) || [];
  });
  const [first] = failures;
  if (first) return { ...first, tests: [...new Set(failures.flatMap(({ tests }) => tests))] };
  const hasPassed = (check: Trial) => earlier.get(check)?.status === 'PASS';
  const builds = due.filter((check) => kindOfCheck(check.command, settings) === 'builds');
  if (builds.every(hasPassed) && judges.some(hasPassed)) return { result: 'pass', reason: '', tests: [] };
  return { result: 'unknown', reason: 'the checks do not run with it in the scratch copy', tests: [] };
}

/** Later tests are left out, unless a check names them: they may need later helpers, or repeat an old test's name. */
async function runAll(context: Context, form: EarlierForm, checks: Trial[], restored: string[]) {
  const { run, workspace, scratch, change } = context;
  const named = checks.flatMap(({ command }) => pathsNamedBy(command, run.settings.workdir));
  const folder = await checkOutPaths(workspace, await listTree(workspace, form.tree), restored);
  for (const [file, text] of form.mixed) if (restored.includes(file)) fs.writeFileSync(path.join(folder, file), text);
  const paths = [...restored, ...form.added.filter((file) => !named.includes(file))];
  await scratch.copy.reset({ paths, folder, outputBefore: change.began }).finally(() => discard({ folder }));

  const attempts = new Map<Trial, Attempt>();
  for (const check of checks) {
    const attempt = await (restored.length > 0
      ? scratch.run(check, 'with the old tests', { limitMs: scratch.limitFor(check) })
      : scratch.run(check, 'with the change'));
    if (!attempt) return undefined;
    attempts.set(check, attempt);
  }
  return attempts;
}

/** A check that asks for a new test by name fails for want of it. Then only the failures of other tests count. */
function describeFailure({ command }: Trial, attempt: Attempt, { newNames }: EarlierForm): Outcome | undefined {
  const asked = newNames.filter((name) => command.includes(name));
  const tests = readTestResults(attempt.output.split('\n').map((line) => line.trim()))
    .filter(({ passed, title }) => !passed && !asked.some((name) => title.includes(name)))
    .map(({ title }) => title);
  if (asked.length > 0 && tests.length === 0) return undefined;
  return { result: 'fail', reason: `\`${command}\`: ${attempt.reason}`, tests, loads: !doesNotLoad(attempt) };
}
