import { withinTimeLimit } from '../../text/time-limit.js';
import { restPassed } from './counts.js';
import type { Counts, TestSummary } from './runner.js';
import type { TeamRunner } from './team-runner-schema.js';

const DIGITS = /^\d+$/;

/** The summaries of a team's own runner, and the output without them, so that no known runner counts them again. */
export function readTeamRunner(runner: TeamRunner, output: string): { summaries: TestSummary[]; rest: string } {
  const summary = new RegExp(runner.summary, 'gm');
  const found = withinTimeLimit(() => ({
    runs: Array.from(output.matchAll(summary), ({ groups = {} }) => count(groups)),
    ranNothing: runner.noTests !== undefined && new RegExp(runner.noTests, 'm').test(output),
    rest: output.replace(summary, ''),
  }));
  const tooSlow = { caveat: `the patterns of the runner "${runner.name}" take too long on this output` };
  const runs: Counts[] = found ? [...found.runs, ...(found.ranNothing ? [{}] : [])] : [tooSlow];
  return {
    summaries: runs.map((run) => ({ runner: runner.name, passed: 0, failed: 0, skipped: 0, counted: true, ...run })),
    rest: found?.rest ?? output,
  };
}

/** Without a group for failures, the tests that are missing from the total are taken to have failed. */
function count(groups: Record<string, string | undefined>): Counts {
  const odd = Object.keys(groups).find((name) => !DIGITS.test(groups[name] ?? '0'));
  if (odd) return { caveat: `the group "${odd}" of the runner's pattern matched no whole number` };
  const numberOf = (name: string) => Number(groups[name] ?? 0);
  const [passed, failed, skipped, total] = [
    numberOf('passed'),
    numberOf('failed'),
    numberOf('skipped'),
    numberOf('total'),
  ];
  if (!('passed' in groups)) return restPassed(total, { failed, skipped });
  const missing = Math.max(0, total - passed - failed - skipped);
  return 'failed' in groups ? { passed, failed, skipped: skipped + missing } : { passed, failed: missing, skipped };
}
