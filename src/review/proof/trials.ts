import type { Claim } from '../../checks/expectations/claim.js';
import { readExpectation } from '../../checks/expectations/expectation.js';
import { lacksProgramOrModule } from '../../checks/judge/missing-dependency.js';
import { runsTests } from '../../checks/runners/test-commands.js';
import { isTestFile } from '../../checks/runners/test-files.js';
import { readTestSummaries } from '../../checks/runners/test-summaries.js';
import type { CheckRecord } from '../../run/events.js';
import { isRed } from '../../run/progress/checks.js';
import { findTestFirst } from '../../run/progress/test-first.js';
import { unseenChanges } from '../../run/progress/unseen-changes.js';
import type { RunState, Stage } from '../../run/state.js';
import type { FolderState } from '../../run/stored-values.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import type { Workspace } from '../../workspace/workspace.js';

/** A recorded result that has a command. */
export type Trial = CheckRecord & { command: string };

/** What these say of a test run, its exit code and summary say too. */
const ABOUT_THE_TESTS: Claim['kind'][] = ['success', 'exit', 'tests-pass', 'test-count', 'test-files', 'new-tests'];

/** The passing checks, in the plan's order. A test that was to fail has nothing to prove. */
export function listPassing(run: RunState): Trial[] {
  const { round, settings } = run;
  const isPast = ({ step, broken }: Stage, index: number) =>
    broken.some((each) => each.index === index) || (step !== null && findTestFirst(run, step, index) !== undefined);
  return round.stages
    .flatMap((stage) => stage.results.filter((_, index) => !isPast(stage, index)))
    .filter(hasCommand)
    .filter(({ status }) => status === 'PASS')
    .filter(({ command, expected }) => !(runsTests(command, settings.runners) && isRed({ expected })));
}

/** The failures of Final acceptance, each with its position. That of an earlier round is UNJUDGED when it fails. */
export function listFailing({ round }: RunState): (Trial & { index: number })[] {
  return (round.stages.at(-1)?.results ?? [])
    .map((result, index) => ({ ...result, index }))
    .filter(hasCommand)
    .filter(({ step, exitCode }) => step === null && exitCode !== null)
    .filter(({ status, round, exitCode }) =>
      round === undefined ? status === 'FAIL' : status === 'UNJUDGED' && exitCode !== 0,
    );
}

/** Later steps add tests, so a count is not held against the finished work. One run then also serves several steps. */
export function expectationToTry({ command, expected, exitCode }: Trial, { settings }: RunState): string {
  return isAboutStatus(expected) && exitCode === 0 && runsTests(command, settings.runners) ? 'exit 0' : expected;
}

export function isAboutStatus(expected: string): boolean {
  return readExpectation(expected).every(({ kind }) => ABOUT_THE_TESTS.includes(kind));
}

/** Of equal checks, the latest result is the one nearest to the finished work. */
export function distinct(trials: Trial[]): Trial[] {
  return [...new Map(trials.map((trial) => [keyOf(trial), trial])).values()];
}

export function keyOf({ command, expected }: Trial): string {
  return JSON.stringify([command, expected]);
}

/** A failure of the same tests that the run has seen on the very files that a copy would hold. */
export async function findRedRun(
  { run, workspace, now }: { run: RunState; workspace: Workspace; now: FolderState },
  { command }: Trial,
): Promise<CheckRecord | undefined> {
  const { stages, failures, start } = run.round;
  if (!runsTests(command, run.settings.runners)) return undefined;
  const results = stages.flatMap(({ results, ran }) => (ran ? results.map((result) => ({ result, ran })) : []));
  for (const { result, ran } of [...results, ...failures]) {
    // What was missing may have been installed since.
    if (result.command !== command || lacksProgramOrModule(result)) continue;
    if (!readTestSummaries(result.output, command, run.settings.runners).some(({ failed }) => failed > 0)) continue;
    const before = [...(await changedPaths(workspace, start.tree, ran.before)), ...unseenChanges(ran, start)];
    const since = await changedPaths(workspace, ran.before, now.tree);
    if (before.every(isTestFile) && !since.some(isTestFile)) return result;
  }
  return undefined;
}

function hasCommand<Result extends CheckRecord>(result: Result): result is Result & { command: string } {
  return result.command !== null;
}
