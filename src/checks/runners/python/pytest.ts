import { countMatches, eachRun, numberFirst } from '../counts.js';
import { type Counts, type Runner, SUBTESTS } from '../runner.js';

const SUMMARY =
  /^[= ]*(?:no tests ran|\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?)(?:, \d+ [a-z ]{1,20}?)*) in [\d.]+ ?s\w*(?: \([\w:., ]+\))?[= ]*$/gm;
/** pytest 9 counts it beside its test. It has a line of its own, or the mark `u`. */
const FAILED_SUBTEST = /\bSUBFAILED\b|^(?:\S+\.py )?[.sxXFE]*u[.sxXFEu]* +\[ *\d+%\]$/m;
const PROGRESS = /^(?:\S+\.py )?(?<marks>[.sxXFE]+) +\[ *(?<percent>\d+)%\]$/gm;

export const pytest: Runner = {
  name: 'pytest',
  commands: ['pytest', 'py.test'],
  dryRuns: ['--collect-only', '--co', '--setup-only', '--setup-plan', '--fixtures'],
  read: (output, command) => {
    const runs = eachRun(SUMMARY, count)(output, command);
    return runs.length > 0 ? runs : readProgress(output);
  },
  results: [
    /^(?<title>\S+::[^\s[]+)\S*(?: .*\])? (?:PASSED|(?<failed>FAILED))\b.*/gm,
    /^(?:\[gw\d+\] \[[ \d]+%\] )?(?:PASSED|(?<failed>FAILED)) (?<title>\S+::[^\s[]+).*/gm,
    /^(?<failed>SUBFAILED)[([].{0,200}?[)\]] (?<title>\S+::[^\s[]+).*/gm,
  ],
};

function count(summary: string, before: string): Counts {
  const counts = numberFirst(summary);
  if (summary.includes('xpassed')) return { ...counts, caveat: 'some tests that were expected to fail passed' };
  const hasSubtests = summary.includes('subtests') || FAILED_SUBTEST.test(before);
  return hasSubtests ? { ...counts, caveat: SUBTESTS } : counts;
}

/** Under `-qq` there is no summary, only a mark for each test. */
function readProgress(output: string): Counts[] {
  const lines = Array.from(output.matchAll(PROGRESS), ({ groups }) => groups);
  if (lines.at(-1)?.percent !== '100') return [];
  const marks = lines.map((line) => line?.marks).join('');
  const [passed, failed, skipped] = [/\./g, /[FE]/g, /[sx]/g].map((mark) => countMatches(marks, mark));
  return [{ passed, failed, skipped, caveat: 'they were counted from the marks that show progress' }];
}
