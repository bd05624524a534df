import { countMatches, eachMatch, totalFirst } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

const ENDS = /^BUILD SUCCESSFUL/m;
/** Many tasks that only prepare tests have the word in their names, as `testClasses` and `compileDebugUnitTest` do. */
const TEST_TASK =
  'test|test\\w+UnitTest|(?:unit|integration|functional|e2e|jvm|desktop|jsNode|jsBrowser|connected\\w*Android)Test';
const TASK_LINE = new RegExp(`^(?:> Task )?(?::[\\w.-]+)*:(?:${TEST_TASK})(?: (?<label>[A-Z-]+))?$`, 'gm');
/** Printed only after a failure. */
const COMPLETED = /^\d+ tests? completed, \d+ failed(?:, \d+ skipped)?$/gm;
const REUSED = ['UP-TO-DATE', 'FROM-CACHE'];

export const gradle: Runner = {
  name: 'gradle',
  commands: ['gradle', 'gradlew'],
  tasks: new RegExp(`^(?:.*:)?(?:${TEST_TASK})$`),
  filters: ['--tests'],
  dryRuns: ['--dry-run', '-m', '--test-dry-run'],
  read: (output) => output.split(ENDS).flatMap(readBuild),
  results: [/^(?<title>\S+ > .+?)(?:\(\))? (?:PASSED|(?<failed>FAILED))$/gm],
  reportsParts: true,
  builds: true,
  advice: 'run it without -q',
};

/** Gradle names the tests that pass only if `testLogging` says so. Otherwise a task that was executed is the evidence. */
function readBuild(output: string): Counts[] {
  const failures = eachMatch(COMPLETED, totalFirst)(output);
  if (failures.length > 0) return failures;
  const [passed = 0, failed = 0, skipped = 0] = ['PASSED', 'FAILED', 'SKIPPED'].map((result) =>
    countMatches(output, new RegExp(`^\\S.{0,300} > .{1,300} ${result}$`, 'gm')),
  );
  if (passed + failed > 0) return [{ passed, failed, skipped }];
  if (skipped > 0) return [{ skipped, caveat: 'Gradle names only tests that were skipped' }];

  const labels = Array.from(output.matchAll(TASK_LINE), ({ groups }) => groups?.label ?? 'executed');
  if (labels.length === 0 || labels.includes('FAILED')) return [];
  if (labels.includes('executed')) return [{ passed: 1, counted: false }];
  const isReused = labels.some((label) => REUSED.includes(label));
  return [isReused ? { caveat: 'Gradle reused an earlier result; add --rerun-tasks' } : {}];
}
