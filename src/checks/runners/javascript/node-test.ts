import { countMatches, eachRun, numberIn, wordFirst } from '../counts.js';
import { type Counts, type Runner, SUBTESTS, TICKED_RESULT } from '../runner.js';
import { isTestFile } from '../test-files.js';

/** As the TAP, spec and JUnit reporters print it. */
const SUMMARY =
  /^(?:[#ℹ]|\t<!--) pass +\d+(?: -->)?(?:\n(?:[#ℹ]|\t<!--) (?:fail|cancelled|skipped|todo) +\d+(?: -->)?)*|^[#ℹ] fail +\d+$/gm;
const PLAN = /^1\.\.\d+$/m;
/** A suite comes right below its own tests, and so is left out. */
const PASSED_AT_TOP_LEVEL =
  /^(?<!^ +(?:1\.\.\d+|[✔✖﹣] .*)\n)(?:ok \d+ - (.+)|✔ (.+?)(?: \([\d.]+ms\))?|\t<testcase name="([^"\n]+)".*\/>)$/gm;
const SCRIPT_PATH = /^(?:\S+|\/.+|.+\/[^\s/]+[._-]test)\.[cm]?[jt]s$/;
const ABSOLUTE_PATH = /^(?:\/[\w.@-]+){3,}$/;
const EXPANDS = /[*?$]/;
const HAS_CHILDREN = /^(?: +1\.\.[1-9]\d*| *▶ .*(?<!ms\)))$/gm;
const SUITES = /^[#ℹ] suites (\d+)/m;

export const nodeTest: Runner = {
  name: 'node:test',
  commands: ['node --test', 'tsx --test'],
  filters: ['--test-name-pattern', '--test-skip-pattern', '--test-only'],
  read: (output, command) => (isOtherTap(output) ? [] : eachRun(SUMMARY, count)(output, command)),
  nothingRan: /^Could not find '/m,
  results: [TICKED_RESULT],
  advice: 'use its spec or tap reporter',
};

/** tape, Mocha, AVA and QUnit also end their TAP with `# pass`. */
function isOtherTap(output: string): boolean {
  return PLAN.test(output) && !output.includes('# cancelled') && !output.includes('ℹ pass');
}

/** A file that reports no test is counted as one that passed. A sandbox that loses a child's output has that effect too. */
function count(summary: string, before: string, command: string): Counts {
  const counts = wordFirst(summary);
  const titles = Array.from(before.matchAll(PASSED_AT_TOP_LEVEL), ([, tap, spec, junit]) => tap ?? spec ?? junit ?? '');
  const files = titles.filter((title) => mayBeFile(title, command)).length;
  if (files > 0) {
    const caveat = 'node:test counts a file that reports no test as a test that passed';
    return { ...counts, passed: Math.max(0, counts.passed - files), caveat };
  }
  const parents = countMatches(before, HAS_CHILDREN) - numberIn(before, SUITES);
  if (parents <= 0) return counts;
  // A test whose subtests were all skipped is reported to have passed.
  const onlyParentsPassed = counts.failed === 0 && counts.passed <= parents;
  return { ...counts, passed: onlyParentsPassed ? 0 : counts.passed, caveat: SUBTESTS };
}

/** A test may be called `index.js`. Only a command that spells out other files shows that it is no file. */
function mayBeFile(title: string, command: string): boolean {
  if (!SCRIPT_PATH.test(title)) return ABSOLUTE_PATH.test(title);
  const namesOtherFiles = command.includes('--test') && !command.includes(title) && !EXPANDS.test(command);
  return title.includes('/') || isTestFile(title) || !namesOtherFiles;
}
