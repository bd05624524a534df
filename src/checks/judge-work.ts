import { type Claim, type ClaimOf, isInRange } from './claim.js';
import type { Evidence } from './evidence.js';
import { doubt, type Finding, quote } from './finding.js';
import { linesOfTestsRun, sumOf } from './judge-tests.js';
import type { NewTest } from './new-tests.js';

/** What the snapshots say of the work under check. It can confirm a claim, but is too rough to refute one. */
export type WorkFacts = {
  /** With paths from the folder that the command runs in. */
  newTests: NewTest[];
  /** Changed files that the plan does not list; `null` when it lists none. */
  outOfScope: string[] | null;
};

const NO_SNAPSHOTS = 'the command alone does not show';
const MARKS_FAILURE = /\bFAIL(?:ED)?\b|^(?:not ok |[✖✕×●] |\(fail\) |Failed )/;
/** Any other option may select among the tests of a file. */
const SELECTS_NO_TEST = /^(?:-[qvx]+|--(?:test|run|quiet|verbose)?|(?!-)(?:(?!::).)*)$/;
const WHITE_SPACE = /\s+/;
const PYTHON_MODULE = /^python[\d.]* -m /;

export function needsWorkFacts({ kind }: Claim): boolean {
  return kind === 'new-tests' || kind === 'in-scope';
}

export function judgeScope(work: WorkFacts | undefined): Finding[] {
  if (!work) return doubt(`${NO_SNAPSHOTS} which files are in scope`);
  if (!work.outOfScope) return doubt('the plan does not say which files are in scope');
  const [stray] = work.outOfScope;
  return stray === undefined ? [] : doubt(`${quote(stray)} changed, and is in no step's Files`);
}

export function judgeNewTests(claim: ClaimOf<'new-tests'>, evidence: Evidence, work: WorkFacts | undefined): Finding[] {
  if (!work) return doubt(`${NO_SNAPSHOTS} which tests are new`);
  const added = work.newTests.filter(({ file }) => claim.file === undefined || file === claim.file);
  if (!isInRange(added.length, claim.range)) return doubt(`the diff shows ${added.length} new tests for this step`);
  const lines = linesOfTestsRun(evidence);
  if (claim.fail) {
    const failed = added.filter(({ name }) => lines.some((line) => MARKS_FAILURE.test(line) && line.includes(name)));
    const areTheFailures = failed.length === added.length && failed.length === sumOf(evidence.summaries, 'failed');
    return areTheFailures ? [] : doubt('the output does not show that the new tests, and no others, failed');
  }
  const output = lines.join('\n');
  const filesRun = runsWholeFiles(evidence) ? `${evidence.command}\n${output}`.split(WHITE_SPACE) : [];
  const unseen = added.find(({ file, name }) => !output.includes(name) && !filesRun.includes(file));
  return unseen ? doubt(`the output does not show that the new test ${quote(unseen.name)} ran`) : [];
}

/** Whether every test of a file that the command or its output names must have run. */
function runsWholeFiles({ commands, summaries }: Evidence): boolean {
  const words = commands.flatMap((command) => command.words.join(' ').replace(PYTHON_MODULE, '').split(' '));
  return summaries.length > 0 && sumOf(summaries, 'skipped') === 0 && words.every((word) => SELECTS_NO_TEST.test(word));
}
