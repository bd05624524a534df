import { type Counts, type Runner, SUBTESTS } from '../runner.js';

const LINE = /^(?<indent> *)(?:1\.\.(?<plan>\d+)|(?<not>not )?ok(?= |$)|(?<bail>Bail out!))(?<rest>.*)/gm;
const OPENS_BRACE = /^(?:not )?ok .* \{$/m;
const DIRECTIVE = /(?<!\\)# *(?:skip|todo)/i;
/** tape has a test point for each assertion. */
const TAPE_FOOTER = /^# pass {2}\d/m;

type Stream = {
  plan?: number;
  points: number;
  passed: number;
  failed: number;
  skipped: number;
  parentFailed?: true;
  caveat?: string;
};

/** The Test Anything Protocol, as Bats, tape, QUnit, Perl and the TAP reporters of other runners print it. */
export const tap: Runner = {
  name: 'TAP',
  commands: ['bats', 'tap', 'tape', 'qunit'],
  filters: ['-t', '--testNamePattern', '--grep'],
  dryRuns: ['--dry-run'],
  read,
  results: [/^(?<failed>not )?ok \d+ (?:- )?(?!.* # (?:SKIP|TODO|skip))(?<title>.+?)(?: # time=\S+)?$/gm],
  yieldsTo: ['node:test', 'prove', 'ctest', 'meson'],
};

/** A stream counts once it has as many test points as its plan says. One that broke off shows only its failures. */
function read(output: string): Counts[] {
  const open = (): Stream => ({ points: 0, passed: 0, failed: 0, skipped: 0 });
  const streams: Stream[] = [];
  let stream = open();
  let lastIndent = 0;
  // Subtests come before their parent's line, or after it between braces.
  const usesBraces = OPENS_BRACE.test(output);
  for (const { groups: { indent = '', plan, not, bail, rest = '' } = {} } of output.matchAll(LINE)) {
    const isTopLevel = indent === '';
    const isParent = usesBraces ? rest.endsWith(' {') : indent.length < lastIndent;
    if (isTopLevel && stream.plan === stream.points) {
      streams.push(stream);
      stream = open();
    }
    lastIndent = indent.length;
    if (bail) stream.failed += 1;
    else if (plan === undefined) addPoint(stream, { isTopLevel, isParent, ok: !not, rest });
    else if (isTopLevel) stream.plan = Number(plan);
  }
  const hasFailedSoFar = stream.plan !== undefined && stream.failed > 0;
  if (stream.plan === stream.points || hasFailedSoFar) streams.push(stream);
  const assertions = TAPE_FOOTER.test(output) && { caveat: 'tape counts assertions' };
  return streams.map(({ plan, points, parentFailed, ...counts }) => ({
    ...counts,
    failed: counts.failed || Number(parentFailed === true),
    ...assertions,
  }));
}

function addPoint(stream: Stream, point: { isTopLevel: boolean; isParent: boolean; ok: boolean; rest: string }): void {
  const { isTopLevel, isParent, ok, rest } = point;
  if (isTopLevel) stream.points += 1;
  if (isParent) stream.caveat = SUBTESTS;
  if (DIRECTIVE.test(rest)) stream.skipped += Number(!isParent);
  else if (ok) stream.passed += Number(!isParent);
  else if (isParent) stream.parentFailed = true;
  else stream.failed += 1;
}
